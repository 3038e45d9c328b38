// `standin vault`. It never prints a value.
import { Failure, parseInput } from '@standin/core/failure';
import { Field, FieldChanges, ProfileName, valuesOf } from '@standin/core/profile';
import { dataHome } from '@standin/installers/paths';
import { chooseProfile, profileNamed, removeProfile, saveProfile } from '../store/profiles.ts';
import { Vault } from '../store/vault.ts';
import { createVault, openVault } from './open-vault.ts';
import { runningHost } from './reach.ts';
import { readSecret, report, say } from './terminal.ts';

type Options = { json?: boolean; profile?: string };

export async function init(): Promise<void> {
  const vault = new Vault(dataHome());
  const status = await vault.status();
  if (status.state !== 'missing')
    throw new Failure('bad_input', 'There is a vault already, and Standin never replaces one.');
  await createVault(vault, status.keyring);
}

export async function list(options: Options): Promise<void> {
  const data = await (await openVault()).readIfMade();
  const profiles =
    data?.profiles.map((profile) => ({ name: profile.name, fields: Object.keys(valuesOf(profile)) })) ?? [];
  const words = profiles.map(({ name, fields }) => `${name}: ${fields.join(', ') || 'empty'}`).join('\n');
  report(options, { profiles }, words || 'No profiles yet. Add one with `standin vault set firstName=… email=…`.');
}

/** Each pair is `field=value`. A lone `field` is read from a hidden prompt or from standard input. */
export async function set(pairs: string[], options: Options): Promise<void> {
  const entries: [Field, string][] = [];
  for (const pair of pairs) {
    const [name, ...value] = pair.split('=');
    const field = parseInput(Field, name);
    entries.push([field, value.length ? value.join('=') : await readSecret(field)]);
  }
  const fields = parseInput(FieldChanges, Object.fromEntries(entries));
  const wanted = options.profile === undefined ? undefined : parseInput(ProfileName, options.profile);
  const name = await (
    await openVault(true)
  ).update((data) => {
    const profile = wanted ? profileNamed(data, wanted) : data.profiles[0];
    const name = profile?.name ?? wanted ?? 'Personal';
    saveProfile(data, { id: profile?.id, name, fields });
    return name;
  });
  say(`Saved ${Object.keys(fields).join(', ')} in ${name}.`);
}

export async function remove(name: string): Promise<void> {
  await (
    await openVault()
  ).update((data) => removeProfile(data, chooseProfile(data, parseInput(ProfileName, name))?.id ?? ''));
  say(`Removed ${name}.`);
}

export async function unlock(): Promise<void> {
  const host = await runningHost();
  if (!host)
    throw new Failure(
      'host_missing',
      'No browser with Standin is open, so there is nothing to unlock. Open one first.',
    );
  await host.remote.unlockVault({
    secret: process.env.STANDIN_PASSPHRASE || (await readSecret("The vault's passphrase or recovery key")),
  });
  say('The vault is open until the browser closes.');
}
