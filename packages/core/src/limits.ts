import { Failure } from './failure.ts';
import { MAX_FILE_BYTES } from './items.ts';

/** The files that a user hands to the vault. Each is checked by its size, before it is read. */
export const SIZE_LIMITS = {
  file: { bytes: MAX_FILE_BYTES, fix: 'Compress it, or choose a smaller one.' },
  import: { bytes: 10_000_000, fix: 'Export only the entries that you need, without photos.' },
  /** In base64 it must fit into one message from the browser. */
  backupOnPage: { bytes: 40_000_000, fix: 'Use `standin vault restore` for this one.' },
  backup: { bytes: 400_000_000, fix: 'No backup is that large; choose the file that `standin vault export` wrote.' },
} as const;
export type SizeLimit = keyof typeof SIZE_LIMITS;

/** Rounded up, so that a file just over a limit is not said to be at it. */
export const sizeInWords = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${Math.ceil(bytes / 1e5) / 10} MB`;

export function checkSize(size: number, limit: SizeLimit): void {
  const { bytes, fix } = SIZE_LIMITS[limit];
  if (size > bytes)
    throw new Failure('bad_input', `The file is ${sizeInWords(size)}, and the limit is ${sizeInWords(bytes)}. ${fix}`);
}
