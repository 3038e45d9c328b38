import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Site } from '@standin/core/protocol/task';
import { Masked } from '@standin/core/text';
import { z } from 'zod';
import { appendSealed, newLogName, sealedReader } from './sealed-log.ts';

const Entry = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('start'), text: Masked }),
  /** On disk before the action runs. One with no `result` after it may or may not have happened. */
  z.object({ kind: z.literal('intent'), text: Masked, site: Site, released: z.array(z.string()) }),
  z.object({ kind: z.literal('result'), text: Masked, ok: z.boolean() }),
  z.object({ kind: z.literal('refusal'), text: Masked }),
  /** The gate caught a value that the masker let through. */
  z.object({ kind: z.literal('fault'), text: Masked }),
  z.object({ kind: z.literal('end'), text: Masked }),
]);
export type Entry = z.infer<typeof Entry>;

const Stamped = Entry.and(z.object({ time: z.iso.datetime() }));
export type Stamped = z.infer<typeof Stamped>;

export type Journal = (entry: Entry) => Promise<void>;

const folderIn = (home: string) => join(home, 'journal');

/** One file for a task, made at its first entry. */
export function openJournal(home: string, identity: string): Journal {
  const path = join(folderIn(home), newLogName());
  return (entry) => appendSealed(path, identity, { ...entry, time: new Date().toISOString() });
}

/** The entries of the latest `count` tasks, oldest first. */
export async function readJournals(home: string, identity: string, count: number): Promise<Stamped[][]> {
  const names = (await readdir(folderIn(home)).catch(() => []))
    .filter((name) => name.endsWith('.log'))
    .sort()
    .slice(-count);
  const read = sealedReader(identity, Stamped);
  return Promise.all(names.map(async (name) => (await read(join(folderIn(home), name))).records));
}
