import { expect, test } from 'vitest';
import { countryChoices } from '../formats/places.ts';
import { pickOption, pickSuggestion } from './options.ts';

test.each([
  ['Guinea', ['Guinea-Bissau', 'Equatorial Guinea', 'Guinea'], 2],
  ['Niger', ['Nigeria'], undefined],
  ['US', ['United States Minor Outlying Islands', 'United States of America'], 1],
  ['Norway', ['Sweden (Sverige) +46', 'Norway (Norge) +47'], 1],
  ['Germany', ['Österreich', 'Deutschland'], 1],
])('finds %s, and never its neighbour', (country, labels, position) => {
  expect(pickOption(labels, countryChoices(country, 'en'))).toBe(position);
});

test('trusts a code among the values, but not a number', () => {
  expect(pickOption(['Огайо', 'Техас'], ['Texas', 'TX'], ['OH', 'TX'])).toBe(1);
  expect(pickOption(['Tammikuu', 'Helmikuu'], ['1'], ['0', '1'])).toBeUndefined();
});

test('takes a suggested address only in the right town', () => {
  const labels = ['12 Elm Road, Leeds', '12 Elm Road, York'];
  expect(pickSuggestion(labels, '12 Elm Road', ['York'])).toBe(1);
  expect(pickSuggestion(labels, '12 Elm Road', ['Bath'])).toBeUndefined();
});
