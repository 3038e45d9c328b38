import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lookUp, pack } from './packing.ts';

test('a packed lexicon gives back the traits of its words, and none for any other', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b', 'я'), minLength: 1, maxLength: 6 });
  const entries = fc.array(fc.tuple(word, fc.integer({ min: 1, max: 2047 })), { size: 'large' });
  fc.assert(
    fc.property(entries, word, (pairs, other) => {
      const traits = new Map(pairs);
      const lexicon = pack(traits);
      for (const key of [...traits.keys(), other]) expect(lookUp(lexicon, key)).toBe(traits.get(key) ?? 0);
    }),
    { seed: 1, numRuns: 50 },
  );
});
