import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashOf, pack, softmax, unpack } from './linear.ts';

test('packed weights give nearly the chances that the exact ones give', () => {
  const row = fc.float32Array({ min: -5, max: 5, noNaN: true, minLength: 3, maxLength: 3 });
  const rows = fc.uniqueArray(fc.tuple(fc.string().map(hashOf), row), { selector: ([key]) => key });
  fc.assert(
    fc.property(rows, (all) => {
      const classify = unpack(pack(all), 3);
      for (const [key, weights] of all)
        classify(new Map([[key, 1]])).forEach((chance, i) => expect(chance).toBeCloseTo(softmax(weights)[i], 1));
    }),
    { seed: 1 },
  );
});
