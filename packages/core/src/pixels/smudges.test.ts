import fc from 'fast-check';
import { expect, test } from 'vitest';
import { intersect, type Box } from '../geometry.ts';
import { findSmudges } from './smudges.ts';

const [WIDTH, HEIGHT] = [360, 120];
const STRIPE = { x: 120, y: 56, width: 120, height: 8 };
const GRAIN = fc.sample(fc.integer({ min: -10, max: 10 }), { seed: 1, numRuns: WIDTH * HEIGHT, unbiased: true });

/** Paper with a stripe that is no darker than its grain. */
function paper(stripe: Box | undefined, grain = GRAIN) {
  const data = new Uint8ClampedArray(4 * WIDTH * HEIGHT);
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    const isInked = stripe && intersect(stripe, { x: i % WIDTH, y: Math.floor(i / WIDTH), width: 1, height: 1 });
    data.fill(220 + (grain[i] ?? 0) - (isInked ? 10 : 0), 4 * i, 4 * i + 4);
  }
  return { data, width: WIDTH, height: HEIGHT };
}

test('a faint stripe on grainy paper is boxed', () => {
  expect(findSmudges(paper(STRIPE), []).map((box) => intersect(box, STRIPE))).toEqual([STRIPE]);
});

test.each([
  ['grain', paper(undefined), []],
  ['a rule', paper({ ...STRIPE, height: 2 }), []],
  ['a stripe on a clean screen', paper(STRIPE, []), []],
  ['a line that is known', paper(STRIPE), [STRIPE]],
])('%s is no smudge', (_, picture, known) => {
  expect(findSmudges(picture, known)).toEqual([]);
});
