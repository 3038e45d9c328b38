// The names and codes by which a country or a region goes.
import REGIONS from 'country-region-data/data.json';
import CODES from 'i18n-iso-countries/codes.json';
import ENGLISH from 'i18n-iso-countries/langs/en.json';
import { keyOf } from '../mask/fold.ts';

/** The languages in which a saved country is understood, and in which a list of countries is read. */
const LANGUAGES = 'en de fr es it pt nl sv nb da fi pl cs sk hu ro el tr ru uk bg hr ja zh ko ar he hi th vi id'.split(
  ' ',
);

const translators = new Map<string, Intl.DisplayNames>();

function nameIn(language: string, code: string): string {
  const translator = translators.get(language) ?? new Intl.DisplayNames([language], { type: 'region' });
  translators.set(language, translator);
  return translator.of(code) ?? code;
}

const englishNames = (code: string): string[] =>
  [(ENGLISH.countries as Record<string, string | string[]>)[code] ?? []].flat();

const known = new Map<string, string | undefined>();

/** The two-letter code of a country, from a code or its name in any of the languages. */
export function countryCodeOf(country = ''): string | undefined {
  const key = keyOf(country);
  if (key && !known.has(key)) {
    const find = (names: (codes: string[]) => string[]) =>
      CODES.find((codes) => names(codes).some((name) => keyOf(name) === key))?.[0];
    const code = LANGUAGES.reduce(
      (found, language) => found ?? find(([two = '']) => [nameIn(language, two)]),
      find(([two = '', three = '']) => [two, three, ...englishNames(two)]),
    );
    known.set(key, code);
  }
  return known.get(key);
}

/** The main language of a country, with its region: `de-DE`. */
export const localeOf = (code: string): string => `${new Intl.Locale(`und-${code}`).maximize().language}-${code}`;

/** A country as it was saved, by its names in English and at home, and by its codes. */
export function countrySpellings(country: string): string[] {
  const code = countryCodeOf(country);
  if (!code) return [country];
  const codes = CODES.find(([two]) => two === code)?.slice(0, 2) ?? [];
  return [...new Set([country, nameIn('en', code), ...englishNames(code), nameIn(localeOf(code), code), ...codes])];
}

/** The same, and its names in all the languages, for a field on a page with this `lang`. */
export function countryChoices(country: string, lang: string): string[] {
  const code = countryCodeOf(country);
  if (!code) return [country];
  const names = (languages: string[]) => languages.map((language) => nameIn(language, code));
  const local = names(LANGUAGES.filter((language) => lang.startsWith(language)));
  return [...new Set([country, ...local, ...countrySpellings(country), ...names(LANGUAGES)])];
}

/** A region as it was saved, by name and by code. With no country it is looked for where codes are in daily use. */
export function regionSpellings(region: string, country: string | undefined): string[] {
  const code = countryCodeOf(country);
  const found = (code ? [code] : ['US', 'CA', 'AU'])
    .flatMap((each) => REGIONS.find(({ countryShortCode }) => countryShortCode === each)?.regions ?? [])
    .map(({ name, shortCode }: { name: string; shortCode?: string }) => (shortCode ? [name, shortCode] : [name]))
    .find((spellings) => spellings.map(keyOf).includes(keyOf(region)));
  return [...new Set([region, ...(found ?? [])])];
}
