import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reveal, tokensIn, wrapMasked } from './text.ts';

test('wrapping loses no character and splits no token', () => {
  const text = fc
    .array(fc.constantFrom('{{name_12}}', 'word', ' ', '\n', '語語語', 'x'.repeat(70)), { maxLength: 60, size: 'max' })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (whole) => {
      const pieces = wrapMasked(whole, 20);
      expect(pieces.join('').replace(/\s/g, '')).toBe(whole.replace(/\s/g, ''));
      expect(pieces.join('\n').match(/\{\{name_12\}\}/g)).toEqual(whole.match(/\{\{name_12\}\}/g));
    }),
    { seed: 7, numRuns: 300 },
  );
});

test('a revealed value is not read again for tokens', () => {
  expect(reveal('{{a}} {{constructor}}', { a: '{{b}} $&', b: 'no' })).toBe('{{b}} $& {{constructor}}');
  expect(tokensIn('{{ work.email }} {{a}}{{a}}')).toEqual(['work.email', 'a']);
});
