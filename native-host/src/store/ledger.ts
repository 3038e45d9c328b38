import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { LedgerLine } from '@standin/core/protocol/vault';
import { z } from 'zod';
import { appendSealed, newLogName, readSealed } from './sealed-log.ts';

/** Resolves once the lines are on disk, which must be before the page gets the values. */
export type Ledger = (lines: LedgerLine[]) => Promise<void>;

const folderIn = (home: string) => join(home, 'ledger');

export function openLedger(home: string, identity: string): Ledger {
  const path = join(folderIn(home), newLogName());
  return (lines) => appendSealed(path, identity, lines);
}

/** Oldest first. */
export async function readLedger(home: string, identity: string): Promise<LedgerLine[]> {
  const names = (await readdir(folderIn(home)).catch(() => [])).filter((name) => name.endsWith('.log')).sort();
  const files = await Promise.all(names.map((name) => readSealed(join(folderIn(home), name), identity)));
  return z.array(LedgerLine).parse(files.flat(2));
}
