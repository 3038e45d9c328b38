import { byPattern } from './finding.ts';
import { labelAt } from './labels.ts';

const DAY = String.raw`\d{1,2}(?:st|nd|rd|th|er|\.)?`;
const YEAR = String.raw`(?:19|20)\d\d`;
const ENGLISH_MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?`;
const ANY_MONTH = String.raw`[a-zà-ž]{3,12}\.?`;

const FORMS = [
  String.raw`\d{1,4} ?[-/.] ?\d{1,2} ?[-/.] ?\d{1,4}`,
  String.raw`\d\d \d\d ${YEAR}`,
  `${DAY}[ /-]?(?:of |de )?${ANY_MONTH},?[ /-]?(?:de )?${YEAR}`,
  String.raw`${DAY}[ -]?(?:of )?${ENGLISH_MONTH}(?:[ -]?\d\d)?`,
  `${ENGLISH_MONTH} (?:${DAY},? )?${YEAR}`,
  `${ENGLISH_MONTH} ${DAY}`,
  String.raw`\d{8}|\d{1,2}/\d{1,2}`,
];
const DATE = new RegExp(String.raw`\b(?:${FORMS.join('|')})\b`, 'gi');

/** Another date, the end of a sentence or a "birthday sale" comes between the label and this date. */
const OUT_OF_REACH = /\d(?:\d{3}|[-/.]\d\d)\D{0,40}$|[a-z]{4}[.!] [^.!]{0,40}$|birthday (?!is|was|falls)[a-z]/i;

/** A date is personal only where a label says that someone was born on it. */
export const findBirthdates = byPattern(DATE, ({ text, start, cue }) => {
  const label = labelAt(text, start, cue);
  if (label?.topic !== 'birthdate') return false;
  return (label.direct || !OUT_OF_REACH.test(text.slice(Math.max(0, start - 48), start))) && 'birthdate';
});
