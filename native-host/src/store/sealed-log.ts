// A file that only grows. Each line is an age file in base64, so damage to one costs no other.
import { existsSync } from 'node:fs';
import { appendFile, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { decrypterFor, encrypt } from './age.ts';
import { makeFolder, syncFolder, writing } from './files.ts';

/** Resolves once the record is on disk. */
export async function appendSealed(path: string, identity: string, record: unknown): Promise<void> {
  const line = Buffer.from(await encrypt(identity, JSON.stringify(record))).toString('base64');
  const isNew = !existsSync(path);
  if (isNew) await makeFolder(dirname(path));
  // The first break ends a line that a full disk may have cut.
  await writing(path, appendFile(path, `\n${line}\n`, { mode: 0o600, flush: true }));
  if (isNew) await syncFolder(dirname(path));
}

export interface Sealed<T> {
  records: T[];
  /** How many lines could not be read. */
  damaged: number;
  /** Where the last whole line ends. What follows was never finished, or is being written now. */
  end: number;
}

/** Returns a function that reads a log from an offset on. */
export function sealedReader<T>(identity: string, schema: z.ZodType<T>) {
  const decrypter = decrypterFor(identity);
  const open = async (line: string) =>
    schema.parse(JSON.parse(await decrypter.decrypt(Buffer.from(line, 'base64'), 'text')));
  return async (path: string, from = 0): Promise<Sealed<T>> => {
    const text = await readFile(path, 'latin1');
    const sealed: Sealed<T> = { records: [], damaged: 0, end: text.lastIndexOf('\n') + 1 };
    for (const line of text.slice(from, sealed.end).split('\n').filter(Boolean))
      await open(line).then(
        (record) => sealed.records.push(record),
        () => sealed.damaged++,
      );
    return sealed;
  };
}

/** A name that no other process takes, and that sorts by time. */
export const newLogName = (): string => `${new Date().toISOString().replaceAll(':', '')}-${process.pid}.log`;
