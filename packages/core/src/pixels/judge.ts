import { intersect, type Box } from '../geometry.ts';
import { boundsOf, coverOf, lineBox, type Band } from './band.ts';
import type { Ink } from './ink.ts';
import type { LaidWord } from './phrase.ts';
import { LEAD } from './strip.ts';
import type { Candidate } from './survey.ts';
import type { Word } from './tesseract.ts';

export interface Judged {
  words: LaidWord[];
  unread: Box[];
}

/** No line starts with these: they are the end of the line before, or the edge of a frame. */
const STRAY = /^[,.:;|)\]]+$/;
/** The confidence that a word needs: more in a short line, where a lucky guess has no neighbours to give it away. */
const SURE = { inProse: 70, alone: 80, ofNumber: 40 };
/** A house number or a country code is the size of an icon. */
const SHORT_NUMBER = /^[+#(\d]\d/;
/** In line heights. A word that is wider than its letters can be holds ink that OCR skipped. */
const WIDEST_LETTER = 1.1;
/** A line with less than this share of its length read with confidence is not trusted at all. */
const TRUSTED_SHARE = 0.5;

/** Decides which of OCR's words to believe. All of a line's ink, but for icons, ends up in a word's box or in `unread`. */
export function judge({ band, ink, isPlain, flourishes }: Candidate, words: Word[], stripWidth: number): Judged {
  const rows = ink.height - 2 * ink.margin;
  const columns = columnsOf(ink);
  const toColumn = (x: number) => ((x - LEAD) * ink.width) / (stripWidth - 2 * LEAD);
  const cuts = words
    .slice(1)
    .map((word, i) => spaceBetween(words[i] ?? word, word))
    .map(([from, to]) => widestGap(columns, toColumn(from), toColumn(to), rows / 3));
  const bar = words.length > 3 ? SURE.inProse : SURE.alone;
  const parts = words.flatMap(({ text, confidence }, i) => {
    const [from, to] = inkedPart(columns, cuts[i - 1] ?? 0, cuts[i] ?? ink.width);
    const part: Band = { ...band, x: band.x + (from - ink.margin) * ink.step, width: (to - from) * ink.step };
    const isSure = confidence >= bar && part.width < (text.length + 1) * WIDEST_LETTER * band.height;
    const isSmallShape = part.width < 1.5 * band.height && standsAlone(columns, from, to, Math.round(0.35 * rows));
    const isIcon = !isSure && isSmallShape && !(SHORT_NUMBER.test(text) && confidence >= SURE.ofNumber);
    const isAtEnd = i === 0 || i === words.length - 1;
    return isIcon && isAtEnd && part.width > 0.8 * band.height ? [] : { text, part, isSure, isIcon };
  });

  const lengthOf = (some: typeof parts) => some.reduce((sum, { part }) => sum + part.width, 0);
  const believed = parts.filter(({ text, isSure }) => isSure && /[\p{L}\d]/u.test(text));
  const isTrusted = lengthOf(believed) > TRUSTED_SHARE * Math.max(lengthOf(parts), band.width / 2);
  if (!isTrusted && !isPlain) return { words: [], unread: [] };

  const hasDescenders = words.some(({ text }) => /[gjpqy@()]/.test(text));
  const place = ({ text, part }: (typeof parts)[number]): LaidWord => {
    const room = lineBox(part, hasDescenders);
    return { text, box: boundsOf(room), size: room.height };
  };
  const doubted = parts.filter(({ isSure, isIcon }) => !isSure && !isIcon).map((part) => place(part).box);
  return {
    words: parts.filter(({ text }, i) => i > 0 || !STRAY.test(text)).map(place),
    unread: isTrusted
      ? [...doubted, ...flourishes.filter((mark) => doubted.some((box) => intersect(box, mark)))]
      : [...coverOf(band), ...flourishes],
  };
}

/** Whether each column holds ink. */
function columnsOf({ data, width, height, margin, contrast }: Ink): boolean[] {
  return Array.from({ length: width }, (_, x) => {
    for (let y = margin; y < height - margin; y++) if ((data[y * width + x] ?? 0) > 0.25 * contrast) return true;
    return false;
  });
}

/** Where OCR puts the space. If one box runs far into the other, the edge that better fits the words' lengths is right. */
function spaceBetween(first: Word, second: Word): [number, number] {
  if (first.right <= second.left) return [first.right, second.left];
  const share = first.text.length / (first.text.length + second.text.length);
  const expected = first.left + share * (second.right - first.left);
  const edge = Math.abs(first.right - expected) < Math.abs(second.left - expected) ? first.right : second.left;
  return [edge, edge];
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

/** Whether the columns are one unbroken shape, with `space` clear on both sides. */
function standsAlone(columns: boolean[], from: number, to: number, space: number): boolean {
  const around = [...columns.slice(Math.max(0, from - space), from), ...columns.slice(to, to + space)];
  return !around.includes(true) && !columns.slice(from, to).includes(false);
}

function inkedPart(columns: boolean[], from: number, to: number): [number, number] {
  const [first, last] = [columns.indexOf(true, from), columns.lastIndexOf(true, to - 1)];
  return first >= 0 && first <= last ? [first, last + 1] : [Math.min(from, to), Math.max(from, to) + 1];
}
