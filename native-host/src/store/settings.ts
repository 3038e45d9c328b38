import { join } from 'node:path';
import { Failure, problemOf } from '@standin/core/failure';
import { DEFAULT_SETTINGS, Settings } from '@standin/core/settings';
import { readIfPresent, withLock, writePrivately } from './files.ts';

const pathIn = (home: string) => join(home, 'settings.json');

/** Settings hold nothing secret, so they can be read and changed while the vault is locked. */
export async function readSettings(home: string): Promise<Settings> {
  const bytes = await readIfPresent(pathIn(home));
  try {
    return Settings.loose().parse({ ...DEFAULT_SETTINGS, ...(bytes && JSON.parse(new TextDecoder().decode(bytes))) });
  } catch (error) {
    throw new Failure(
      'bad_input',
      `${pathIn(home)} cannot be read. Correct it, or delete it to start from the defaults. ${problemOf(error).message}`,
    );
  }
}

export const hasSettings = async (home: string): Promise<boolean> => Boolean(await readIfPresent(pathIn(home)));

export const saveSettings = (home: string, changes: Partial<Settings>): Promise<Settings> =>
  withLock(pathIn(home), async () => {
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    const settings = { ...(await readSettings(home)), ...Object.fromEntries(given) };
    await writePrivately(pathIn(home), JSON.stringify(settings, null, 2));
    return settings;
  });
