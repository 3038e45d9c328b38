import { mkdir, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Failure } from '@standin/core/failure';
import { writeFile } from 'atomically';
import lockfile from 'proper-lockfile';

export const makeFolder = (path: string) => mkdir(path, { recursive: true, mode: 0o700 });

/** Undefined only if there is no such file. Any other error is thrown, so that it is never taken for "nothing stored". */
export const readIfPresent = (path: string): Promise<Buffer | undefined> =>
  readFile(path).catch((error: NodeJS.ErrnoException) => (error.code === 'ENOENT' ? undefined : Promise.reject(error)));

/** After a crash the file is whole, either old or new. */
export const writePrivately = (path: string, data: string | Uint8Array): Promise<void> =>
  writeFile(path, data, { mode: 0o600 });

/** Runs `work` while no other process may. `work` calls `stillHeld` just before it writes. */
export async function withLock<T>(path: string, work: (stillHeld: () => void) => Promise<T>): Promise<T> {
  await makeFolder(dirname(path));
  const busy = new Failure('busy', 'Another Standin is writing the same file. Nothing was changed; try again.');
  let lost = false;
  const release = await lockfile
    .lock(path, {
      realpath: false,
      retries: { retries: 300, minTimeout: 10, maxTimeout: 60, randomize: true },
      onCompromised: () => (lost = true),
    })
    .catch((error: NodeJS.ErrnoException) => Promise.reject(error.code === 'ELOCKED' ? busy : error));
  try {
    return await work(() => {
      if (lost) throw busy;
    });
  } finally {
    if (!lost) await release();
  }
}
