import { byPattern } from '../finding.ts';
import { labelAt, topicAt } from '../labels.ts';
import { digitsOf } from './checksums.ts';
import { isOrdinaryNumber } from './ordinary.ts';

// Numbers are judged by shape and label, not against numbering plans: a page seldom says which country a national
// number is in, nearly any digits are valid in some country, and a mistyped number is still someone's.

const EXTENSION = String.raw`(?: ?(?:x|ext\.?|extension) ?\d{1,6})?`;
const NORTH_AMERICAN = String.raw`(?:(?:\+|00)?1[ .-]?)?(?:\(\d{3}\) ?\d{3}[ .-]|\d{3}[.-]\d{3}[.-]|\d{3} \d{3}-)\d{4}`;
const INTERNATIONAL = String.raw`(?:\+|%2B|\(\+)[1-9](?:[ ().-]{0,3}\d){7,14}`;
const CLEAR = new RegExp(
  String.raw`(?<![\w+]|\d[.-])(?:${NORTH_AMERICAN}|${INTERNATIONAL})${EXTENSION}(?!\d|-\d)`,
  'g',
);

/** A form's example of the format. */
const isPlaceholder = (value: string) => /0{7}/.test(digitsOf(value));

export const findClearPhones = byPattern(CLEAR, (candidate) => {
  const { value, text, start, cue } = candidate;
  if (isPlaceholder(value)) return false;
  if (value.startsWith('+')) return !isOrdinaryNumber(candidate) && 'phone';
  return topicAt(text, start, cue) !== 'reference' && 'phone';
});

const GROUPS = new RegExp(
  String.raw`(?<![\w#/.-])(?:\(\d{1,5}\) ?-?)?\d+(?:(?:[ ./-]| [/-] | ?\(\d{1,5}\) ?)\d+){0,7}${EXTENSION}|(?<=[a-z]\.)\d[\d -]{5,16}\d`,
  'g',
);

/** A trunk prefix or an area code in brackets. */
const NATIONAL = /^0[1-9]\d{8,9}$|^00?[1-9]\d*[ ./-]|^(?:\d+ ?)?\(/;

const OTHER_GROUPS = Object.values({
  list: /(?:^|\D)\d(?:\D\d){2}(?:\D|$)|^0 \d |^[1-9]\d?(?: [1-9]\d?){4,}$/,
  thousands: /^[1-9]\d{0,2}(?:\.\d{3})+$/,
  version: /\.\d(?:\.|$)/,
  rangeOrRatio: /^\d+ - \d+$|\//,
  book: /^97[89]-|-\d$/,
  referenceWithYear: /^20[0-3]\d\D/,
});

/** Seven digits with no area code. Round ones are a range: "500-1000". */
const LOCAL = /^[2-9]\d\d[ -]\d{3}[1-9]$/;
const WORD_BEFORE = /\b(?:at|on|to|is|number|try|use):? $/i;

export const findLikelyPhones = byPattern(GROUPS, (candidate) => {
  const { value, text, start, end, cue } = candidate;
  const digits = digitsOf(value.replace(/[ex].*/, '')).length;
  if (digits < 6 || digits > 15 || isPlaceholder(value) || /^[\w@]|^[/-]\w/.test(text.slice(end, end + 2)))
    return false;
  const label = labelAt(text, start, cue);
  if (label?.topic === 'reference') return false;
  if (isOrdinaryNumber(candidate)) return false;
  if (label?.topic === 'phone' && (label.direct || digits >= 7)) return 'phone';
  if (NATIONAL.test(value)) return digits >= 8 && 'phone';

  const grouped = /\D/.test(value);
  if (OTHER_GROUPS.some((shape) => shape.test(value)) || digits > 12) return false;
  if (grouped && (digits >= 8 || LOCAL.test(value))) return 'phone';
  const isRound = grouped ? /0\D.*0$/.test(value) : value.endsWith('000');
  const inSentence = WORD_BEFORE.test(text.slice(Math.max(0, start - 9), start));
  return inSentence && !isRound && digits >= (grouped ? 7 : 8) && 'phone';
});
