import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { serviceOf } from '../../native-host/src/cli/open-vault.ts';
import { Vault } from '../../native-host/src/store/vault.ts';

const none = () => Promise.reject(new Error('There is no keyring.'));
export const NO_KEYRING = { get: none, set: none, remove: none };

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'standin-vault-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A data folder and a keyring that last for one test. `open` stands for another process on the same computer. */
export async function scratchHome({ made = true } = {}) {
  const home = scratchFolder();
  const secrets = new Map();
  const keyring = {
    get: async (account) => secrets.get(account),
    set: async (account, secret) => void secrets.set(account, secret),
    remove: async (account) => void secrets.delete(account),
  };
  const open = (passphrase = '') => new Vault(home, keyring, passphrase);
  const vault = open();
  const key = made ? await vault.create() : undefined;
  return { home, secrets, open, vault, key, service: await serviceOf(vault) };
}
