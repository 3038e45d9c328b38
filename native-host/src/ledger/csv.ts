import { stringify } from 'csv-stringify/sync';
import type { Release } from './questions.ts';

/**
 * The library guards the start of a cell. A spreadsheet that splits at semicolons, as many in Europe do, also starts
 * one after each semicolon and line break, in quotes or not.
 */
const defused = (cell: string) =>
  cell
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/;(?=[ "]*[=+\-@＝＋－＠])/g, ";'");

/** With a byte order mark, without which Excel misreads UTF-8. What could pass for a formula gets a `'`. */
export const ledgerCsv = (releases: Release[]): string =>
  stringify(
    [
      ['time', 'site', 'frame', 'value', 'from', 'token', 'task'],
      ...releases.map(({ time, site, label, from, token, task }) =>
        [time, site.top, site.frame, label, from, token, task].map(defused),
      ),
    ],
    { bom: true, escape_formulas: true },
  );
