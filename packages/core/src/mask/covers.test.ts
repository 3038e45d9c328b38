import { expect, test } from 'vitest';
import { coversOf } from './covers.ts';

const coversAt = (...places: [number, number][]) =>
  coversOf(
    places.map(([x, y], i) => ({ start: 5 * i, end: 5 * i + 4, box: { x, y, width: 40, height: 16 } })),
    [{ start: 0, end: 5 * places.length, token: 'address1' }],
  ).map(({ box }) => box.width);

test('words side by side share a cover', () => {
  expect(coversAt([100, 50], [145, 51])).toEqual([85]);
});

test('on a slope, the end of one row and the start of the next do not, though they are level', () => {
  expect(coversAt([600, 50], [100, 54])).toEqual([40, 40]);
});
