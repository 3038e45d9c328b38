// age's passphrase stanza (age-encryption.org/v1, "scrypt") on Node's scrypt. The library's own is slower and blocks
// the host while it runs.
import { createCipheriv, createDecipheriv, randomBytes, scrypt } from 'node:crypto';
import { Stanza, type Identity, type Recipient } from 'age-encryption';
import { decrypt, encryptTo } from './age.ts';

/** Powers of two: age's default, and the most that is worth waiting for. */
const [WORK, MAX_WORK] = [18, 20];
const CIPHER = 'chacha20-poly1305';
const NONCE = Buffer.alloc(12);
const TAG = { authTagLength: 16 };

function deriveKey(passphrase: string, salt: Buffer, work: number): Promise<Buffer> {
  const labelled = Buffer.concat([Buffer.from('age-encryption.org/v1/scrypt'), salt]);
  const cost = { N: 2 ** work, r: 8, p: 1, maxmem: 2 ** (MAX_WORK + 11) };
  return new Promise((resolve, reject) =>
    // One passphrase typed on two keyboards can differ in how its accents are composed.
    scrypt(passphrase.normalize(), labelled, 32, cost, (error, key) => (error ? reject(error) : resolve(key))),
  );
}

const recipientOf = (passphrase: string): Recipient => ({
  async wrapFileKey(fileKey) {
    const salt = randomBytes(16);
    const cipher = createCipheriv(CIPHER, await deriveKey(passphrase, salt, WORK), NONCE, TAG);
    const body = Buffer.concat([cipher.update(fileKey), cipher.final(), cipher.getAuthTag()]);
    return [new Stanza(['scrypt', salt.toString('base64').replaceAll('=', ''), String(WORK)], body)];
  },
});

const identityOf = (passphrase: string): Identity => ({
  async unwrapFileKey([stanza, ...others]) {
    const [type, salt = '', work] = stanza?.args ?? [];
    if (!stanza || others.length || type !== 'scrypt' || !(Number(work) <= MAX_WORK)) return null;
    const key = await deriveKey(passphrase, Buffer.from(salt, 'base64'), Number(work));
    const decipher = createDecipheriv(CIPHER, key, NONCE, TAG).setAuthTag(stanza.body.subarray(16));
    return Buffer.concat([decipher.update(stanza.body.subarray(0, 16)), decipher.final()]);
  },
});

export const wrapIdentity = (identity: string, passphrase: string): Promise<Uint8Array> =>
  encryptTo([recipientOf(passphrase)], identity);

/** Undefined if the passphrase is wrong. */
export const unwrapIdentity = (wrapped: Uint8Array, passphrase: string): Promise<string | undefined> =>
  decrypt(identityOf(passphrase), wrapped).catch(() => undefined);
