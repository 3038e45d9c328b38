import { Failure } from '@standin/core/failure';
import { dataHome } from '@standin/installers/paths';
import { Vault } from '../store/vault.ts';
import { canAsk, readSecret, say } from './terminal.ts';

/** Returns the recovery key, after showing it. */
export async function createVault(vault: Vault, keyring: boolean): Promise<string> {
  let passphrase: string | undefined;
  if (!keyring && !process.env.STANDIN_PASSPHRASE) {
    if (!canAsk())
      throw new Failure(
        'bad_input',
        'This system has no keyring, so the vault needs a passphrase. Set STANDIN_PASSPHRASE, or run this in a terminal.',
      );
    passphrase = await readSecret('A passphrase for the new vault');
    if (passphrase !== (await readSecret('The same again')))
      throw new Failure('bad_input', 'The two passphrases differ. Nothing was made; try again.');
  }
  const key = await vault.create(passphrase);
  say(
    `Made a vault. This recovery key opens it if all else is lost. It is shown once, so keep it somewhere safe:\n${key}`,
  );
  return key;
}

/** The vault, unlocked if it exists and the user can be asked. It is made if `make` or STANDIN_PASSPHRASE says so. */
export async function openVault(make = false): Promise<Vault> {
  const vault = new Vault(dataHome());
  if (!make && !process.env.STANDIN_PASSPHRASE && !(await vault.exists())) return vault;
  const status = await vault.status();
  if (status.state === 'missing') await createVault(vault, status.keyring);
  else if (status.state === 'locked' && canAsk())
    await vault.unlock(await readSecret("The vault's passphrase or recovery key"));
  else if (status.state !== 'open') throw new Failure(status.problem.code, status.problem.message);
  return vault;
}
