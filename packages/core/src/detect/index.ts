import { findAddresses } from './addresses/index.ts';
import { findUnspacedAddresses } from './addresses/unspaced.ts';
import { findBirthdates } from './birthdates.ts';
import { FOUND, matchesOf, onlyWith, type Finder, type Finding } from './finding.ts';
import { findUnspacedNames } from './names/unspaced.ts';
import { findNames } from './names/index.ts';
import { findEmails, findIpAddresses } from './network.ts';
import { findCards, findIbans } from './numbers/banking.ts';
import { findNationalIds } from './numbers/ids.ts';
import { findLabelledNumbers } from './numbers/labelled.ts';
import { findClearPhones, findLikelyPhones } from './numbers/phones.ts';
import { findEvidentSecrets, findLabelledSecrets } from './secrets.ts';

export type { Finding, Kind } from './finding.ts';

const FOUR_DIGITS = /\d(?:[ ()./-]{0,3}\d){3}/;

/** Surest first: what one finder takes, the later ones do not see. */
const FINDERS: Finder[] = [
  ...findEvidentSecrets,
  findEmails,
  ...findLabelledSecrets,
  findUnspacedAddresses,
  onlyWith(/[A-Za-z]\d\d/, findIbans),
  onlyWith(/\.\d{1,3}\.|:[\da-f]{0,4}:/i, findIpAddresses),
  onlyWith(/\d/, findBirthdates),
  onlyWith(/\d\d/, findLabelledNumbers),
  ...[findNationalIds, findClearPhones, findCards].map((find) => onlyWith(FOUR_DIGITS, find)),
  findAddresses,
  onlyWith(FOUR_DIGITS, findLikelyPhones),
  findUnspacedNames,
  findNames,
];

/**
 * Finds personal data in `text`. The `cue` is whatever stands beside it: a label, an autocomplete attribute, a column
 * header or the line before. The findings are sorted and do not overlap. Pure, synchronous and linear in time.
 */
export function detect(text: string, cue = ''): Finding[] {
  let rest = plain(text);
  const found: Finding[][] = [];
  for (const find of FINDERS) {
    const findings = find(rest, cue).flatMap((finding) => aroundFound(finding, rest));
    if (findings.length === 0) continue;
    found.push(findings);
    rest = blank(rest, findings);
  }
  return found.flat().sort((a, b) => a.start - b.start);
}

/** Encoded and typographic spaces, hyphens, full-width forms and Arabic digits as ASCII. No offset changes. */
function plain(text: string): string {
  if (!/[%\xa0-\uffff]/.test(text)) return text;
  return text
    .replaceAll('%20', '   ')
    .replace(/[\xa0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/[\u2010-\u2012\u2212]|(?<=\d)\u2013(?=\d{1,4}\u2013)|(?<=\u2013\d{1,4})\u2013/g, '-')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

const NOT_FOUND = new RegExp(`[^${FOUND}]+`, 'g');

/** An address can reach over something that was found before it, and is then cut into the parts on either side. */
function aroundFound({ start, end, kind }: Finding, text: string): Finding[] {
  return matchesOf(NOT_FOUND, text.slice(start, end)).map(({ 0: part, index }) => ({
    start: start + index,
    end: start + index + part.length,
    kind,
  }));
}

function blank(text: string, findings: Finding[]): string {
  const parts = findings.map(
    ({ start, end }, i) => text.slice(findings[i - 1]?.end ?? 0, start) + FOUND.repeat(end - start),
  );
  return parts.join('') + text.slice(findings.at(-1)?.end);
}
