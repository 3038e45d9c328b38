import { randomBytes } from 'node:crypto';
import { mkdir, open, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Failure } from '@standin/core/failure';
import stubborn from 'stubborn-fs';

const PATIENCE_MS = 15_000;

const FULL = 'The disk is full. Free some space';
const FORBIDDEN = 'You may not write there. Correct the permissions of the folder';
const WRITE_TROUBLES: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: 'Your disk quota is used up. Free some space',
  EFBIG: 'It would pass the limit on the size of a file. Raise that limit',
  EROFS: 'The disk is read-only. Mount it for writing',
  ENOENT: 'Its folder does not exist. Make the folder',
  EISDIR: 'It is a folder. Name a file',
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
};

/** Awaits a write to `path`, and words its failure if the user can mend the cause. */
export const writing = <T>(path: string, work: Promise<T>): Promise<T> =>
  work.catch((error: NodeJS.ErrnoException) => {
    const trouble = WRITE_TROUBLES[error.code ?? ''];
    if (!trouble) throw error;
    const message = `${path} could not be written, and what was stored is unharmed. ${trouble}, then try again.`;
    throw new Failure('write_failed', message, { cause: error });
  });

export const makeFolder = (path: string) => writing(path, mkdir(path, { recursive: true, mode: 0o700 }));

const unlessAbsent = (error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? undefined : Promise.reject(error));

/** Undefined only if there is no such file. Any other error is thrown, so that it is never taken for "nothing stored". */
export const readIfPresent = (path: string): Promise<Buffer | undefined> => readFile(path).catch(unlessAbsent);

export const namesIn = async (folder: string): Promise<string[]> => (await readdir(folder).catch(unlessAbsent)) ?? [];

/** A new name outlasts a power cut only once its folder is on disk. Not every system lets a folder be synced. */
export async function syncFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

async function replace(path: string, data: string | Uint8Array): Promise<void> {
  const draft = `${path}.tmp-${randomBytes(6).toString('hex')}`;
  try {
    await writeFile(draft, data, { mode: 0o600, flag: 'wx', flush: true });
    // Windows refuses while a reader or a virus scanner has the file open.
    await stubborn.retry.rename({ timeout: PATIENCE_MS })(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  await syncFolder(dirname(path));
}

/** After a crash or on a full disk the file is whole, either old or new. A link to it stays a link. */
export const writePrivately = async (path: string, data: string | Uint8Array): Promise<void> =>
  writing(path, replace(await realpath(path).catch(() => path), data));

/** Deletes what a killed `writePrivately` left of age files. The caller holds the lock of all who write them. */
export async function removeDrafts(folder: string): Promise<void> {
  for (const name of await namesIn(folder))
    if (/\.age\.tmp-\w+$/.test(name)) await rm(join(folder, name), { force: true });
}

/** Runs `work` while no other process may. The lock is the system's own, so it ends with a process that is killed. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const { tryLock, unlock } = await import('fs-native-extensions');
  await makeFolder(dirname(path));
  const file = await writing(path, open(`${path}.lock`, 'a+', 0o600));
  try {
    for (const start = performance.now(); !tryLock(file.fd); await delay(2 + Math.random() * 8))
      if (performance.now() - start > PATIENCE_MS)
        throw new Failure('busy', 'Another Standin is writing the same file. Nothing was changed; try again.');
    return await work().finally(() => unlock(file.fd));
  } finally {
    await file.close();
  }
}
