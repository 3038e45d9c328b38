import { byPattern, onlyWith } from './finding.ts';

const LETTER = String.raw`A-Za-z\dÀ-ÖØ-öø-ɏͰ-ӿ`;
const AT = String.raw`(?:@|%40| ?[[(]at[\])] ?)`;
const DOT = String.raw`(?:\.| ?[[(]dot[\])] ?)`;
const EMAIL = new RegExp(
  `[${LETTER}_][${LETTER}_.+'-]{0,63}${AT}(?:[${LETTER}-]{1,63}${DOT}){1,6}[A-Za-zа-я]{2,24}(?![A-Za-z])`,
  'g',
);
const IMAGE_FILE = /@\dx\.\w+$/;
/** What an empty field shows. */
const SPECIMEN = /^(?:name|you|your\.?(?:name|email)|email|user|someone)@example\.(?:com|org|net)$/i;

export const findEmails = onlyWith(
  /@|%40|at[\])]/,
  byPattern(EMAIL, ({ value }) => !IMAGE_FILE.test(value) && !SPECIMEN.test(value) && 'email'),
);

const IP =
  /(?<![\w.])(?:(?:[\da-f]{0,4}:){2,7}(?:\d{1,3}(?:\.\d{1,3}){3}|[\da-f]{1,4}|:)|\d{1,3}(?:\.\d{1,3}){3})(?!\w|\.\d)/gi;

/** Loopback, "any" and net masks are the same on every machine. */
const NOBODYS = /^(?:127|0|255)\./;
const VERSION = /\b(?:version|v|release|build|firmware|section|chrome\/)\W{0,3}$/i;

function isIpv6(value: string): boolean {
  const groups = value.split(':').filter(Boolean);
  return groups.length === 8 || (value.split('::').length === 2 && groups.length >= 2 && /\d/.test(value));
}

export const findIpAddresses = byPattern(IP, ({ value, text, start, cue }) => {
  if (value.includes(':')) return isIpv6(value) && 'ip';
  const before = start === 0 ? cue.slice(-12) : text.slice(Math.max(0, start - 12), start);
  return value.split('.').every((part) => Number(part) < 256) && !NOBODYS.test(value) && !VERSION.test(before) && 'ip';
});
