import { keyOf } from '../mask/fold.ts';
import type { MaskedPage } from '../mask/page.ts';
import type { Masked } from '../text.ts';
import { linesOf, textOf } from './lines.ts';

/** A test for lines that hold the words, whatever their case, accents and punctuation. */
export function holding(words: string): (line: string) => boolean {
  const key = keyOf(words);
  return (line) => (key ? keyOf(line).includes(key) : line.includes(words));
}

/** The lines of the whole page that hold the words. Only masked text is searched, so a search cannot test a guess. */
export const search = (page: MaskedPage, words: string): Masked[] =>
  linesOf(page.items, true, Infinity).map(textOf).filter(holding(words));
