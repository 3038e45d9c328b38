// The passwords that Chrome, Edge, Firefox and Safari export.
import { Failure } from '@standin/core/failure';
import { CsvError, parse, type Info } from 'csv-parse/sync';
import { hostOf } from '../store/formats.ts';
import { decodeText, leftOut, skipped, type Draft } from './draft.ts';

/** Firefox's notes to itself. */
const BOOKKEEPING = /^(http ?realm|form ?action ?origin|guid|time.+)$/;
const TAKEN = ['name', 'title', 'url', 'username', 'password', 'otpauth'];

/** The column of passwords is never the first, so what stands before its heading separates the columns. */
const PASSWORD_HEADING = /([,;\t])( *)"? *password *"? *(?=\1|$)/im;

export const hasPasswordColumn = (text: string): boolean => PASSWORD_HEADING.test(text);

function rowsOf(text: string): { record: string[]; info: Info }[] {
  try {
    const [, delimiter, padding] = PASSWORD_HEADING.exec(text) ?? [];
    const options = { delimiter, record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true, info: true };
    // A password may start with a space, unless the headings show that one follows every separator.
    return parse(text, { ...options, ltrim: Boolean(padding) }) as unknown as ReturnType<typeof rowsOf>;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // The parser's message quotes the file.
    throw new Failure(
      'bad_input',
      `Line ${error.lines} has a quotation mark out of place. Export the passwords again.`,
    );
  }
}

function draftOf(headings: string[], cells: string[], line: number): Draft {
  const cell = (heading: string) => cells[headings.indexOf(heading)] ?? '';
  const host = hostOf(cell('url').trim());
  // Safari adds the username to the title, and the names of entries are printed.
  const title = (cell('name') || cell('title')).replace(`(${cell('username').trim()})`, '').trim();
  const name = title || host || `Line ${line}`;
  // Chrome leaves out an empty note at the end of a row.
  if (cells.slice(headings.length).some(Boolean) || cells.length <= headings.indexOf('password'))
    return skipped(`Line ${line}`, `The heading has ${headings.length} columns, and this line has ${cells.length}.`);
  const unkept = headings.filter((heading, i) => cells[i] && !TAKEN.includes(heading) && !BOOKKEEPING.test(heading));
  return {
    kind: 'login',
    name,
    hint: cell('username'),
    fields: { hosts: host ?? '', username: cell('username'), password: cell('password'), totp: cell('otpauth') },
    notes: leftOut(unkept.map((heading) => heading || 'a column with no heading')),
  };
}

export function readPasswordsCsv(bytes: Buffer): Draft[] {
  const rows = rowsOf(decodeText(bytes)).filter(({ record }) => record.join('').trim());
  const headingsOf = (record: string[]) => record.map((cell) => cell.trim().toLowerCase());
  const at = rows.findIndex(({ record }) => headingsOf(record).includes('password'));
  const headings = headingsOf(rows[at]?.record ?? []);
  const unclear = ['url', 'username', 'password'].find(
    (wanted) => headings.filter((each) => each === wanted).length !== 1,
  );
  if (unclear)
    throw new Failure(
      'bad_input',
      `The file needs one column named "${unclear}". Export the passwords from the browser again.`,
    );
  return rows.slice(at + 1).map(({ record, info }) => draftOf(headings, record, info.lines));
}
