import { expect, test } from 'vitest';
import { besideUnread } from './doubt.ts';

/** The words that are covered in a line of a fixed-width font, in which `???` could not be read. */
function covered(line: string): string[] {
  const all = [...line.matchAll(/\S+/g)].map(({ 0: text, index }) => ({
    text,
    size: 24,
    box: { x: 8 * index, y: 0, width: 8 * text.length, height: 16 },
  }));
  const words = all.filter(({ text }) => text !== '???');
  const boxes = besideUnread([{ words, unread: all.filter((word) => !words.includes(word)).map(({ box }) => box) }]);
  return words.filter(({ box }) => boxes.includes(box)).map(({ text }) => text);
}

test.each([
  ['call 020 ??? 0958 today', ['020', '0958']],
  ['12 ??? Green', ['12', 'Green']],
  ['Name: ??? $4.50', []],
  ['see the ??? later', []],
])('beside what is unread in "%s"', (line, expected) => {
  expect(covered(line)).toEqual(expected);
});
