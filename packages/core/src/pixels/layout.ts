import type { WordBox } from '../geometry.ts';
import { cueFor, labelLeftOf } from './cues.ts';
import { Phrase, type LaidWord } from './phrase.ts';
import type { Reading } from './reading.ts';

/** Only prose wraps. A row with fewer words than this ended by choice, not for want of room. */
const WRAPPING_WORDS = 3;
/** The row ends in the middle of a word or of an email address. */
const UNFINISHED = /\w-$|\w@[\w-]*(?:\.[a-z]?|\.co)?$/;

/**
 * Puts runs of words in reading order. Runs side by side make a row, and the rows of a wrapped paragraph make one line,
 * so that a value which breaks across them is still seen whole.
 */
export function layOut(runs: LaidWord[][]): Reading['lines'] {
  const phrases = runs.flatMap(phraseOf).sort((a, b) => a.left - b.left);
  const rows = gather(phrases, isBeside).flatMap((parts) => phraseOf(parts.flatMap(({ words }) => words)));
  const continues = (above: Phrase, below: Phrase) => wrapsInto(above, below) && !labelLeftOf(below, rows);
  return gather(inReadingOrder(rows), continues)
    .flatMap(withOwnLines)
    .map((paragraph) => {
      let text = '';
      const words = paragraph.flatMap((row) =>
        row.words.map((word, i): WordBox => {
          const endsWord = i === 0 && UNFINISHED.test(text.slice(-40));
          if (text && !endsWord) text += ' ';
          return { start: text.length, end: (text += word.text).length, box: word.box };
        }),
      );
      return { text, cue: cueFor(paragraph[0], rows), words };
    });
}

type Group = [Phrase, ...Phrase[]];

/** A row with no small word may be a name or a street that only seems to belong to the paragraph, so it is given both ways. */
function withOwnLines(paragraph: Group): Group[] {
  const apart = paragraph.length > 1 ? paragraph.filter(({ text }) => !/(?<!\S)\p{Ll}/u.test(text)) : [];
  return [paragraph, ...apart.map((row): Group => [row])];
}

const phraseOf = ([first, ...rest]: LaidWord[]) => (first ? [new Phrase([first, ...rest])] : []);

/** Appends each phrase to the latest group whose last phrase it follows. */
function gather(phrases: Phrase[], follows: (previous: Phrase, next: Phrase) => boolean): Group[] {
  const groups: { members: Group; last: Phrase }[] = [];
  for (const phrase of phrases) {
    const group = groups.findLast(({ last }) => follows(last, phrase));
    if (group) group.members.push((group.last = phrase));
    else groups.push({ members: [phrase], last: phrase });
  }
  return groups.map(({ members }) => members);
}

function inReadingOrder(rows: Phrase[]): Phrase[] {
  const top = (row: Phrase) => row.levelAt(row.left);
  const levels = gather(
    rows.toSorted((a, b) => top(a) - top(b)),
    (a, b) => top(b) - top(a) < b.size / 4,
  );
  return levels.flatMap((level) => level.sort((a, b) => a.left - b.left));
}

const isAlike = (a: Phrase, b: Phrase) => Math.max(a.size, b.size) < 1.45 * Math.min(a.size, b.size);

function isBeside(left: Phrase, right: Phrase): boolean {
  const isCardNumber = /(?:^|\s)\d{4}$/.test(left.text) && /^\d{4}(?:\s|$)/.test(right.text);
  const isNear = Math.abs(right.left - left.right) < (isCardNumber ? 2.5 : 0.8) * right.size;
  return isNear && Math.abs(right.dropFrom(left)) < right.size / 3 && isAlike(left, right);
}

const isProse = ({ words }: Phrase) =>
  words.filter(({ text }) => /^\p{L}?\p{Ll}+\W?$/u.test(text)).length >= WRAPPING_WORDS;

function wrapsInto(above: Phrase, below: Phrase): boolean {
  const drop = below.dropFrom(above) / above.size;
  return (
    drop > 0.6 &&
    drop < 1.7 &&
    Math.abs(above.left - below.left) < above.size / 2 &&
    above.right + below.words[0].box.width > below.right &&
    ((isProse(above) && isAlike(above, below)) || UNFINISHED.test(above.text)) &&
    !/^\S+:/.test(below.text)
  );
}
