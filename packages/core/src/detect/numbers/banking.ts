import { byPattern, matchesOf, type Finder } from '../finding.ts';
import { labelAt } from '../labels.ts';
import { digitsOf, passesIbanCheck, passesLuhn } from './checksums.ts';

const IBAN = /\b[a-z]{2}\d\d(?:[a-z\d]{11,30}|(?:[ -][a-z\d]{4}){2,7}(?:[ -][a-z\d]{1,3})?)\b/gi;
const SHORTEST_IBAN = 15;

/** A word that follows an IBAN reads as one more group, so groups are dropped from the end until the checksum holds. */
export const findIbans: Finder = (text) =>
  matchesOf(IBAN, text).flatMap(({ 0: value, index: start }) => {
    for (const groups = value.split(/[ -]/); groups.join('').length >= SHORTEST_IBAN; groups.pop()) {
      if (passesIbanCheck(groups.join(''))) return [{ start, end: start + groups.join(' ').length, kind: 'account' }];
    }
    // A misread or mistyped one still gives the account away.
    const [printed] = /^[A-Z]{2}\d\d(?: [A-Z\d]{4})(?: \d{4}){2,6}(?: \d{1,3})?/.exec(value) ?? [];
    return printed ? [{ start, end: start + printed.length, kind: 'account' }] : [];
  });

const CARD = /(?<!\w|\d[.-])(?:\d{12,19}|\d{4}[ .-](?:\d{6}[ .-]\d{4,5}|\d{4}[ .-]\d{4}[ .-]\d{3,4}))(?!\w|[.-]\d)/g;

/** The issuers' ranges, with the lengths in which they are met. Barcodes and order numbers mostly fall outside. */
const ISSUED = /^(?:[2-6]\d{15}|3\d{13,14}|(?:1800|2131)\d{11}|4\d{12}|[456]\d{18}|(?:5[06-8]|6[37]|06)\d{10})$/;

export const findCards = byPattern(CARD, ({ value, text, start, cue }) => {
  const digits = digitsOf(value);
  const label = labelAt(text, start, cue);
  if (label?.topic === 'card') return 'card';
  if (!ISSUED.test(digits)) return false;
  // One sign is enough, so that a misread digit does not uncover a card. Against a label, it takes both.
  const signs = Number(passesLuhn(digits)) + Number(value !== digits);
  return signs >= (label?.topic === 'reference' ? 2 : 1) && 'card';
});
