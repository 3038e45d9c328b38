import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const CORPUS = join(import.meta.dirname, '../../../../shared/corpora/forms');
export const SETS = ['duckduckgo', 'mozilla'] as const;

export interface LabelledPage {
  file: string;
  /** `n` is the control's index among the page's inputs, selects and textareas. */
  fields: { n: number; label: string; hidden?: boolean }[];
  /** Its labels appear to be machine-made. */
  generated?: boolean;
}

export const readLabels = (folder: string): LabelledPage[] =>
  Object.entries<Omit<LabelledPage, 'file'>>(JSON.parse(readFileSync(join(folder, 'labels.json'), 'utf8'))).map(
    ([file, page]) => ({ ...page, file }),
  );

const NOT_THE_SITE =
  /^([A-Z]{2}|..|www2?|en-ae|uae|m|accounts?|cart|checkout.*|community|help|ipv6|login|members|mobile|pay|reg|secure\d?|shop|shoppingcart|signup|sports|store|websso)$/;

/** The brand in a file's name, so that a shop's pages and its shops in other countries stay together. */
export function siteOf(file: string): string {
  const words = file.replace(/\.html$/, '').split(/[_.]/);
  return (words.find((word) => !NOT_THE_SITE.test(word)) ?? file).replace(/-.*/, '');
}

export const PARTS = 5;

/** A number below `PARTS` that every page of a site shares. */
export const partOf = (file: string): number =>
  createHash('sha256').update(siteOf(file)).digest().readUInt32BE() % PARTS;

/** One site in five. No word, feature or setting is chosen by looking at these. */
export const isHeldAside = (file: string): boolean => partOf(file) === 0;
