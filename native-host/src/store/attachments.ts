// The bytes of the vault's files. Each is an age file of its own, so that a vault write stays small.
import { randomUUID } from 'node:crypto';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Failure } from '@standin/core/failure';
import { MAX_TOTAL_FILE_BYTES, type StoredFile } from '@standin/core/items';
import { checkSize, sizeInWords } from '@standin/core/limits';
import { decryptBytes, encrypt } from './age.ts';
import { rename } from './entries.ts';
import { makeFolder, removeDrafts, writePrivately } from './files.ts';
import type { Vault, VaultData } from './vault.ts';

const folderOf = ({ home }: Vault) => join(home, 'files');
/** An id may come from a backup, and must not lead out of the folder. */
const pathOf = (vault: Vault, id: string) => join(folderOf(vault), `${encodeURIComponent(id)}.age`);

export const discardAttachment = (vault: Vault, id: string): Promise<void> => rm(pathOf(vault, id), { force: true });

export const fileBytesOf = ({ items }: VaultData): number =>
  items.reduce((sum, item) => sum + (item.kind === 'file' ? item.size : 0), 0);

export type Attach = (id: string, bytes: Uint8Array) => Promise<void>;

/** `Vault.update` for a change that brings files. The bytes are on disk before the vault names them. */
export async function updateWithFiles<T>(
  vault: Vault,
  change: (data: VaultData, attach: Attach) => Promise<T>,
): Promise<T> {
  const identity = await vault.identity();
  const strangers: string[] = [];
  const changeAndCheck = async (data: VaultData) => {
    const known = new Set(data.items.map(({ id }) => id));
    await makeFolder(folderOf(vault));
    await removeDrafts(folderOf(vault));
    const result = await change(data, async (id, bytes) => {
      if (!known.has(id)) strangers.push(id);
      await writePrivately(pathOf(vault, id), await encrypt(identity, bytes));
    });
    if (fileBytesOf(data) > MAX_TOTAL_FILE_BYTES)
      throw new Failure(
        'bad_input',
        `The vault holds ${sizeInWords(MAX_TOTAL_FILE_BYTES)} of files at most. Remove some first.`,
      );
    return result;
  };
  return vault.update(changeAndCheck).catch(async (error: unknown) => {
    await Promise.all(strangers.map((id) => discardAttachment(vault, id)));
    throw error;
  });
}

export async function addAttachment(
  vault: Vault,
  { name, fileName, type }: Pick<StoredFile, 'name' | 'fileName' | 'type'>,
  bytes: Uint8Array,
): Promise<string> {
  checkSize(bytes.length, 'file');
  if (!bytes.length) throw new Failure('bad_input', 'The file is empty. Choose another.');
  const item: StoredFile = { kind: 'file', id: randomUUID(), name, fileName, type, size: bytes.length };
  await updateWithFiles(vault, async (data, attach) => {
    rename(data, item, name);
    data.items.push(item);
    await attach(item.id, bytes);
  });
  return item.id;
}

export async function readAttachment(vault: Vault, id: string): Promise<Uint8Array> {
  const identity = await vault.identity();
  try {
    return await decryptBytes(identity, await readFile(pathOf(vault, id)));
  } catch (cause) {
    const fix = 'Restore a backup, or remove the file from the vault and add it again.';
    throw new Failure('vault_unreadable', `${pathOf(vault, id)} is missing or damaged. ${fix}`, { cause });
  }
}
