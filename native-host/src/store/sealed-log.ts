// A file that only grows. Each line is an age file in base64, so a crash can cut only the last.
import { appendFile, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { decrypt, encrypt } from './age.ts';
import { makeFolder } from './files.ts';

/** Resolves once the record is on disk. */
export async function appendSealed(path: string, identity: string, record: unknown): Promise<void> {
  const bytes = await encrypt(identity, JSON.stringify(record));
  await makeFolder(dirname(path));
  await appendFile(path, `${Buffer.from(bytes).toString('base64')}\n`, { mode: 0o600, flush: true });
}

export async function readSealed(path: string, identity: string): Promise<unknown[]> {
  const lines = (await readFile(path, 'utf8')).split('\n').slice(0, -1);
  return Promise.all(lines.map(async (line) => JSON.parse(await decrypt(identity, Buffer.from(line, 'base64')))));
}

/** A name that no other process or task takes, and that sorts by time. */
export const newLogName = (): string => `${new Date().toISOString().replaceAll(':', '')}-${process.pid}.log`;
