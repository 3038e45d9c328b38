import { expect, test } from 'vitest';
import { judge } from './judge.ts';
import { LEAD } from './strip.ts';

const [WIDTH, HEIGHT] = [200, 20];

/** Judges a line that is inked in these ranges of columns, and in which OCR saw these words. */
function judged(inked: number[][], words: [string, number, number, number][], flourishes = []) {
  const data = Uint8Array.from({ length: WIDTH * HEIGHT }, (_, i) =>
    inked.some(([from, to]) => i % WIDTH >= from && i % WIDTH < to) ? 200 : 0,
  );
  const ink = { data, width: WIDTH, height: HEIGHT, margin: 0, step: 1, contrast: 200 };
  return judge(
    { band: { x: 0, y: 50, width: WIDTH, height: HEIGHT, angle: 0 }, ink, isPlain: true, flourishes },
    words.map(([text, confidence, left, right]) => ({ text, confidence, left: left + LEAD, right: right + LEAD })),
    WIDTH + 2 * LEAD,
  );
}

test.each([
  ['12', ['12', 'Larkspur']],
  ['©', ['Larkspur']],
])('a doubted "%s" of the size of an icon is kept only if it is a number', (first, expected) => {
  const { words } = judged(
    [
      [0, 22],
      [34, 200],
    ],
    [
      [first, 50, 0, 22],
      ['Larkspur', 95, 34, 200],
    ],
  );
  expect(words.map(({ text }) => text)).toEqual(expected);
});

test('two words part at their space, even if OCR runs one box far into the other', () => {
  const { words } = judged(
    [
      [0, 95],
      [103, 150],
      [162, 200],
    ],
    [
      ['Write', 95, 0, 200],
      ['Alice', 95, 103, 200],
    ],
  );
  expect(words[1].box.x).toBeLessThanOrEqual(103);
});

test('a flourish is covered with the doubted word that it belongs to', () => {
  const [ofSure, ofDoubted] = [20, 160].map((x) => ({ x, y: 30, width: 10, height: 35 }));
  const { unread } = judged(
    [
      [0, 130],
      [140, 200],
    ],
    [
      ['Sincerely', 95, 0, 130],
      ['Jo', 20, 140, 200],
    ],
    [ofSure, ofDoubted],
  );
  expect([unread.includes(ofSure), unread.includes(ofDoubted)]).toEqual([false, true]);
});
