import { labelAt } from '../detect/labels.ts';
import type { Phrase } from './phrase.ts';

/** These three are in line heights. */
const FARTHEST_LEFT = 25;
const FARTHEST_UP = 3;
const CLOSE = 1.5;
const LONGEST_LABEL = 40;
/** Over a column, these are short for "First name" and "Last name". */
const NAME_COLUMN = /^(?:(?:First|Last|Given|Family) ?)+$/i;

/**
 * What a person would take to name a phrase: a label to its left or just above it, or the header of its column.
 * Failing those it is whatever stands above, such as the previous line of an address.
 */
export function cueFor(phrase: Phrase, others: Phrase[]): string {
  const [left, above] = [labelLeftOf(phrase, others), over(phrase, others)];
  if (above && isLabel(above) && (!left || phrase.left - left.right > CLOSE * phrase.size)) return above.text;
  if (left) return left.text;
  if (above && /^\W*\d+ \p{Lu}/u.test(above.text)) return above.text;
  let header = above;
  while (header && !isLabel(header)) {
    if (NAME_COLUMN.test(header.text)) return `${header.text} name`;
    header = header.text.length > LONGEST_LABEL ? undefined : over(header, others);
  }
  return (header ?? above)?.text ?? '';
}

export function labelLeftOf(phrase: Phrase, others: Phrase[]): Phrase | undefined {
  const left = nearest(others, FARTHEST_LEFT * phrase.size, (other) => {
    const isLevel = Math.abs(phrase.dropFrom(other)) < phrase.size / 2;
    return isLevel && other.right < phrase.left + phrase.size ? phrase.left - other.right : Infinity;
  });
  return left && left !== phrase && isLabel(left) ? left : undefined;
}

const isLabel = ({ text }: Phrase) =>
  text.length <= LONGEST_LABEL && !/\d\d|@/.test(text) && labelAt('', 0, text) !== undefined;

function over(phrase: Phrase, others: Phrase[]): Phrase | undefined {
  return nearest(others, FARTHEST_UP * phrase.size, (other) => {
    if (other.right <= phrase.left || phrase.right <= other.left) return Infinity;
    const drop = phrase.dropFrom(other);
    const isHigher = drop > phrase.size / 2 && phrase.levelAt(phrase.left) > other.levelAt(other.left);
    return isHigher ? drop + Math.abs(phrase.left - other.left) / 100 : Infinity;
  });
}

function nearest(phrases: Phrase[], limit: number, distanceTo: (phrase: Phrase) => number): Phrase | undefined {
  let found: Phrase | undefined;
  for (const phrase of phrases) {
    const distance = distanceTo(phrase);
    if (distance < limit) [found, limit] = [phrase, distance];
  }
  return found;
}
