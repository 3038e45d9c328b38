import { expect, test } from 'vitest';
import { conceptsIn } from './concepts.ts';
import { wordsOf } from './words.ts';

test.each([
  ['billingAddress_2', ['delivery', 'line2']],
  ['firstname', ['givenName']],
  ['E-mail address', ['email']],
  ['Rechnungsadresse', ['delivery', 'address']],
  ['CÓDIGO POSTAL', ['postcode']],
  ['お届け先の郵便番号', ['delivery', 'postcode']],
  ['capacity hotel', []],
])('%s names %j', (text, concepts) => expect(conceptsIn(wordsOf(text))).toEqual(concepts));
