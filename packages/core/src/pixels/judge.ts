import type { Box } from '../geometry.ts';
import { boundsOf, coverOf, lineBox, type Band } from './band.ts';
import type { Ink } from './ink.ts';
import { LEAD } from './strip.ts';
import type { Candidate } from './survey.ts';
import type { Word } from './tesseract.ts';

export interface PlacedWord {
  text: string;
  box: Box;
  isSure: boolean;
}

export interface Judged {
  words: PlacedWord[];
  unread: Box[];
}

const SURE = 70;
/** A line with less than this share of its length read with confidence is not trusted at all. */
const TRUSTED_SHARE = 0.5;

/** Decides which of OCR's words to believe. Every inked column of the line ends up in a word's box or in `unread`. */
export function judge({ band, ink, isPlain }: Candidate, words: Word[], stripWidth: number): Judged {
  const rows = ink.height - 2 * ink.margin;
  const columns = columnsOf(ink);
  const toColumn = (x: number) => ((x - LEAD) * ink.width) / (stripWidth - 2 * LEAD);
  const cuts = words
    .slice(1)
    .map((word, i) => widestGap(columns, toColumn(words[i]?.right ?? 0), toColumn(word.left), rows / 3));
  const parts = words.map(({ text, confidence }, i) => {
    const [from, to] = inkedPart(columns, cuts[i - 1] ?? 0, cuts[i] ?? ink.width);
    const part: Band = { ...band, x: band.x + (from - ink.margin) * ink.step, width: (to - from) * ink.step };
    const isAllAccountedFor = part.width < (text.length + 1) * 1.1 * band.height;
    return { text, part, isSure: confidence >= SURE && isAllAccountedFor };
  });

  const lengthOf = (some: typeof parts) => some.reduce((sum, { part }) => sum + part.width, 0);
  const believed = parts.filter(({ text, isSure }) => isSure && /[\p{L}\d]/u.test(text));
  const meant = parts.filter(({ part, isSure }) => isSure || !isIcon(part));
  const letters = believed.reduce((sum, { text }) => sum + text.length, 0);
  const isTrusted = believed.length > 0 && lengthOf(believed) >= TRUSTED_SHARE * lengthOf(meant);
  if (!isPlain && letters < 4) return { words: [], unread: [] };

  const hasDescenders = words.some(({ text }) => /[gjpqy@()]/.test(text));
  const padded = (part: Band) => boundsOf(lineBox(part, hasDescenders));
  const placed = parts.map(({ text, part, isSure }) => ({ text, box: padded(part), isSure: isSure && isTrusted }));
  if (!isTrusted) return { words: letters > 0 ? placed : [], unread: coverOf(band) };
  const doubted = parts.filter(({ text, part, isSure }) => !isSure && (!isIcon(part) || /\d|\p{L}{2}/u.test(text)));
  return { words: placed, unread: doubted.map(({ part }) => padded(part)) };
}

const isIcon = ({ width, height }: Band) => width < 1.3 * height;

/** Whether each column holds ink. */
function columnsOf({ data, width, height, margin, contrast }: Ink): boolean[] {
  return Array.from({ length: width }, (_, x) => {
    for (let y = margin; y < height - margin; y++) if ((data[y * width + x] ?? 0) > 0.25 * contrast) return true;
    return false;
  });
}

/** OCR's word boxes are rough, so two words part in the middle of the widest blank near where it says. */
function widestGap(columns: boolean[], a: number, b: number, slack: number): number {
  let [cut, widest] = [Math.round((a + b) / 2), 0];
  for (let x = Math.round(Math.min(a, b) - slack), blank = 0; x <= Math.max(a, b) + slack; x++) {
    blank = columns[x] === false ? blank + 1 : 0;
    if (blank > widest) [cut, widest] = [x - (blank >> 1), blank];
  }
  return cut;
}

function inkedPart(columns: boolean[], from: number, to: number): [number, number] {
  const [first, last] = [columns.indexOf(true, from), columns.lastIndexOf(true, to - 1)];
  return first >= 0 && first <= last ? [first, last + 1] : [Math.min(from, to), Math.max(from, to) + 1];
}
