import { byPattern, type Candidate, type Finder, type Kind } from '../detect/finding.ts';
import { topicAt } from '../detect/labels.ts';
import { Tokens } from '../detect/words/tokens.ts';
import { Trait } from '../detect/words/traits.ts';

const pattern = (...parts: RegExp[]) => new RegExp(parts.map(({ source }) => source).join(''), 'g');

/** OCR puts spaces round dots and at signs, and takes an at sign for another symbol. */
const EMAIL = pattern(
  /(?<!\S)(?:\S{1,40}[a-z\d][._] (?=[a-z\d]))?[^\s@]{2,64}/,
  /(?:[@©®] ?| @ ?(?=\S{1,64}(?:[.,] ?[a-z]| com\b)))/,
  /[a-z]\S{1,64}(?: ?[.,]? ?(?:com|org|net)\b)?/,
);
/** Or it takes the at sign for a letter. */
const WEBMAIL = /(?<!\S)\S{4,64}(?:(?:g|hot|proton)ma[il1]{2}|yahoo|outlook|icloud)[.,]? ?co\S{0,6}/g;
/** An underscore is often read as a space. */
const BEFORE_EMAIL = /(?<!\S)<?[a-z][a-z\d.]{1,40}(?= [a-z\d][^\s@]{0,64}@)/g;
const IP_ADDRESS = /(?<![\w.])\d{1,3}(?:\. ?\d{1,3}){3}(?!\.?\d)/g;

/**
 * A group that holds a digit, any further such groups, and no sign of a price or a time at either end. O, I, l, S and B
 * stand for digits too often to rule letters out.
 */
const NUMBER = pattern(
  /(?<![\w$€£¥.,:/])/,
  /[+(]?(?=[A-Za-z]{0,5}\d)[A-Za-z\d]{1,34}/,
  /(?:[ .()-]{1,3}(?=[A-Z]{0,3}\d)[A-Za-z\d]{1,20}){0,16}/,
  /(?![\w%:/]|[.,]\d\d\b)/,
);
/** The start of a phone number whose rest has wrapped to the next row. */
const CUT_PHONE = /(?<!\S)(?:\+\d{1,3}(?: \(?\d{1,5}\)?){1,4}|\(\d{3}\) \d{3}-?)$/g;
const IBAN = /\b[A-Z]{2}[\dOISB]{2,3}(?: ?[A-Z\d\]|]{4}){2,7}(?: ?[A-Z\d]{1,4}\b)?/g;
const MACHINE_READABLE = /(?<!\S)\S{0,44}[A-Z\d][<«]{2}[A-Z\d<«]\S{0,44}/g;

const CARD_ENDING = /(?:[Ee]nding(?: in| with)? |[*•·xX]{3} ?)(\d{4})\b/g;
/** A key or token, or a piece that OCR has broken off one. */
const RANDOM = /(?<![\w@./-])[\w-]{16,200}/g;

/** A passport or membership number: a few capitals, then too many digits for a model's name. */
const SERIAL = /(?<![\w-])[A-Z]{1,3}-?\d{5,6}[A-Z]?(?![\w-])/g;
const HANDLE = /(?<!\S)@(?!(?:here|all|everyone|channel)\b)([A-Za-z][\w.]{1,30}\w)/g;

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|[o0]ct|nov|dec)[a-z]{0,6}';
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const DATE_FORMS = [
  String.raw`\d{4}[./-]\d\d?[./-]\d\d?`,
  String.raw`[\dO]\d?[./-] ?[\dO]\d?[./-] ?(?:\d\d){1,2}`,
  String.raw`(?:${DAY}[ ./-]{0,2}${MONTH}|${MONTH}[ .]{0,2}${DAY})[ ,./-]{0,2}\d{4}`,
  // As in a passport, with the month in two languages.
  String.raw`\d\d[ -]${MONTH}(?: ?/ ?[a-z]{3,4})?[ -](?:\d\d){1,2}(?![.,:]\d)`,
];
const DATE = new RegExp(String.raw`\b(?:${DATE_FORMS.join('|')})\b`, 'gi');
const OLD_YEAR = /(?<!\d)(?:19[2-9]|200)\d(?!\d)|^\w\w?[ ./-].+[ ./-][03-9]\d$/;
/** What is left of a date whose slashes were lost or read as digits. */
const SHORT_NUMBER = /(?<!\S)(?=(?:\S?\d){4})\S{4,12}/g;
const AMOUNT = /^(?:\d{1,3}(?:[ .]\d{3})*|\d+)\.\d\d$|^20\d\d-20\d\d$/;

const digitsIn = (text: string) => text.replace(/\D/g, '').length;

/** Numbers in even steps: an axis, a calendar, a row of page links. */
function isScale(numbers: string): boolean {
  const [first = NaN, second = NaN, ...rest] = numbers.split(' ').map(Number);
  return rest.length > 0 && first !== second && rest.every((value, i) => value === second + (i + 1) * (second - first));
}

function kindOfNumber({ value, text, start, cue }: Candidate): Kind | undefined {
  const topic = topicAt(text, start, cue);
  const digits = digitsIn(value.replace(DATE, ''));
  if (/^[+(]/.test(value) && digits >= 9) return 'phone';
  if (topic === 'reference' || AMOUNT.test(value) || isScale(value) || digits < 7) return undefined;
  if (topic === 'phone' || topic === 'card' || topic === 'account' || topic === 'id') return topic;
  return digits >= 14 && digits <= 19 ? 'card' : 'id';
}

/** A label is often the smallest print on a document and goes unread, so a date this old is taken without one. */
function kindOfDate({ value, text, start, cue }: Candidate): Kind | undefined {
  return topicAt(text, start, cue) === 'birthdate' || OLD_YEAR.test(value) ? 'birthdate' : undefined;
}

function mayOpenEmail(word: string): boolean {
  const token = new Tokens(word).at(0);
  return word.startsWith('<') || (!token.isFunctionWord && (token.has(Trait.given) || !token.has(Trait.word)));
}

const FINDERS = [
  byPattern(EMAIL, 'email'),
  byPattern(WEBMAIL, 'email'),
  byPattern(BEFORE_EMAIL, ({ value }) => mayOpenEmail(value) && 'email'),
  byPattern(IP_ADDRESS, ({ text, start, cue }) => topicAt(text, start, cue) !== 'reference' && 'ip'),
  byPattern(IBAN, ({ value }) => digitsIn(value) >= 8 && 'account'),
  byPattern(CUT_PHONE, 'phone'),
  byPattern(MACHINE_READABLE, 'id'),
  byPattern(SERIAL, ({ text, start, cue }) => topicAt(text, start, cue) !== 'reference' && 'id'),
  byPattern(HANDLE, 'name'),
  byPattern(CARD_ENDING, 'card'),
  byPattern(RANDOM, ({ value }) => (value.match(/[A-Za-z]\d/g)?.length ?? 0) >= 3 && 'secret'),
  byPattern(SHORT_NUMBER, ({ text, start, cue }) => topicAt(text, start, cue) === 'birthdate' && 'birthdate'),
  byPattern(DATE, kindOfDate),
  byPattern(NUMBER, kindOfNumber),
];

/** Emails, long numbers, keys and birth dates by their shape alone. The findings may overlap. */
export const findGarbled: Finder = (text, cue) => FINDERS.flatMap((find) => find(text, cue));
