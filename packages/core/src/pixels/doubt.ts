import { grow, intersect, type Box } from '../geometry.ts';
import type { Judged } from './judge.ts';
import type { LaidWord } from './phrase.ts';

/** In line heights. */
const WORD_GAP = 0.4;
const SMALL_WORD = /^\p{Ll}{2}/u;
const AMOUNT_OR_TIME = /[$€£¥%]|\d:\d\d/;

/**
 * The boxes of words that were read, but may be the rest of something that was not. The masker cannot recognise half a
 * value, so beside unread ink a number is covered too, and so is any word of a line that is no sentence.
 */
export function besideUnread(found: Judged[]): Box[] {
  const unread = found.flatMap((line) => line.unread);
  return found.flatMap(({ words }) => {
    const isSentence = words.some(({ text }) => SMALL_WORD.test(text));
    const open = words.filter(
      ({ text }) => !AMOUNT_OR_TIME.test(text) && !text.endsWith(':') && (!isSentence || /\d/.test(text)),
    );
    const taken = new Set(
      open.filter((word) => unread.some((box) => adjoins(word, box) && (!mayBeIcon(box) || /\d/.test(word.text)))),
    );
    for (const word of taken) for (const other of open) if (adjoins(other, word.box)) taken.add(other);
    return [...taken].map(({ box }) => box);
  });
}

const mayBeIcon = ({ width, height }: Box) => width < 1.3 * height;

function adjoins({ box, size }: LaidWord, other: Box): boolean {
  const middle = { ...grow(box, WORD_GAP * size), y: box.y + box.height / 2, height: 1 };
  return other.height < 2 * box.height && intersect(middle, other) !== undefined;
}
