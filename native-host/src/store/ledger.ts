// The logs are the record. Opening one line takes milliseconds, so what has been read is also kept in one digest,
// which is made again if it is lost.
import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LedgerLine } from '@standin/core/protocol/vault';
import { z } from 'zod';
import { decrypt, encrypt } from './age.ts';
import { namesIn, removeDrafts, withLock, writePrivately } from './files.ts';
import { appendSealed, newLogName, sealedReader } from './sealed-log.ts';

/** Resolves once the lines are on disk, which must be before the page gets the values. */
export type Ledger = (lines: LedgerLine[]) => Promise<void>;

/** For each log, what it held up to `end`. */
const Digest = z.record(z.string(), z.object({ lines: z.array(LedgerLine), damaged: z.int(), end: z.int() }));
type Digest = z.infer<typeof Digest>;

/** Writers bring the digest up to date about this often, so that a reader never has much to catch up on. */
const DIGEST_EVERY = 50;

const folderIn = (home: string) => join(home, 'ledger');
const digestIn = (home: string) => join(folderIn(home), 'digest.age');
const logsIn = async (home: string) => (await namesIn(folderIn(home))).filter((name) => name.endsWith('.log')).sort();

let digesting: Promise<unknown> | undefined;

export function openLedger(home: string, identity: string): Ledger {
  const path = join(folderIn(home), newLogName());
  // Most tasks write a line or two, so the count starts from the number of tasks.
  let count: number | undefined;
  return async (lines) => {
    await appendSealed(path, identity, lines);
    count = count === undefined ? (await logsIn(home)).length : count + 1;
    if (count % DIGEST_EVERY === 0)
      digesting ??= Promise.allSettled([readLedger(home, identity)]).then(() => (digesting = undefined));
  };
}

async function readDigest(home: string, identity: string): Promise<Digest> {
  try {
    return Digest.parse(JSON.parse(await decrypt(identity, await readFile(digestIn(home)))));
  } catch {
    return {};
  }
}

const writeDigest = (home: string, identity: string, digest: Digest): Promise<void> =>
  withLock(digestIn(home), async () => {
    await removeDrafts(folderIn(home));
    await writePrivately(digestIn(home), await encrypt(identity, JSON.stringify(digest)));
  });

/** Oldest first. `damaged` counts the records that could not be read. */
export async function readLedger(home: string, identity: string): Promise<{ lines: LedgerLine[]; damaged: number }> {
  const known = await readDigest(home, identity);
  const read = sealedReader(identity, z.array(LedgerLine));
  const digest: Digest = {};
  for (const name of await logsIn(home)) {
    const path = join(folderIn(home), name);
    const old = (digest[name] = known[name] ?? { lines: [], damaged: 0, end: 0 });
    if (statSync(path).size <= old.end) continue;
    const { records, damaged, end } = await read(path, old.end);
    digest[name] = { lines: old.lines.concat(records.flat()), damaged: old.damaged + damaged, end };
  }
  const changed = Object.keys({ ...known, ...digest }).some((name) => known[name]?.end !== digest[name]?.end);
  // The ledger can be read on a disk that cannot be written.
  if (changed) await writeDigest(home, identity, digest).catch(() => undefined);
  const logs = Object.values(digest);
  return {
    lines: logs.flatMap(({ lines }) => lines).sort((a, b) => Number(a.time > b.time) - Number(a.time < b.time)),
    damaged: logs.reduce((sum, { damaged }) => sum + damaged, 0),
  };
}
