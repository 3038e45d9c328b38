import { union, type Box } from '../geometry.ts';
import { cueFor, type Phrase } from './cues.ts';
import type { Reading } from './reading.ts';

type Words = { text: string; box: Box }[];

interface Row extends Phrase {
  words: Words;
  /** Its first and last words' boxes, which on a sloping line are not level. */
  first: Box;
  last: Box;
}

/** A row with fewer words than this ended by choice, not for want of room. */
const WRAPPING_WORDS = 4;

/**
 * Puts runs of words in reading order. Runs side by side make a row, and the rows of a wrapped paragraph make one line,
 * so that a value which breaks across them is still seen whole.
 */
export function layOut(runs: Words[]): Reading['lines'] {
  const phrases = runs.flatMap(rowOf).sort((a, b) => a.box.x - b.box.x);
  const rows = gather(phrases, isBeside)
    .flatMap((parts) => rowOf(parts.flatMap(({ words }) => words)))
    .sort((a, b) => middleOf(a.first) - middleOf(b.first));
  return gather(inReadingOrder(rows), wrapsInto).map((paragraph) => {
    const words = paragraph.flatMap((row) => row.words);
    let end = -1;
    return {
      text: textOf(words),
      cue: cueFor(paragraph[0], phrases),
      words: words.map(({ text, box }) => ({ start: end + 1, end: (end += 1 + text.length), box })),
    };
  });
}

const textOf = (words: Words) => words.map(({ text }) => text).join(' ');
const middleOf = ({ y, height }: Box) => y + height / 2;
const rightOf = ({ x, width }: Box) => x + width;

function rowOf(words: Words): Row[] {
  const boxes = words.map(({ box }) => box);
  const [first, last] = [boxes[0], boxes.at(-1)];
  return first && last ? [{ words, first, last, text: textOf(words), box: boxes.reduce(union) }] : [];
}

/** Appends each row to the latest group whose last row it follows. */
function gather(rows: Row[], follows: (previous: Row, next: Row) => boolean): [Row, ...Row[]][] {
  const groups: { rows: [Row, ...Row[]]; last: Row }[] = [];
  for (const row of rows) {
    const group = groups.findLast(({ last }) => follows(last, row));
    if (group) group.rows.push((group.last = row));
    else groups.push({ rows: [row], last: row });
  }
  return groups.map((group) => group.rows);
}

/** Takes rows sorted from the top, and orders those that are level from the left. */
function inReadingOrder(rows: Row[]): Row[] {
  const levels = gather(rows, (a, b) => middleOf(b.first) - middleOf(a.first) < b.first.height / 4);
  return levels.flatMap((level) => level.sort((a, b) => a.box.x - b.box.x));
}

const isAlike = (a: Box, b: Box) => Math.max(a.height, b.height) < 1.45 * Math.min(a.height, b.height);

function isBeside({ last }: Row, { first }: Row): boolean {
  const gap = first.x - rightOf(last);
  return (
    Math.abs(middleOf(last) - middleOf(first)) < first.height / 3 &&
    gap > -first.height &&
    gap < 0.8 * first.height &&
    isAlike(last, first)
  );
}

function wrapsInto(above: Row, below: Row): boolean {
  const { height } = below.first;
  const drop = middleOf(below.first) - middleOf(above.first);
  return (
    drop > 0.6 * height &&
    drop < 1.7 * height &&
    Math.abs(above.box.x - below.box.x) < height / 2 &&
    isAlike(above.first, below.first) &&
    above.words.length >= WRAPPING_WORDS &&
    rightOf(above.box) + below.first.width > rightOf(below.box) &&
    !/^\S+:/.test(below.text)
  );
}
