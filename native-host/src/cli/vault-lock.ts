// `standin vault`: making it, locking it and its passphrase.
import { Failure } from '@standin/core/failure';
import { dataHome } from '@standin/installers/paths';
import { asRecoveryKey } from '../store/vault-key.ts';
import { Vault } from '../store/vault.ts';
import { ASK_SECRET, createVault, readNewPassphrase, serviceOf, unlockIfMade } from './open-vault.ts';
import { runningHost } from './reach.ts';
import { readSecret, say } from './terminal.ts';
import { secretReader } from './vault-input.ts';

export async function init(): Promise<void> {
  const vault = new Vault(dataHome());
  if (await vault.exists()) throw new Failure('bad_input', 'There is a vault already, and Standin never replaces one.');
  await createVault(vault);
}

export async function lock({ after }: { after?: number }): Promise<void> {
  if (after !== undefined) {
    await (await serviceOf(await unlockIfMade())).setLockAfter({ minutes: after });
    return say(after ? `The vault will lock after ${after} min without use.` : 'The vault will not lock by itself.');
  }
  await (await serviceOf(new Vault(dataHome()))).lockVault();
  say('The vault is locked in every browser.');
  if (process.env.STANDIN_PASSPHRASE)
    say('STANDIN_PASSPHRASE is set, so commands from this shell can still open it. Unset it to stop that.');
}

export async function unlock(): Promise<void> {
  const host = await runningHost();
  if (!host)
    throw new Failure(
      'host_missing',
      'No browser with Standin is open, so there is nothing to unlock. Open one first.',
    );
  await host.remote.unlockVault({ secret: process.env.STANDIN_PASSPHRASE || (await readSecret(ASK_SECRET)) });
  say('The vault is open until it is locked or the browser closes.');
}

async function replacePassphrase(vault: Vault, secret: string | undefined, read?: typeof readSecret): Promise<void> {
  // A wrong secret is refused before the user is made to think of a new one.
  const identity = await (secret ? vault.unlock(secret) : vault.identity());
  const passphrase = read && (await readNewPassphrase(read));
  await (await serviceOf(vault)).setPassphrase({ secret: secret && identity, passphrase });
  say(`${read ? 'The new passphrase is set' : 'The key is in the system keyring'}. The recovery key is as it was.`);
  if (process.env.STANDIN_PASSPHRASE && read && process.env.STANDIN_PASSPHRASE !== passphrase)
    say('STANDIN_PASSPHRASE no longer opens the vault. Change it too.');
}

export async function passphrase({ keyring }: { keyring?: boolean }): Promise<void> {
  const [vault, read] = [new Vault(dataHome()), secretReader()];
  const secret = (await vault.hasPassphrase()) ? process.env.STANDIN_PASSPHRASE || (await read(ASK_SECRET)) : undefined;
  await replacePassphrase(vault, secret, keyring ? undefined : read);
}

export async function recover(): Promise<void> {
  const read = secretReader();
  const key = asRecoveryKey(await read('The recovery key'));
  if (!key)
    throw new Failure('bad_input', 'That is not a recovery key. Give all 74 characters, from AGE-SECRET-KEY-1 on.');
  await replacePassphrase(new Vault(dataHome()), key, read);
}
