import { readAttachment } from '../../../native-host/src/store/attachments.ts';
import { Vault } from '../../../native-host/src/store/vault.ts';

const bytesFor = (name, size) => Buffer.alloc(size, name);

/** Writes through hosts and remembers what they acknowledged, to look for it afterwards. */
export class Scribe {
  fields = [];
  files = new Map();
  #count = 0;

  constructor(key, profile) {
    Object.assign(this, { key, profile });
  }

  get acknowledged() {
    return this.fields.length + this.files.size;
  }

  /** All fields go into one profile, so that a write from a stale copy of it would lose another's. */
  async writeField({ remote }, length = 8) {
    const label = `Field ${++this.#count}`;
    await remote.saveProfile({ id: this.profile, fields: {}, custom: { [label]: 'x'.repeat(length) } });
    this.fields.push(label);
  }

  async writeFile({ remote }, size = 2000) {
    const name = `File ${++this.#count}`;
    const id = await remote.addFile({ name, fileName: 'a.txt', file: bytesFor(name, size).toString('base64') });
    this.files.set(id, name);
  }

  /** What was acknowledged and is not there. With `bytes`, each file is opened too. Throws if the vault is unreadable. */
  async lost(home, { bytes = true } = {}) {
    const vault = new Vault(home, undefined, '');
    await vault.unlock(this.key);
    const { profiles, items } = await vault.read();
    const ids = new Set(items.map(({ id }) => id));
    const lost = [
      ...this.fields.filter((label) => !profiles[0].custom?.[label]),
      ...[...this.files].filter(([id]) => !ids.has(id)).map(([, name]) => name),
    ];
    // A file that the vault names must be whole, acknowledged or not.
    for (const { id, name, size } of bytes ? items : [])
      if (!bytesFor(name, size).equals(await readAttachment(vault, id))) lost.push(name);
    return lost;
  }
}
