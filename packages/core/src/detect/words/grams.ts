export const GRAM_BUCKETS = 1 << 15;

/** Weights are stored as whole multiples of this. */
export const WEIGHT_STEP = 1 / 32;

/** Log-odds at which spelling says as much as a list would, so that the lexicon leaves the word out. */
export const CLEAR_ODDS = 3;

const LONGEST_GRAM = 5;

/** The hashes (FNV-1a) of a key's runs of up to five letters, with its two ends counted as letters. */
export function gramsOf(key: string): number[] {
  const padded = `^${key}$`;
  const grams: number[] = [];
  for (let start = 0; start < padded.length; start++) {
    let hash = 0x811c9dc5;
    for (let i = start; i < Math.min(start + LONGEST_GRAM, padded.length); i++) {
      hash = Math.imul(hash ^ padded.charCodeAt(i), 0x01000193);
      grams.push((hash >>> 8) % GRAM_BUCKETS);
    }
  }
  return grams;
}

export function oddsOf(key: string, weights: readonly number[]): number {
  return gramsOf(key).reduce((sum, gram) => sum + (weights[gram] ?? 0), 0) * WEIGHT_STEP;
}
