import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Failure, parseInput } from '@standin/core/failure';
import { Passphrase } from '@standin/core/protocol/vault';
import { identityToRecipient } from 'age-encryption';
import { readIfPresent, writePrivately } from './files.ts';
import type { Keyring } from './keyring.ts';
import { unwrapIdentity, wrapIdentity } from './passphrase.ts';

/** The identity that `secret` spells, if it is a recovery key and not a passphrase. */
export const asRecoveryKey = (secret: string): string | undefined =>
  /^AGE-SECRET-KEY-1[0-9A-Z]{58}$/.exec(secret.trim().toUpperCase())?.[0];

/** Where a vault's identity is kept: behind a passphrase in a file, or else in the system's keyring. */
export class KeyStore {
  readonly #wrappedPath: string;
  readonly #recipientPath: string;

  constructor(
    home: string,
    private readonly keyring: Keyring,
  ) {
    this.#wrappedPath = join(home, 'key.age');
    this.#recipientPath = join(home, 'recipient.txt');
  }

  /** The identity behind its passphrase, if the vault has one. */
  wrapped(): Promise<Buffer | undefined> {
    return readIfPresent(this.#wrappedPath);
  }

  hasKeyring(): Promise<boolean> {
    return this.keyring.get('probe').then(
      () => true,
      () => false,
    );
  }

  async fromKeyring(): Promise<string | undefined> {
    const recipient = await this.#recipient();
    return recipient ? this.keyring.get(recipient).catch(() => undefined) : undefined;
  }

  async fromPassphrase(passphrase: string): Promise<string> {
    const wrapped = await this.wrapped();
    const identity = wrapped && (await unwrapIdentity(wrapped, passphrase));
    if (identity) return identity;
    throw new Failure(
      'wrong_passphrase',
      wrapped
        ? 'That passphrase does not open the vault. Try again, or give the recovery key.'
        : 'This vault has no passphrase. Unlock the system keyring, or give the recovery key.',
    );
  }

  async isOwn(identity: string): Promise<boolean> {
    return (await identityToRecipient(identity).catch(() => null)) === (await this.#recipient());
  }

  /**
   * Does the slow part of putting `identity` behind `passphrase`, or with none into the keyring. The function that it
   * returns does the rest, and is for calling under the vault's lock. The old place is emptied last.
   */
  async prepare(identity: string, passphrase: string | undefined): Promise<() => Promise<void>> {
    if (passphrase && asRecoveryKey(passphrase))
      throw new Failure('bad_input', 'That is a recovery key. Choose a passphrase of your own.');
    const recipient = await identityToRecipient(identity);
    const wrapped = passphrase && (await wrapIdentity(identity, parseInput(Passphrase, passphrase)));
    return async () => {
      if (!wrapped) await this.#intoKeyring(recipient, identity);
      await writePrivately(this.#recipientPath, recipient);
      if (!wrapped) return rm(this.#wrappedPath, { force: true });
      await writePrivately(this.#wrappedPath, wrapped);
    };
  }

  /** While the keyring has the key, a passphrase would protect nothing. */
  async leaveKeyring(identity: string): Promise<void> {
    if (!(await this.fromKeyring())) return;
    await this.keyring.remove(await identityToRecipient(identity)).catch(() => {
      const fix = 'Delete its entry "standin" yourself.';
      throw new Failure('write_failed', `The passphrase is set, but the system keyring still has the key. ${fix}`);
    });
  }

  async #intoKeyring(recipient: string, identity: string): Promise<void> {
    await this.keyring.set(recipient, identity).catch(() => {
      throw new Failure('bad_input', 'This system has no keyring that Standin can use. Give a passphrase.');
    });
  }

  async #recipient(): Promise<string | undefined> {
    return (await readIfPresent(this.#recipientPath))?.toString();
  }
}
