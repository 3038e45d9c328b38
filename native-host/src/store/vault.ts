import { join } from 'node:path';
import { Failure, isFailure, parseInput, problemOf } from '@standin/core/failure';
import { VaultItem } from '@standin/core/items';
import { Profile, WordLists } from '@standin/core/profile';
import { Grant, Passphrase, type VaultStatus } from '@standin/core/protocol/vault';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import { z } from 'zod';
import { decrypt, encrypt, unwrapIdentity, wrapIdentity } from './age.ts';
import { readIfPresent, withLock, writePrivately } from './files.ts';
import { systemKeyring, type Keyring } from './keyring.ts';

const VaultData = z.looseObject({
  version: z.literal(1),
  profiles: z.array(Profile),
  items: z.array(VaultItem),
  grants: z.array(Grant),
  words: WordLists,
  /** By the origin of the server, so that a key is never sent to another. */
  apiKeys: z.record(z.string(), z.string()),
});
export type VaultData = z.infer<typeof VaultData>;

export const emptyVault = (): VaultData => ({
  version: 1,
  profiles: [],
  items: [],
  grants: [],
  words: { always: [], never: [] },
  apiKeys: {},
});

const RECOVERY_KEY = /^AGE-SECRET-KEY-1[0-9A-Z]{58}$/i;

/**
 * The encrypted store of profiles and credentials. It is encrypted to one age identity, which is also the recovery
 * key, and which is kept in the system's keyring or wrapped in a passphrase.
 */
export class Vault {
  readonly #paths: Record<'data' | 'previous' | 'wrappedKey' | 'recipient', string>;
  #identity: string | undefined;

  constructor(
    readonly home: string,
    private readonly keyring: Keyring = systemKeyring,
    private passphrase = process.env.STANDIN_PASSPHRASE,
  ) {
    const path = (name: string) => join(home, name);
    this.#paths = {
      data: path('vault.age'),
      previous: path('vault.previous.age'),
      wrappedKey: path('key.age'),
      recipient: path('recipient.txt'),
    };
  }

  async status(): Promise<VaultStatus> {
    try {
      const { profiles } = await this.read();
      return { state: 'open', profiles: profiles.map(({ id, name }) => ({ id, name })) };
    } catch (error) {
      if (isFailure(error, 'vault_missing'))
        return {
          state: 'missing',
          keyring: await this.keyring.get('probe').then(
            () => true,
            () => false,
          ),
        };
      const locked = isFailure(error, 'vault_locked') || isFailure(error, 'wrong_passphrase');
      return { state: locked ? 'locked' : 'unreadable', problem: problemOf(error) };
    }
  }

  /** Returns the recovery key. With no passphrase, the key goes to the keyring. */
  async create(passphrase = this.passphrase): Promise<string> {
    const identity = await generateX25519Identity();
    const recipient = await identityToRecipient(identity);
    const wrapped = passphrase ? await wrapIdentity(identity, parseInput(Passphrase, passphrase)) : undefined;
    await withLock(this.#paths.data, async () => {
      if (await this.exists())
        throw new Failure('bad_input', 'There is a vault already, and Standin never replaces one.');
      if (wrapped) await writePrivately(this.#paths.wrappedKey, wrapped);
      else
        await this.keyring
          .set(recipient, identity)
          .catch(() =>
            Promise.reject(
              new Failure('bad_input', 'This system has no keyring that Standin can use. Give a passphrase.'),
            ),
          );
      await writePrivately(this.#paths.recipient, recipient);
      // Written last: until this file exists there is no vault, and a crash has lost nothing.
      await writePrivately(this.#paths.data, await encrypt(identity, JSON.stringify(emptyVault())));
    });
    return (this.#identity = identity);
  }

  async exists(): Promise<boolean> {
    return Boolean((await readIfPresent(this.#paths.data)) ?? (await readIfPresent(this.#paths.previous)));
  }

  /** `secret` is the passphrase or the recovery key. Returns the identity. */
  async unlock(secret: string): Promise<string> {
    const wrong = (what: string) =>
      new Failure(
        'wrong_passphrase',
        `That ${what} does not open the vault. Try again${what === 'passphrase' ? ', or give the recovery key' : ''}.`,
      );
    if (RECOVERY_KEY.test(secret.trim())) {
      const identity = secret.trim().toUpperCase();
      const bytes = await this.#bytes();
      const [own, stored] = [
        await identityToRecipient(identity).catch(() => undefined),
        await readIfPresent(this.#paths.recipient),
      ];
      if (!own || own !== stored?.toString())
        await decrypt(identity, bytes).catch(() => Promise.reject(wrong('recovery key')));
      return (this.#identity = identity);
    }
    const wrapped = await readIfPresent(this.#paths.wrappedKey);
    if (!wrapped)
      throw new Failure(
        'wrong_passphrase',
        'This vault has no passphrase. Unlock the system keyring, or give the recovery key.',
      );
    return (this.#identity = await unwrapIdentity(wrapped, secret).catch<never>(() =>
      Promise.reject(wrong('passphrase')),
    ));
  }

  /** The key to the vault and to all that is stored like it. Throws `vault_missing` or `vault_locked`. */
  async identity(): Promise<string> {
    if (this.#identity) return this.#identity;
    await this.#bytes();
    const wrapped = await readIfPresent(this.#paths.wrappedKey);
    if (wrapped && this.passphrase) return this.unlock(this.passphrase);
    const recipient = (await readIfPresent(this.#paths.recipient))?.toString();
    const kept = !wrapped && recipient && (await this.keyring.get(recipient).catch(() => undefined));
    if (kept) return (this.#identity = kept);
    const fix = wrapped
      ? 'Enter its passphrase in the popup, run `standin vault unlock`, or set STANDIN_PASSPHRASE.'
      : 'Unlock the system keyring, or enter the recovery key.';
    throw new Failure('vault_locked', `The vault is locked. ${fix}`);
  }

  async read(): Promise<VaultData> {
    return this.#open(await this.identity(), await this.#bytes());
  }

  /** Undefined if there is no vault yet. A locked or damaged one still throws. */
  async readIfMade(): Promise<VaultData | undefined> {
    return (await this.exists()) ? this.read() : undefined;
  }

  /** Applies `change` to what is stored now, which another host may have written a moment ago. */
  async update<T>(change: (data: VaultData) => T): Promise<T> {
    const identity = await this.identity();
    return withLock(this.#paths.data, async (stillHeld) => {
      const before = await this.#bytes();
      const data = await this.#open(identity, before);
      const result = change(data);
      const after = await encrypt(identity, JSON.stringify(VaultData.parse(data)));
      stillHeld();
      await writePrivately(this.#paths.previous, before);
      await writePrivately(this.#paths.data, after);
      return result;
    });
  }

  async #bytes(): Promise<Buffer> {
    const bytes = await readIfPresent(this.#paths.data);
    if (bytes) return bytes;
    if (await this.exists()) throw this.#unreadable('is missing');
    throw new Failure(
      'vault_missing',
      "There is no vault yet. Make one on Standin's options page, or run `standin vault init`.",
    );
  }

  async #open(identity: string, bytes: Buffer): Promise<VaultData> {
    const json = await decrypt(identity, bytes)
      .then(JSON.parse)
      .catch(() => Promise.reject(this.#unreadable('is damaged')));
    const { data } = VaultData.safeParse(json);
    if (!data)
      throw new Failure(
        'vault_unreadable',
        'The vault was written by a newer Standin and has been left as it is. Update Standin.',
      );
    return data;
  }

  #unreadable(how: string): Failure {
    const { data, previous } = this.#paths;
    return new Failure(
      'vault_unreadable',
      `${data} ${how}, and Standin has changed nothing. Copy ${previous} or a backup over it.`,
    );
  }
}
