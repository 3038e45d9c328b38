import { byPattern } from '../finding.ts';
import { labelAt } from '../labels.ts';
import { digitsOf } from './checksums.ts';
import { isOrdinaryNumber } from './ordinary.ts';

/** Groups of letters and digits. After a space, only a group that opens with a digit goes on. */
const CODE =
  /(?<![\w+])(?:[A-Z]{1,4}-|[A-Z]{2} (?=\d\d \d\d \d\d [A-D]))?[A-Za-z]{0,12}\d[A-Za-z\d]{0,33}(?:[./-][A-Z\d]{1,20}| \d[A-Z\d]{0,19}){0,8}(?:(?<= \d\d) [A-D]\b)?/g;

/** Numbers with no shape of their own, known only by what they are called. */
export const findLabelledNumbers = byPattern(CODE, (candidate) => {
  const { value, text, start, cue } = candidate;
  const digits = digitsOf(value).length;
  if (digits < 3) return false;
  const label = labelAt(text, start, cue);
  if (!label || isOrdinaryNumber(candidate)) return false;
  switch (label.topic) {
    case 'pin':
      return label.direct && /^\d{3,8}$|^\d{3}[ -]\d{3}$/.test(value) && 'secret';
    case 'id':
      return digits >= (label.direct ? 4 : 6) && value.length >= 6 && 'id';
    case 'account':
      return digits >= (label.direct ? 6 : 8) && (label.direct || !/\D/.test(value)) && 'account';
    case 'card':
      return label.direct && digits >= 12 && digits <= 19 && 'card';
    default:
      return false;
  }
});
