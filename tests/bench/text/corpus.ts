import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { detect, type Finding } from '@standin/core/detect/index';

export const COUNTED = [
  'PERSON',
  'STREET_ADDRESS',
  'CREDIT_CARD',
  'PHONE_NUMBER',
  'EMAIL_ADDRESS',
  'IBAN_CODE',
  'IP_ADDRESS',
  'US_SSN',
  'US_DRIVER_LICENSE',
];

export interface Span {
  start: number;
  end: number;
  type: string;
}

export interface Marked {
  text: string;
  cue?: string;
  spans: Span[];
}

export const CORPORA = new URL('../../../../shared/corpora/', import.meta.url);

/** A third of all keys, by hash. The benchmark never lists its mistakes on these. */
export const isHeldAside = (key: string) => createHash('sha256').update(key).digest().readUInt8() % 3 === 0;

/** The letters outside a text's spans, which all texts from one template share. */
export function templateOf({ text, spans }: Marked): string {
  const between = spans.map((span, i) => text.slice(spans[i - 1]?.end ?? 0, span.start));
  return [...between, text.slice(spans.at(-1)?.end ?? 0)]
    .join('')
    .toLowerCase()
    .replace(/[^a-z]/g, '');
}

export function readCorpus(): Marked[] {
  const lines = readFileSync(new URL('pii-text/dev.jsonl', CORPORA), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as Marked);
}

/** Reads `[TYPE value]` marks, one text a line. A cue may come first, before ` | `; `\n` breaks a line. */
export function readMarked(file: string): Marked[] {
  const lines = readFileSync(new URL(file, import.meta.url), 'utf8').split('\n');
  return lines
    .filter((line) => /^[^#]/.test(line))
    .map((line) => {
      const [marked = '', cue] = line.replaceAll('\\n', '\n').split(' | ').reverse();
      const spans: Span[] = [];
      let removed = 0;
      const text = marked.replace(/\[([a-z]+) ([^\]]+)\]/g, (mark: string, type: string, value: string, at: number) => {
        spans.push({ start: at - removed, end: at - removed + value.length, type });
        removed += mark.length - value.length;
        return value;
      });
      return { text, cue, spans };
    });
}

export const covers = (ranges: (Span | Finding)[], at: number) =>
  ranges.some(({ start, end }) => start <= at && at < end);

/** A span is caught if all its letters and digits are masked. Those outside every span should not be. */
export function score({ text, cue, spans }: Marked) {
  const findings = detect(text, cue);
  const characters = [...text.matchAll(/[\p{L}\p{N}]/gu)].map(({ index }) => index);
  const unmarked = characters.filter((at) => !covers(spans, at));
  return {
    findings,
    spans: spans.map((span) => ({
      ...span,
      caught: characters.every((at) => !covers([span], at) || covers(findings, at)),
    })),
    unmarked: unmarked.length,
    overmasked: unmarked.filter((at) => covers(findings, at)).length,
  };
}
