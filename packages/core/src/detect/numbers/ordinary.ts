import type { Candidate } from '../finding.ts';

const YEAR = String.raw`(?:1[6-9]|20)\d\d`;
const MONTH = String.raw`(?:0?[1-9]|1[0-2])`;
const DAY = String.raw`(?:0?[1-9]|[12]\d|3[01])`;

const SHAPE = new RegExp(
  [
    String.raw`^${YEAR}[-/. ]${MONTH}[-/. ]${DAY}\b`,
    String.raw`\b${DAY}[-/.]${DAY}[-/.]${YEAR}\b`,
    String.raw`^${DAY}[-/. ]${DAY}[-/. ](?:\d\d|${YEAR})$`,
    String.raw`^${YEAR}(?:[ /-]{1,3}${YEAR})+$`,
    String.raw`^(?!0\d\d)\d+\.\d+(?: ?- ?\d+\.\d+)?$`,
    String.raw`^\d{1,3}(?:[ .]\d{3})*[ .]000$`,
  ].join('|'),
);
const UNIT_BEFORE = /(?:[$€£¥₹]|\b(?:USD|EUR|GBP|CHF|Rs\.?)) ?[-+]?$|\d[,:]$/;
const UNIT_AFTER =
  /^(?:[,:]\d| ?(?:[$€£¥₹%°]|(?:USD|EUR|GBP|CHF|SEK|kr|Ft|[kcm]m|kg|[GM]?Hz|[KMG]B|px|mAh|bytes|views|results|people)\b|zł|Kč))/;

/** A date, a span of years or hours, an amount or a measure. */
export function isOrdinaryNumber({ value, text, start, end }: Candidate): boolean {
  return (
    SHAPE.test(value) ||
    UNIT_BEFORE.test(text.slice(Math.max(0, start - 6), start)) ||
    UNIT_AFTER.test(text.slice(end, end + 10))
  );
}
