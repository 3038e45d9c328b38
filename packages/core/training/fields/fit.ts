import { CLASSES } from '../../src/fields/classes.ts';
import { pack, softmax } from '../../src/fields/linear.ts';
import { seeded, shuffled } from './random.ts';

export interface Example {
  /** The input's features, and the strength of each. */
  keys: Int32Array;
  strengths: Float32Array;
  /** The classes that would be right. There are several where the label leaves it open. */
  allowed: number[];
  weight: number;
  site: string;
}

export interface Settings {
  epochs: number;
  rate: number;
  /** The share of features left out of each step. */
  dropout: number;
  /** A feature needs this many sites to get weights. One that few sites have is about them and not about forms. */
  minSites: number;
}

const SEED = 1;
/** The share of labels taken to be wrong. An example that the model finds less likely than this counts less. */
const NOISE = 0.03;
/** Most examples are soon right beyond doubt, and skipping those saves half of the time. */
const BEYOND_DOUBT = 0.998;
/** Drawing a number for each feature of each step would take longer than the learning. */
const COIN_TOSSES = 1 << 16;
/** A class whose slope is below this is left as it is. Few are above. */
const FLAT = 0.002;

const WIDTH = CLASSES.length;

/** Where the weights of each feature begin. */
function rowsFor(examples: Example[], minSites: number): Map<number, number> {
  const sites = new Map<number, string[]>();
  for (const { keys, site } of examples) {
    for (const key of keys) {
      const seen = sites.get(key);
      if (!seen) sites.set(key, [site]);
      else if (seen.length < minSites && !seen.includes(site)) seen.push(site);
    }
  }
  const common = [...sites].flatMap(([key, seen]) => (seen.length >= minSites ? [key] : []));
  return new Map(common.sort((a, b) => a - b).map((key, i) => [key, i * WIDTH]));
}

/** The gradient, at the scores, of -log(`noise` + the chance that the class is an allowed one). */
function gradientOf(scores: Float32Array, allowed: number[], noise: number): Float32Array | undefined {
  const slopes = softmax(scores);
  const chance = allowed.reduce((sum, type) => sum + (slopes[type] ?? 0), 1e-30);
  if (chance > BEYOND_DOUBT) return undefined;
  for (const type of allowed) slopes[type] = (slopes[type] ?? 0) * (1 - 1 / chance);
  return slopes.map((slope) => (slope * chance) / (chance + noise));
}

/** The first `count` of `rows` and `strengths` are the features of one step. */
interface Step {
  rows: Int32Array;
  strengths: Float32Array;
  count: number;
}

function scoresOf(weights: Float32Array, { rows, strengths, count }: Step): Float32Array {
  const scores = new Float32Array(WIDTH);
  for (let type = 0; type < WIDTH; type++) {
    let score = 0;
    for (let i = 0; i < count; i++) score += (strengths[i] as number) * (weights[(rows[i] as number) + type] as number);
    scores[type] = score;
  }
  return scores;
}

function descend(weights: Float32Array, { rows, strengths, count }: Step, gradient: Float32Array, rate: number): void {
  gradient.forEach((slope, type) => {
    if (Math.abs(slope) < FLAT) return;
    for (let i = 0; i < count; i++)
      (weights[(rows[i] as number) + type] as number) -= rate * slope * (strengths[i] as number);
  });
}

/** Packed weights, by stochastic gradient descent with a rate that falls to zero. It always gives the same. */
export function fit(examples: Example[], { epochs, rate, dropout, minSites }: Settings): string {
  const random = seeded(SEED);
  const rowAt = rowsFor(examples, minSites);
  const weights = new Float32Array(rowAt.size * WIDTH);
  const tosses = Uint8Array.from({ length: COIN_TOSSES }, () => Number(random() >= dropout));
  const prepared = examples.map((example) => ({ ...example, rows: example.keys.map((key) => rowAt.get(key) ?? -1) }));
  const most = examples.reduce((count, { keys }) => Math.max(count, keys.length), 0);
  const step: Step = { rows: new Int32Array(most), strengths: new Float32Array(most), count: 0 };

  let steps = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { rows, strengths, allowed, weight } of shuffled(prepared, random)) {
      const firstToss = Math.floor(random() * COIN_TOSSES);
      step.count = 0;
      for (let i = 0; i < rows.length; i++) {
        if (rows[i] === -1 || !tosses[(firstToss + i) % COIN_TOSSES]) continue;
        step.rows[step.count] = rows[i] as number;
        step.strengths[step.count++] = (strengths[i] as number) / (1 - dropout);
      }
      // At first every label looks wrong.
      const gradient = gradientOf(scoresOf(weights, step), allowed, epoch > 0 ? NOISE : 0);
      const remaining = 1 - steps++ / (epochs * prepared.length);
      if (gradient) descend(weights, step, gradient, weight * rate * remaining);
    }
  }
  return pack(Array.from(rowAt, ([key, row]) => [key, weights.subarray(row, row + WIDTH)]));
}
