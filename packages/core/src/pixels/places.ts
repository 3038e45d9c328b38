import { CLEAR_ENDINGS, COUNTED, LINKS, LOOSE_ENDINGS, OPENINGS, STATE_CODES } from '../detect/addresses/vocabulary.ts';
import { byPattern, type Candidate, type Finder, type Kind } from '../detect/finding.ts';
import { detect } from '../detect/index.ts';
import { topicAt } from '../detect/labels.ts';
import type { Token } from '../detect/words/tokens.ts';
import { Trait } from '../detect/words/traits.ts';
import { findLooseNames } from './nouns.ts';
import { isOrdinary, isLink, isStrange, LINKING, pattern, tokensOf, WORD } from './wording.ts';

const STREET = pattern(
  String.raw`(?<![\w$€£.,:/-])[A-Za-z]?\d{1,6}[A-Za-z]? (?:[NSEW]\.? )?${WORD}(?: ${LINKING}(?:[dl]['’])?${WORD}){0,3}`,
);
/** An American or a British postcode, in which digits and letters may have been mixed up, with its town. */
const LOCALITY = pattern(
  String.raw`(?:${WORD},? ){1,4}(?:[A-Z10][A-Z1l0] [\dO©]{5}(?:- ?\d{4})?|[A-Z]{1,2}[\dOIS][A-Z\d]? [\dOIS][A-Z\d]{2})\b`,
);
/** Most of Europe puts the number last. */
const STREET_THEN_NUMBER = pattern(
  String.raw`(?<!\S)${WORD}(?: ${LINKING}${WORD}){0,4},? \d{1,4}[a-z]?(?=$|[,.] | [-·|])`,
);
const CANADIAN_POSTCODE = /\b[A-Z][\dOISl][A-Z] [\dOISl][A-Z][\dOISl]\b/g;
const STATE_AND_ZIP = /\b[A-Z]{2},? \d{5}\b/g;
/** A whole line of capitalised words and numbers. */
const ADDRESS_LINE = pattern(String.raw`^\W{0,2}(?:[^\s\p{Ll}$€£]\S{0,30}(?: |$)){1,8}$`);

const endsIn = (cue: string, kind: Kind) =>
  detect(cue).some((found) => found.kind === kind && found.end >= cue.length - 1);

const endsStreet = ({ key }: Token) => CLEAR_ENDINGS.has(key) || LOOSE_ENDINGS.has(key.replace(/s$/, ''));

function isStreet({ value, start, text, cue }: Candidate): boolean {
  const words = tokensOf(value).slice(1);
  if (COUNTED.has(words[0]?.key ?? '') && !words.some(({ key }) => CLEAR_ENDINGS.has(key))) return false;
  if (words.some(isStrange) || topicAt(text, start, cue) === 'address') return true;
  if (/^(?:19|20)\d\d /.test(value)) return false;
  if (words.length < 2) return /^\d{4}/.test(value) && words.some((word) => word.has(Trait.given | Trait.place));
  if (words[0]?.key === 'the' || words.some(({ text }) => isLink(text)) || words.slice(1).some(endsStreet)) return true;
  return /^\d{3}/.test(value) || (start === 0 && (endsIn(cue, 'name') || findLooseNames(cue, '').length > 0));
}

function isStreetThenNumber({ value }: Candidate): boolean {
  const words = tokensOf(value).slice(0, -1);
  if (words.some(({ key }) => COUNTED.has(key)) || /(?:19|20)\d\d$/.test(value)) return false;
  return (
    words.length > 1 &&
    (LINKS.has(words[0]?.key ?? '') || words.some(({ key }) => OPENINGS.has(key)) || words.some(isStrange))
  );
}

const findStreets: Finder = (text, cue) => [
  ...byPattern(STREET, (candidate) => isStreet(candidate) && 'address')(text, cue),
  ...byPattern(STREET_THEN_NUMBER, (candidate) => isStreetThenNumber(candidate) && 'address')(text, cue),
];

/** A short line that opens with a number and a capital, under a label that asks for an address. */
const findLabelled: Finder = (text, cue) => {
  const topic = topicAt('', 0, cue);
  const isValue = (topic === 'address' || topic === 'postcode') && /^\d{4,6} \p{Lu}/u.test(text) && text.length < 50;
  return isValue ? [{ start: 0, end: text.length, kind: 'address' }] : [];
};

/** It stands under a street or an address label, and is neither another label, nor a recent date, nor plain words. */
function continuesAddress({ value, cue }: Candidate): boolean {
  const topic = topicAt('', 0, value);
  if ((topic && topic !== 'address') || /\b20[1-9]\d\b|ad+ress/i.test(value)) return false;
  const isUnderAddress = topicAt('', 0, cue) === 'address' || endsIn(cue, 'address') || findStreets(cue, '').length > 0;
  return isUnderAddress && (topic === 'address' || /\d/.test(value) || !tokensOf(value).every(isOrdinary));
}

/** The damaged end of a postcode, after a town or a street. */
const POSTCODE_END = /(?<=\S )(?=[A-Z]{0,2}\d)[A-Z\d]{2,5}$/g;

const FINDERS = [
  findStreets,
  findLabelled,
  byPattern(CANADIAN_POSTCODE, ({ value }) => /\d/.test(value) && 'address'),
  byPattern(LOCALITY, ({ value }) => /\d.*\d/.test(value) && 'address'),
  byPattern(STATE_AND_ZIP, ({ value }) => STATE_CODES.has(value.slice(0, 2).toLowerCase()) && 'address'),
  byPattern(
    POSTCODE_END,
    ({ text, start, cue }) =>
      (endsIn(text.slice(0, start - 1), 'address') || findStreets(cue, '').length > 0) && 'address',
  ),
  byPattern(ADDRESS_LINE, (candidate) => continuesAddress(candidate) && 'address'),
];

/** Addresses, on less evidence than `detect` asks for. The findings may overlap. */
export const findLooseAddresses: Finder = (text, cue) => FINDERS.flatMap((find) => find(text, cue));
