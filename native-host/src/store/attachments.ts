// The bytes of the vault's files. Each is an age file of its own, so that a vault write stays small.
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { StoredFile } from '@standin/core/items';
import { decryptBytes, encrypt } from './age.ts';
import { makeFolder, writePrivately } from './files.ts';
import type { Vault } from './vault.ts';

const pathOf = ({ home }: Vault, id: string) => join(home, 'files', `${id}.age`);

export async function addAttachment(
  vault: Vault,
  about: Pick<StoredFile, 'name' | 'fileName' | 'type'>,
  bytes: Uint8Array,
): Promise<string> {
  const id = randomUUID();
  const sealed = await encrypt(await vault.identity(), bytes);
  await makeFolder(dirname(pathOf(vault, id)));
  await writePrivately(pathOf(vault, id), sealed);
  await vault.update((data) => data.items.push({ kind: 'file', id, ...about, size: bytes.length }));
  return id;
}

export const readAttachment = async (vault: Vault, id: string): Promise<Uint8Array> =>
  decryptBytes(await vault.identity(), await readFile(pathOf(vault, id)));
