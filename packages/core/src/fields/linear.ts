// A linear classifier over hashed features, which reads its weights where they lie.

/** Features by their hashes, and how strongly each is present. */
export type Input = Map<number, number>;

/** FNV-1a. The weights name features only by this, and so hold no text of the pages that they were trained on. */
export function hashOf(feature: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < feature.length; i++) hash = Math.imul(hash ^ feature.charCodeAt(i), 0x01000193);
  // Thirty bits make a small integer, which engines keep unboxed.
  return hash >>> 2;
}

/** Weights are whole multiples of this, in a signed byte. */
const STEP = 1 / 24;
const KEY_BYTES = 4;

/**
 * Each feature is its hash, a count, and that many pairs of a class and a weight. A feature bears on few classes, and
 * weights that round to nothing are left out.
 */
export function pack(rows: Iterable<[key: number, weights: Float32Array]>): string {
  const packed = Array.from(rows, ([key, weights]) => {
    const steps = Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weight / STEP))));
    const pairs = steps.flatMap((step, type) => (step ? [type, step] : []));
    const bytes = pairs.length ? [key >> 24, key >> 16, key >> 8, key, pairs.length / 2, ...pairs] : [];
    return String.fromCharCode(...Uint8Array.from(bytes));
  });
  return btoa(packed.join(''));
}

export function softmax(scores: Float32Array): Float32Array {
  const top = scores.reduce((most, score) => Math.max(most, score));
  const chances = new Float32Array(scores.length);
  let total = 0;
  for (let i = 0; i < scores.length; i++) total += chances[i] = Math.exp((scores[i] ?? 0) - top);
  for (let i = 0; i < scores.length; i++) chances[i] = (chances[i] ?? 0) / total;
  return chances;
}

/** Gives the probability of each class. */
export type Classifier = (input: Input) => Float32Array;

export function unpack(packed: string, classes: number): Classifier {
  const bytes = atob(packed);
  const byte = (at: number) => bytes.charCodeAt(at);
  const rowAt = new Map<number, number>();
  for (let at = 0; at < bytes.length; at += KEY_BYTES + 1 + 2 * byte(at + KEY_BYTES))
    rowAt.set((byte(at) << 24) | (byte(at + 1) << 16) | (byte(at + 2) << 8) | byte(at + 3), at + KEY_BYTES);

  return (input) => {
    const scores = new Float32Array(classes);
    input.forEach((strength, key) => {
      const row = rowAt.get(key);
      if (row === undefined) return;
      for (let at = row + 1, end = at + 2 * byte(row); at < end; at += 2) {
        const signed = (byte(at + 1) << 24) >> 24;
        scores[byte(at)] = (scores[byte(at)] ?? 0) + strength * signed * STEP;
      }
    });
    return softmax(scores);
  };
}
