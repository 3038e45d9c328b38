import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Decrypter, Encrypter, identityToRecipient } from 'age-encryption';

export async function encrypt(identity: string, content: string | Uint8Array): Promise<Uint8Array> {
  const encrypter = new Encrypter();
  encrypter.addRecipient(await identityToRecipient(identity));
  return encrypter.encrypt(content);
}

export function decryptBytes(identity: string, bytes: Uint8Array): Promise<Uint8Array> {
  const decrypter = new Decrypter();
  decrypter.addIdentity(identity);
  return decrypter.decrypt(bytes);
}

export const decrypt = async (identity: string, bytes: Uint8Array): Promise<string> =>
  new TextDecoder().decode(await decryptBytes(identity, bytes));

const WORKER = './passphrase-worker.js';

async function withPassphrase<T>(passphrase: string, job: object): Promise<T> {
  // One passphrase typed on two keyboards can differ in how its accents are composed.
  const workerData = { ...job, passphrase: passphrase.normalize() };
  const [result] = await once(new Worker(new URL(WORKER, import.meta.url), { workerData }), 'message');
  return result as T;
}

export const wrapIdentity = (identity: string, passphrase: string) =>
  withPassphrase<Uint8Array>(passphrase, { wrap: identity });

/** Rejects if the passphrase is wrong. */
export const unwrapIdentity = (wrapped: Uint8Array, passphrase: string) =>
  withPassphrase<string>(passphrase, { unwrap: wrapped });
