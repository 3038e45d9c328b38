import { dateSpellings, writeDate } from '../formats/dates.ts';
import { parsePhone } from '../formats/phones.ts';
import { countrySpellings, regionSpellings } from '../formats/places.ts';
import { splitStreet } from '../formats/streets.ts';
import { joinPresent } from '../profile.ts';
import { keyOf } from './fold.ts';
import { isOrdinary } from './ordinary.ts';
import type { ValueKey } from './vault-values.ts';

/**
 * Where a spelling counts as the value:
 * - `anywhere`: even inside a longer word or across lines;
 * - `word`: as whole words on one line;
 * - `context`: as whole words, but only in a field, beside a label or beside another value of the profile;
 * - `ending`: after "ending in" or a row of dots.
 */
export type Reach = 'anywhere' | 'word' | 'context' | 'ending';

export interface Spelling {
  text: string;
  reach: Reach;
}

/** The other values of the same profile or item. */
export type Siblings = Partial<Record<ValueKey, string>>;

const STREET_WORDS =
  'street st,road rd,avenue ave av,boulevard blvd bd,drive dr,lane ln,court ct,place pl,square sq,terrace ter,highway hwy,parkway pkwy,north n,south s,east e,west w,apartment apt,suite ste'
    .split(',')
    .map((forms) => forms.split(' '));

const UMLAUTS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', å: 'aa', ø: 'oe' };

function isRare(text: string): boolean {
  const key = keyOf(text);
  if (/^\d+$/.test(key)) return key.length >= 7;
  return key.length >= (/^[a-z\d]+$/.test(key) ? 3 : 2) && !isOrdinary(key);
}

const isPlainWords = (text: string) => text.split(' ').every((part) => isOrdinary(keyOf(part)) || part.length < 4);

const word = (text: string): Spelling => ({ text, reach: isRare(text) ? 'word' : 'context' });
const common = (text: string): Spelling => ({ text, reach: 'context' });
const ending = (text: string): Spelling => ({ text: keyOf(text).slice(-4), reach: 'ending' });
const whole = (text: string): Spelling =>
  keyOf(text).length >= 8 && isRare(text) ? { text, reach: 'anywhere' } : word(text);

function nameSpellings(name: string): Spelling[] {
  const parts = name.split(/[\s-]+/).filter((part) => part !== name && part.length > 3);
  return [name, ...parts].map(word);
}

function fullNameSpellings(fullName: string, { firstName, lastName }: Siblings): Spelling[] {
  if (!firstName || !lastName) return [];
  const orders = [fullName, `${firstName} ${lastName}`, `${lastName} ${firstName}`];
  return [
    ...orders.map(word),
    ...[`${firstName.charAt(0)} ${lastName}`].filter(() => isRare(lastName) && lastName.length > 5).map(word),
  ];
}

function phoneSpellings(phone: string, { country }: Siblings): Spelling[] {
  const parsed = parsePhone(phone, country);
  const digits = keyOf(phone);
  const national = parsed?.nationalNumber ?? digits.replace(/^0+|^1(?=\d{10}$)/, '');
  const dialled = parsed ? [parsed.number, parsed.formatNational(), `${parsed.countryCallingCode} 0 ${national}`] : [];
  return [...[phone, national, ...dialled].map(whole), word(national.slice(-7)), ending(digits)];
}

function streetSpellings(street: string): Spelling[] {
  const respelled = (line: string, form: number) =>
    line
      .replace(/\p{L}+/gu, (part) => STREET_WORDS.find((forms) => forms.includes(part.toLowerCase()))?.at(form) ?? part)
      .replace(/(?<=\p{L})str(a(ß|ss)e\b|\.)/giu, form ? 'str.' : 'straße');
  const forms = (line: string) => [line, ...[0, 1, -1].map((form) => respelled(line, form))];
  const line =
    street.split(',').find((part) => /\p{L}{4}/u.test(part) && !/^\s*(flat|unit|suite|apartment)\b/i.test(part)) ??
    street;
  const { name, number } = splitStreet(line.trim());
  const orders = [joinPresent(' ', number, name), joinPresent(' ', name, number)];
  return [
    ...[street, line, ...(number ? orders : [])].flatMap(forms).map(whole),
    ...forms(name).map((text): Spelling => (isPlainWords(text) ? common(text) : word(text))),
  ];
}

function spell(key: ValueKey, value: string, profile: Siblings): Spelling[] {
  switch (key) {
    case 'firstName':
    case 'middleName':
    case 'lastName':
      return nameSpellings(value);
    case 'fullName':
      return fullNameSpellings(value, profile);
    case 'email':
      return [whole(value), ...[value.replace(/@.*/, '')].filter((local) => local.length > 5).map(word)];
    case 'phone':
      return phoneSpellings(value, profile);
    case 'street':
      return streetSpellings(value);
    case 'username':
    case 'custom':
      return [whole(value)];
    case 'birthDate':
      return dateSpellings(value).map(word);
    case 'company':
    case 'cardHolder':
      return [isPlainWords(value) ? common(value) : word(value)];
    case 'postcode':
      return [/\p{L}/u.test(value) ? word(value) : common(value), common(value.replace(/-\d{4}$/, ''))];
    case 'region':
      return regionSpellings(value, profile.country)
        .filter((text) => text === value || /\p{L}{2}/u.test(text))
        .map(common);
    case 'country':
      return countrySpellings(value).map(common);
    case 'title':
    case 'jobTitle':
    case 'street2':
    case 'city':
    case 'cardCode':
      return [common(value)];
    case 'password':
    case 'newPassword':
      return [
        value.length >= 8 && !isOrdinary(keyOf(value)) && keyOf(value).length >= 5
          ? { text: value, reach: 'anywhere' }
          : common(value),
      ];
    case 'oneTimeCode':
      return [whole(/secret=(\w+)/.exec(value)?.[1] ?? value)];
    case 'cardNumber':
    case 'idNumber':
      return [whole(value), ending(value)];
    case 'cardExpiry':
      return ['MM YY', 'MM YYYY', 'M YYYY', 'YYYY MM'].map((format) => common(writeDate(value, format)));
    case 'file':
      return [word(value)];
    case 'address':
      return [];
  }
}

/** The ways in which a page may write a value, beyond those that folding already makes equal. */
export function spellingsOf(key: ValueKey, value: string, profile: Siblings): Spelling[] {
  return spell(key, value, profile).flatMap((spelling) => {
    const transliterated = spelling.text
      .normalize()
      .replace(/[äöüåø]/gi, (letter) => UMLAUTS[letter.toLowerCase()] ?? letter);
    return [spelling, { ...spelling, text: transliterated }];
  });
}
