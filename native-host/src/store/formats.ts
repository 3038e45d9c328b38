// From what people type to what is stored. A refusal names the cause and the fix, and never quotes the text.
import { passesLuhn } from '@standin/core/detect/numbers/checksums';
import { Failure } from '@standin/core/failure';
import { TOTP, URI } from 'otpauth';

function refuse(message: string): never {
  throw new Failure('bad_input', message);
}

const twoDigits = (number: number | string) => String(number).padStart(2, '0');

const MONTHS = 'january february march april may june july august september october november december'.split(' ');

/** Year, month and day, or fewer if the text does not say which is which. */
function readingOf(text: string): number[] {
  const iso = /^(\d{4})(?:[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d))(?:[T ]\d[\d:.+Z-]*)?$/i.exec(text);
  if (iso) return iso.slice(1).filter(Boolean).map(Number);

  const [, first = '', second = '', year] = /^(\w+)[-/., ]+(\w+)[-/., ]+(\d{4})$/.exec(text) ?? [];
  const words = [first, second].map((word) => word.toLowerCase().replace(/(?<=\d)(st|nd|rd|th)$/, ''));
  const [a = NaN, b = NaN] = words.map(Number);
  const month = MONTHS.findIndex((name) => words.some((word) => word.length > 2 && name.startsWith(word))) + 1;
  if (!year) return [];
  if (month) return [Number(year), month, a || b];
  if (a <= 12 && b <= 12 && a !== b)
    refuse('The birth date can be read day first or month first. Write it as YYYY-MM-DD, such as 1990-12-31.');
  return [Number(year), Math.min(a, b), Math.max(a, b)];
}

export function parseBirthDate(text: string): string {
  const [year = NaN, month = NaN, day = NaN] = readingOf(text);
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day)
    refuse('The birth date is not a whole date. Write it as YYYY-MM-DD, such as 1990-12-31.');
  if (year < 1900 || date.getTime() > Date.now())
    refuse('The birth date is before 1900 or in the future. Check its year.');
  return `${year}-${twoDigits(month)}-${twoDigits(day)}`;
}

/** The host of a web address, with or without its scheme. Undefined for an app's address, a pattern or an email. */
export function hostOf(address: string): string | undefined {
  const whole = address.includes('://');
  const url = URL.parse(whole ? address : `https://${address}`);
  if (!url || !/^https?:$/.test(url.protocol) || (url.username && !whole)) return undefined;
  // A bare number would be read as an IP address.
  if (/^\d+$/.test(address)) return undefined;
  return /^([\w-]+(\.[\w-]+)*\.?|\[.+\])$/.test(url.hostname) ? url.host : undefined;
}

export function parseHosts(text: string): string[] {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  const hosts = words.map(
    (word, i) =>
      hostOf(word) ?? refuse(`Site ${i + 1} is not a web address. Write it as shop.example, with no wildcard.`),
  );
  return [...new Set(hosts)];
}

/** Keys shorter than this many bytes are not issued, so one that is has been cut. */
const MIN_KEY_BYTES = 10;

export function parseTotp(text: string): string {
  try {
    const secret = text.replace(/[\s-]/g, '');
    const generator = text.includes(':') ? URI.parse(text) : new TOTP({ secret });
    if (generator instanceof TOTP && generator.secret.bytes.length >= MIN_KEY_BYTES && generator.generate())
      return generator.toString();
  } catch {
    // The library's message may quote the key.
  }
  return refuse(
    'That is not a key for one-time codes. Give the set-up key that the site shows (16 or more of A to Z and 2 to 7), or its otpauth://totp/ address.',
  );
}

export function parseCardNumber(text: string): string {
  const digits = text.replace(/[\s-]/g, '');
  if (!/^\d{12,19}$/.test(digits)) refuse('A card number has 12 to 19 digits. Copy it from the card again.');
  if (!passesLuhn(digits)) refuse('The card number fails its check digit. Look for a wrong or swapped digit.');
  return digits;
}

export function parseExpiry(text: string): string {
  const { month, year } =
    (/^(?<year>20\d\d)[-/. ]+(?<month>\d\d?)$/.exec(text) ?? /^(?<month>\d\d?)[-/. ]*(?<year>(20)?\d\d)$/.exec(text))
      ?.groups ?? {};
  if (!month || !year || Number(month) < 1 || Number(month) > 12)
    refuse('The expiry is not a month and a year. Write it as MM/YY, such as 04/29.');
  return `20${year.slice(-2)}-${twoDigits(month)}`;
}

export const parseCardCode = (text: string): string =>
  /^\d{3,4}$/.test(text) ? text : refuse('A security code has 3 or 4 digits. Copy it from the card again.');

/** Spaces at its ends may be part of a password. */
export const parsePassword = (text: string): string =>
  /^\P{Cc}{0,1000}$/u.test(text) ? text : refuse('Keep a password to one line of 1,000 characters.');
