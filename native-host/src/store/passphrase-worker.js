// age's scrypt blocks its thread for about a second, so it gets one of its own.
import { parentPort, workerData } from 'node:worker_threads';
import { Decrypter, Encrypter } from 'age-encryption';

/** @type {{ passphrase: string, wrap?: string, unwrap?: Uint8Array }} */
const { passphrase, wrap, unwrap } = workerData;

if (unwrap) {
  const decrypter = new Decrypter();
  decrypter.addPassphrase(passphrase);
  parentPort?.postMessage(await decrypter.decrypt(unwrap, 'text'));
} else {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(passphrase);
  parentPort?.postMessage(await encrypter.encrypt(wrap ?? ''));
}
