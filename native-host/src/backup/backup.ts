// A backup is one age file of JSON, encrypted to the vault's own key.
import { Failure, isFailure } from '@standin/core/failure';
import { LedgerLine } from '@standin/core/protocol/vault';
import { identityToRecipient, Stanza } from 'age-encryption';
import { z } from 'zod';
import { decrypt, decrypterFor, encryptTo } from '../store/age.ts';
import { readAttachment } from '../store/attachments.ts';
import { readLedger } from '../store/ledger.ts';
import { unwrapIdentity } from '../store/passphrase.ts';
import { VaultData } from '../store/vault-data.ts';
import { asRecoveryKey } from '../store/vault-key.ts';
import type { Vault } from '../store/vault.ts';

const Backup = z.object({
  standinBackup: z.literal(1),
  vault: VaultData,
  /** In base64, by the ids of their items. */
  files: z.record(z.string(), z.string()),
  ledger: z.array(LedgerLine),
});
export type Backup = z.infer<typeof Backup>;

/**
 * age allows no passphrase beside a recipient. So that the passphrase opens a backup too, its header carries the
 * vault's `key.age` in a stanza of this type, which other programs pass over.
 */
const KEY_STANZA = 'standin-key';

/** `damaged` names the files that could not be read. They do not keep the rest from being saved. */
export async function writeBackup(vault: Vault): Promise<{ bytes: Uint8Array; damaged: string[] }> {
  const [identity, data, wrapped] = [await vault.identity(), await vault.read(), await vault.keys.wrapped()];
  const backup: Backup = {
    standinBackup: 1,
    vault: data,
    files: {},
    ledger: (await readLedger(vault.home, identity)).lines,
  };
  const damaged: string[] = [];
  for (const { id, name } of data.items.filter(({ kind }) => kind === 'file'))
    await readAttachment(vault, id).then(
      (bytes) => (backup.files[id] = Buffer.from(bytes).toString('base64')),
      (error: unknown) => (isFailure(error, 'vault_unreadable') ? damaged.push(name) : Promise.reject(error)),
    );
  const carrier = { wrapFileKey: () => (wrapped ? [new Stanza([KEY_STANZA], wrapped)] : []) };
  return { bytes: await encryptTo([await identityToRecipient(identity), carrier], JSON.stringify(backup)), damaged };
}

const notABackup = () =>
  new Failure('bad_input', 'This is not a backup from Standin. Choose the file that `standin vault export` wrote.');

/** The stanzas of an age file. The library shows them only to an identity. */
async function headerOf(bytes: Uint8Array): Promise<Stanza[]> {
  let header: Stanza[] | undefined;
  await decrypt({ unwrapFileKey: (stanzas) => ((header = stanzas), null) }, bytes).catch(() => undefined);
  if (!header) throw notABackup();
  return header;
}

/** The identity that opens a backup: `own` if it does, or else the one that `secret` is or unwraps. */
async function keyTo(bytes: Uint8Array, own: string | undefined, secret: string | undefined): Promise<string> {
  const wrapped = (await headerOf(bytes)).find(({ args }) => args[0] === KEY_STANZA)?.body;
  const opens = async (identity: string) => decrypterFor(identity).decryptHeader(bytes);
  if (own && (await opens(own).catch(() => undefined))) return own;
  const given = secret && (asRecoveryKey(secret) ?? (wrapped && (await unwrapIdentity(wrapped, secret))));
  if (given && (await opens(given).catch(() => undefined))) return given;
  const needed = wrapped
    ? 'the passphrase that its vault had at the time, or its recovery key'
    : "its vault's recovery key";
  throw new Failure(
    'wrong_passphrase',
    `${secret ? 'That does not open the backup' : 'The backup is locked'}. Give ${needed}.`,
  );
}

export async function openBackup(bytes: Uint8Array, own: string | undefined, secret: string | undefined) {
  const identity = await keyTo(bytes, own, secret);
  const json: unknown = await decrypt(identity, bytes)
    .then(JSON.parse)
    .catch(() =>
      Promise.reject(new Failure('bad_input', 'The backup is damaged or cut short. Use another copy of it.')),
    );
  const { data: backup } = Backup.safeParse(json);
  if (backup) return { backup, identity };
  if (!z.object({ standinBackup: z.number() }).safeParse(json).success) throw notABackup();
  throw new Failure('bad_input', 'The backup was written by a newer Standin. Update Standin, then restore it.');
}
