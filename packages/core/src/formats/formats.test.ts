import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatOfLocale, formatShownIn, writeDate } from './dates.ts';
import { parsePhone } from './phones.ts';
import { countryCodeOf, regionSpellings } from './places.ts';
import { splitStreet } from './streets.ts';

describe('dates', () => {
  test.each([
    ['Date of birth (DD/MM/YYYY)', '07/03/1988'],
    ['mm-dd-yyyy', '03-07-1988'],
    ['TT.MM.JJJJ', '07.03.1988'],
    ['JJ/MM/AAAA', '07/03/1988'],
    ['dd-mm-jjjj', '07-03-1988'],
    ['gg/mm/aaaa', '07/03/1988'],
    ['ÅÅÅÅ-MM-DD', '1988-03-07'],
    ['ДД.ММ.ГГГГ', '07.03.1988'],
    ['For example 31/12/1990', '07/03/1988'],
    ['For example 12/31/1990', '03/07/1988'],
  ])('follows the format shown in "%s"', (shown, written) => {
    expect(writeDate('1988-03-07', formatShownIn(shown, true))).toBe(written);
  });

  test.each(['For example 01/02/1990', 'Mamma mia', 'MM/YY'])('finds no format for a whole date in "%s"', (shown) => {
    expect(formatShownIn(shown, true)).toBeUndefined();
  });

  test.each([
    ['MM / YY', '04 / 31'],
    ['MM/JJ', '04/31'],
    ['MM/AAAA', '04/2031'],
  ])("writes a card's expiry as %s", (shown, written) => {
    expect(writeDate('2031-04', formatShownIn(shown, false))).toBe(written);
  });

  test('knows the usual order of a locale', () => {
    expect(['en-US', 'en-GB', 'de', 'ja'].map(formatOfLocale)).toEqual([
      'MM/DD/YYYY',
      'DD/MM/YYYY',
      'DD.MM.YYYY',
      'YYYY/MM/DD',
    ]);
  });
});

describe('streets', () => {
  test.each([
    ['2841 Larkspur Avenue', 'Larkspur Avenue', '2841'],
    ['12 N Main St', 'N Main St', '12'],
    ['221B Baker Street', 'Baker Street', '221B'],
    ['350 5th Avenue', '5th Avenue', '350'],
    ['14 bis, rue des Lilas', 'rue des Lilas', '14 bis'],
    ['Fasanenweg 12a', 'Fasanenweg', '12a'],
    ['Straße des 17. Juni 135', 'Straße des 17. Juni', '135'],
    ['Calle Mayor, nº 4', 'Calle Mayor', '4'],
    ['Keizersgracht 12-2', 'Keizersgracht', '12-2'],
    ['Rose Cottage', 'Rose Cottage', ''],
  ])('splits %s', (street, name, number) => expect(splitStreet(street)).toEqual({ name, number }));

  test('never loses a digit', () => {
    const word = fc.constantFrom('12', '7b', '3-5', 'Elm', 'Road', 'de', '5th', 'N', 'Straße,');
    const digits = (text) => [...text.replace(/\D/g, '')].sort();
    fc.assert(
      fc.property(fc.array(word, { minLength: 1, maxLength: 5 }), (words) => {
        const { name, number } = splitStreet(words.join(' '));
        expect(digits(name + number)).toEqual(digits(words.join('')));
      }),
      { seed: 5 },
    );
  });
});

describe('places and phones', () => {
  test.each(['DE', 'deu', 'Germany', 'Deutschland', 'Allemagne', 'ドイツ'])('knows %s', (name) => {
    expect(countryCodeOf(name)).toBe('DE');
  });

  test('reads a region in its own country', () => {
    expect(regionSpellings('WA', 'United States')).toContain('Washington');
    expect(regionSpellings('WA', 'Australia')).toContain('Western Australia');
  });

  test("takes a number with no calling code to be of the profile's country", () => {
    expect(parsePhone('030 23125042', 'Deutschland').number).toBe('+493023125042');
    expect(parsePhone('0049 30 23125042', 'France').number).toBe('+493023125042');
    expect(parsePhone('030 23125042', undefined)).toBeUndefined();
  });
});
