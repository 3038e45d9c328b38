import { labelAt } from '../detect/labels.ts';
import type { Box } from '../geometry.ts';

export interface Phrase {
  text: string;
  box: Box;
}

/** These two are in line heights. */
const FARTHEST_LEFT = 25;
const FARTHEST_UP = 2;
const LONGEST_LABEL = 40;

/**
 * What a person would take to name a phrase: a label to its left or just above it, or the header of its column.
 * Failing those it is whatever stands above, such as the previous line of an address.
 */
export function cueFor(phrase: Phrase, others: Phrase[]): string {
  const [left, above] = [leftOf(phrase, others), over(phrase, others)];
  if (left && isLabel(left)) return left.text;
  let header = above;
  while (header && !isLabel(header)) header = over(header, others);
  return (header ?? above ?? left)?.text ?? '';
}

const isLabel = ({ text }: Phrase) =>
  text.length <= LONGEST_LABEL && !/\d\d|@/.test(text) && labelAt('', 0, text) !== undefined;

function leftOf({ box }: Phrase, others: Phrase[]): Phrase | undefined {
  return nearest(others, FARTHEST_LEFT * box.height, (other) => {
    const isLevel = Math.abs(other.y + other.height / 2 - box.y - box.height / 2) < box.height / 2;
    return isLevel && other.x + other.width / 2 < box.x ? box.x - other.x - other.width : Infinity;
  });
}

function over({ box }: Phrase, others: Phrase[]): Phrase | undefined {
  return nearest(others, FARTHEST_UP * box.height, (other) => {
    const isInColumn = other.x < box.x + box.width && box.x < other.x + other.width;
    const isHigher = other.y + other.height / 2 < box.y + box.height / 8;
    return isInColumn && isHigher ? box.y - other.y - other.height + Math.abs(box.x - other.x) / 100 : Infinity;
  });
}

function nearest(phrases: Phrase[], limit: number, distanceTo: (box: Box) => number): Phrase | undefined {
  let found: Phrase | undefined;
  for (const phrase of phrases) {
    const distance = distanceTo(phrase.box);
    if (distance < limit) [found, limit] = [phrase, distance];
  }
  return found;
}
