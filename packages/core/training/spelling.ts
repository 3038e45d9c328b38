import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { GRAM_BUCKETS, gramsOf, WEIGHT_STEP } from '../src/detect/words/grams.ts';

const SEED = 1;
const STEPS = 3_000_000;
const LEARNING_RATE = 0.02;

/** Logistic regression by SGD on runs of letters. The two classes take turns, so they weigh the same. */
export function trainSpelling(names: string[], others: string[]): number[] {
  const random = xoroshiro128plus(SEED);
  const weights = new Float64Array(GRAM_BUCKETS);
  for (let step = 0; step < STEPS; step++) {
    const label = step % 2;
    const examples = label ? names : others;
    const grams = gramsOf(examples[uniformInt(random, 0, examples.length - 1)] ?? '');
    const odds = grams.reduce((sum, gram) => sum + (weights[gram] ?? 0), 0);
    const change = LEARNING_RATE * (1 - step / STEPS) * (label - 1 / (1 + Math.exp(-odds)));
    for (const gram of grams) weights[gram] = (weights[gram] ?? 0) + change;
  }
  return Array.from(weights, (weight) => Math.round(weight / WEIGHT_STEP));
}
