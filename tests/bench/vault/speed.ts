import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Encrypter } from 'age-encryption';
import { openLedger } from '../../../native-host/src/store/ledger.ts';
import { wrapIdentity } from '../../../native-host/src/store/passphrase.ts';
import { Vault } from '../../../native-host/src/store/vault.ts';
import { askLedger } from '../../../native-host/src/service/vault.ts';
import { PASSPHRASE } from './trials.ts';

export const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function scrypt() {
  const times = { library: [], native: [] };
  const library = new Encrypter();
  library.setPassphrase(PASSPHRASE);
  for (let round = 0; round < 5; round++) {
    times.library.push(await timed(() => library.encrypt('key')));
    times.native.push(await timed(() => wrapIdentity('key', PASSPHRASE)));
  }
  return { library: median(times.library), native: median(times.native) };
}

const KEYS = ['firstName', 'lastName', 'email', 'phone', 'street'];

/** Each task gives five values to one of 500 sites. */
export async function writeReleases(vault, releases) {
  const [identity, { profiles }] = [await vault.identity(), await vault.read()];
  for (let task = 0; task < releases / KEYS.length; task++) {
    const origin = `https://shop${task % 500}.example`;
    const shared = {
      time: new Date().toISOString(),
      site: { top: origin, frame: origin },
      owner: profiles[0]?.id,
      task: 'Fill the form',
    };
    await openLedger(vault.home, identity)(KEYS.map((key) => ({ ...shared, key, token: key, label: key })));
  }
}

export async function ledger(folder, releases) {
  const vault = new Vault(folder);
  await vault.create(PASSPHRASE);
  await writeReleases(vault, releases);
  let found;
  const ask = async () => (found = (await askLedger(vault, { value: 'phone' })).releases.length);
  const [first, again] = [await timed(ask), await timed(ask)];
  rmSync(join(folder, 'ledger', 'digest.age'));
  return { first, again, rebuilt: await timed(ask), found };
}
