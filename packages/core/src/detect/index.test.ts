import { expect, test } from 'vitest';
import { detect } from './index.ts';

test.each([
  ['Write to ana@example.org.', 'email', 'ana@example.org'],
  ['Call +44 20 7946 0958 today', 'phone', '+44 20 7946 0958'],
  ['Paid with 4111 1111 1111 1111', 'card', '4111 1111 1111 1111'],
])('%s', (text, kind, value) => {
  expect(detect(text).map((found) => [found.kind, text.slice(found.start, found.end)])).toEqual([[kind, value]]);
});
