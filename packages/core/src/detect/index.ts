import { findAddresses } from './addresses/index.ts';
import { findUnspacedAddresses } from './addresses/unspaced.ts';
import { findBirthdates } from './birthdates.ts';
import { FOUND, type Finder, type Finding } from './finding.ts';
import { findUnspacedNames } from './names/unspaced.ts';
import { findNames } from './names/index.ts';
import { findEmails, findIpAddresses } from './network.ts';
import { findCards, findIbans } from './numbers/banking.ts';
import { findNationalIds } from './numbers/ids.ts';
import { findLabelledNumbers } from './numbers/labelled.ts';
import { findClearPhones, findLikelyPhones } from './numbers/phones.ts';
import { findEvidentSecrets, findLabelledSecrets } from './secrets.ts';

export type { Finding, Kind } from './finding.ts';

/** Surest first: what one finder takes, the later ones do not see. */
const WITH_DIGITS = [
  findUnspacedAddresses,
  findIbans,
  findIpAddresses,
  findBirthdates,
  findLabelledNumbers,
  findNationalIds,
  findClearPhones,
  findCards,
];
const FIRST = [...findEvidentSecrets, findEmails, ...findLabelledSecrets];
const LAST = [findUnspacedNames, findNames];
const ALL: Finder[] = [...FIRST, ...WITH_DIGITS, findAddresses, findLikelyPhones, ...LAST];
const WITHOUT_DIGITS: Finder[] = [...FIRST, findAddresses, ...LAST];

/**
 * Finds personal data in `text`. The `cue` is whatever stands beside it: a label, an autocomplete attribute, a column
 * header or the line before. The findings are sorted and do not overlap. Pure, synchronous and linear in time.
 */
export function detect(text: string, cue = ''): Finding[] {
  let rest = plain(text);
  const found: Finding[][] = [];
  for (const find of /\d/.test(rest) ? ALL : WITHOUT_DIGITS) {
    const findings = find(rest, cue);
    if (findings.length === 0) continue;
    found.push(findings);
    rest = blank(rest, findings);
  }
  return found.flat().sort((a, b) => a.start - b.start);
}

/** Typographic spaces and hyphens, full-width forms and other scripts' digits as ASCII. No offset changes. */
function plain(text: string): string {
  if (!/[\xa0-\uffff]/.test(text)) return text;
  return text
    .replace(/[\xa0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/[\u2010-\u2012\u2212]|(?<=\d)\u2013(?=\d{1,4}\u2013)|(?<=\u2013\d{1,4})\u2013/g, '-')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

function blank(text: string, findings: Finding[]): string {
  const parts = findings.map(
    ({ start, end }, i) => text.slice(findings[i - 1]?.end ?? 0, start) + FOUND.repeat(end - start),
  );
  return parts.join('') + text.slice(findings.at(-1)?.end);
}
