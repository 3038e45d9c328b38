import { Failure, parseInput } from '@standin/core/failure';
import { eachMethod, type Remote } from '@standin/core/protocol/rpc';
import { vaultApi } from '@standin/core/protocol/vault';
import { dataHome } from '@standin/installers/paths';
import { Vault } from '../store/vault.ts';
import { canAsk, readSecret, say } from './terminal.ts';

export const ASK_SECRET = "The vault's passphrase or recovery key";

/** A terminal asks twice, since a slip would lock the user out. */
export async function readNewPassphrase(read = readSecret): Promise<string> {
  const passphrase = await read('A new passphrase');
  if (canAsk() && passphrase !== (await read('The same again')))
    throw new Failure('bad_input', 'The two passphrases differ. Nothing was changed; try again.');
  return passphrase;
}

/** Undefined if the keyring or STANDIN_PASSPHRASE will do. */
export async function passphraseForNewVault(vault: Vault): Promise<string | undefined> {
  if (process.env.STANDIN_PASSPHRASE || (await vault.keys.hasKeyring())) return undefined;
  if (canAsk()) return readNewPassphrase();
  throw new Failure(
    'bad_input',
    'This system has no keyring, so the vault needs a passphrase. Set STANDIN_PASSPHRASE, or run this in a terminal.',
  );
}

export async function createVault(vault: Vault): Promise<void> {
  const key = await vault.create(await passphraseForNewVault(vault));
  say(
    `Made a vault. This recovery key opens it if all else is lost. It is shown once, so keep it somewhere safe:\n${key}`,
  );
}

/** Unlocks a vault that exists, asking the user if need be. One that does not is left alone. */
export async function unlockIfMade(vault = new Vault(dataHome())): Promise<Vault> {
  if (!(await vault.exists())) return vault;
  const status = await vault.status();
  if (status.state === 'locked' && canAsk()) await vault.unlock(await readSecret(ASK_SECRET));
  else if ('problem' in status) throw new Failure(status.problem.code, status.problem.message);
  return vault;
}

/** The vault, unlocked if it exists and the user can be asked. It is made if `make` or STANDIN_PASSPHRASE says so. */
export async function openVault(make = false): Promise<Vault> {
  const vault = await unlockIfMade();
  if ((make || process.env.STANDIN_PASSPHRASE) && !(await vault.exists())) await createVault(vault);
  return vault;
}

/** What the options page calls in the host, called in this process and checked by the same schemas. */
export async function serviceOf(vault: Vault): Promise<Remote<typeof vaultApi>> {
  const handlers = (await import('../service/vault.ts')).vaultHandlers({ vault });
  return eachMethod(vaultApi, async (method, params) =>
    handlers[method](parseInput(vaultApi[method][0], params) as never),
  );
}
