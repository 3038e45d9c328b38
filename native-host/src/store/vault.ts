import { statSync } from 'node:fs';
import { appendFile, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { Failure, isFailure, problemOf } from '@standin/core/failure';
import type { VaultStatus } from '@standin/core/protocol/vault';
import { generateX25519Identity } from 'age-encryption';
import { decrypt, encrypt } from './age.ts';
import { readIfPresent, removeDrafts, withLock, writePrivately, writing } from './files.ts';
import { systemKeyring, type Keyring } from './keyring.ts';
import { emptyVault, VaultData } from './vault-data.ts';
import { asRecoveryKey, KeyStore } from './vault-key.ts';

export { emptyVault, type VaultData };

const writtenAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs;

/** The encrypted store of profiles and credentials. It is encrypted to one age identity, which is also the recovery key. */
export class Vault {
  readonly keys: KeyStore;
  /** When this process last needed the key. */
  usedAt = Date.now();
  /** How often this process has forgotten the key. */
  closings = 0;
  /** The time of the file `locked` is that of the last lock by hand, in any process. */
  readonly #paths: Record<'data' | 'previous' | 'locked', string>;
  #identity: string | undefined;
  #lockedAt: number | undefined;

  constructor(
    readonly home: string,
    keyring: Keyring = systemKeyring,
    private passphrase = process.env.STANDIN_PASSPHRASE,
  ) {
    const path = (name: string) => join(home, name);
    this.keys = new KeyStore(home, keyring);
    this.#paths = { data: path('vault.age'), previous: path('vault.previous.age'), locked: path('locked') };
    this.#lockedAt = writtenAt(this.#paths.locked);
  }

  async status(): Promise<VaultStatus> {
    try {
      const profiles = (await this.read()).profiles.map(({ id, name }) => ({ id, name }));
      return { state: 'open', profiles, hasPassphrase: await this.hasPassphrase() };
    } catch (error) {
      if (isFailure(error, 'vault_missing')) return { state: 'missing', keyring: await this.keys.hasKeyring() };
      const locked = isFailure(error, 'vault_locked') || isFailure(error, 'wrong_passphrase');
      return { state: locked ? 'locked' : 'unreadable', problem: problemOf(error) };
    }
  }

  /** Returns the recovery key. With no passphrase, the key goes to the keyring. A backup brings its own `identity`. */
  async create(passphrase = this.passphrase, identity?: string): Promise<string> {
    const key = identity ?? (await generateX25519Identity());
    const keepKey = await this.keys.prepare(key, passphrase);
    await withLock(this.#paths.data, async () => {
      if (await this.exists())
        throw new Failure('bad_input', 'There is a vault already, and Standin never replaces one.');
      await keepKey();
      // Written last: until this file exists there is no vault, and a crash has lost nothing.
      await writePrivately(this.#paths.data, await encrypt(key, JSON.stringify(emptyVault())));
    });
    return this.#hold(key);
  }

  async exists(): Promise<boolean> {
    return (this.writtenAt() ?? writtenAt(this.#paths.previous)) !== undefined;
  }

  writtenAt(): number | undefined {
    return writtenAt(this.#paths.data);
  }

  async hasPassphrase(): Promise<boolean> {
    return Boolean(await this.keys.wrapped());
  }

  /** `secret` is the passphrase or the recovery key. Returns the identity. */
  async unlock(secret: string): Promise<string> {
    return this.#hold(await this.#identityFrom(secret));
  }

  /** Without `passphrase`, the key moves to the keyring. An open window is not enough to replace a passphrase. */
  async setPassphrase(secret: string | undefined, passphrase: string | undefined): Promise<void> {
    if (!secret && (await this.hasPassphrase()))
      throw new Failure('wrong_passphrase', 'Give the present passphrase, or the recovery key.');
    const identity = await (secret ? this.#identityFrom(secret) : this.identity());
    await withLock(this.#paths.data, await this.keys.prepare(identity, passphrase));
    // Only now, or a page would leave its form for the open vault before it could show a failure.
    this.#hold(identity);
    if (passphrase) await this.keys.leaveKeyring(identity);
  }

  /** Makes every process forget the key. */
  async lock(): Promise<void> {
    await this.requireLockable();
    this.forget();
    const { locked } = this.#paths;
    // An empty file and its time need no room on a full disk.
    await writing(locked, appendFile(locked, '', { mode: 0o600 }));
    await writing(locked, utimes(locked, new Date(), new Date()));
  }

  async requireLockable(): Promise<void> {
    await this.#bytes();
    if (await this.hasPassphrase()) return;
    const fix = 'Set a passphrase first, on the options page or with `standin vault passphrase`.';
    throw new Failure('bad_input', `The system keyring opens this vault unasked, so a lock would not hold. ${fix}`);
  }

  /** Locks it in this process. STANDIN_PASSPHRASE is forgotten too, or the next call would undo the lock. */
  forget(): void {
    if (this.#identity) this.closings++;
    this.#identity = this.passphrase = undefined;
  }

  /** Whether this process has the key now. It does not count as a use. */
  isOpen(): boolean {
    this.#heedLock();
    return Boolean(this.#identity);
  }

  /** The key to the vault and to all that is stored like it. Throws `vault_missing` or `vault_locked`. */
  async identity(): Promise<string> {
    this.usedAt = Date.now();
    if (this.isOpen() && this.#identity) return this.#identity;
    await this.#bytes();
    const hasPassphrase = await this.hasPassphrase();
    if (hasPassphrase && this.passphrase) return this.unlock(this.passphrase);
    const kept = !hasPassphrase && (await this.keys.fromKeyring());
    if (kept) return this.#hold(kept);
    const fix = hasPassphrase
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
  async update<T>(change: (data: VaultData) => T | Promise<T>): Promise<T> {
    const identity = await this.identity();
    return withLock(this.#paths.data, async () => {
      await removeDrafts(this.home);
      const before = await this.#bytes();
      const data = await this.#open(identity, before);
      const unchanged = JSON.stringify(data);
      const result = await change(data);
      if (JSON.stringify(data) === unchanged) return result;
      const after = await encrypt(identity, JSON.stringify(VaultData.parse(data)));
      await writePrivately(this.#paths.previous, before);
      await writePrivately(this.#paths.data, after);
      return result;
    });
  }

  async #identityFrom(secret: string): Promise<string> {
    const bytes = await this.#bytes();
    const key = asRecoveryKey(secret);
    if (!key) return this.keys.fromPassphrase(secret);
    // A damaged vault must not make its own key look wrong, nor must the loss of the key's files.
    if (!(await this.keys.isOwn(key)))
      await decrypt(key, bytes).catch(() => {
        throw new Failure('wrong_passphrase', 'That recovery key does not open the vault. Try again.');
      });
    return key;
  }

  #heedLock(): void {
    const lockedAt = writtenAt(this.#paths.locked);
    if (lockedAt !== this.#lockedAt) this.forget();
    this.#lockedAt = lockedAt;
  }

  #hold(identity: string): string {
    this.#heedLock();
    this.usedAt = Date.now();
    return (this.#identity = identity);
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
    const fix = `Copy ${previous} over it, or move the folder aside and run \`standin vault restore\` on a backup.`;
    return new Failure('vault_unreadable', `${data} ${how}, and Standin has changed nothing. ${fix}`);
  }
}
