import { Decrypter, Encrypter, identityToRecipient, type Identity, type Recipient } from 'age-encryption';

export function encryptTo(recipients: (string | Recipient)[], content: string | Uint8Array): Promise<Uint8Array> {
  const encrypter = new Encrypter();
  for (const recipient of recipients) encrypter.addRecipient(recipient);
  return encrypter.encrypt(content);
}

export const encrypt = async (identity: string, content: string | Uint8Array): Promise<Uint8Array> =>
  encryptTo([await identityToRecipient(identity)], content);

/** Making one costs as much as opening a small file, so keep it for a run of files. */
export function decrypterFor(identity: string | Identity): Decrypter {
  const decrypter = new Decrypter();
  decrypter.addIdentity(identity);
  return decrypter;
}

export const decryptBytes = async (identity: string, bytes: Uint8Array): Promise<Uint8Array> =>
  decrypterFor(identity).decrypt(bytes);

export const decrypt = async (identity: string | Identity, bytes: Uint8Array): Promise<string> =>
  decrypterFor(identity).decrypt(bytes, 'text');
