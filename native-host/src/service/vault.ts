// The one way to the vault, for the options page and for `standin vault` alike.
import { Failure } from '@standin/core/failure';
import { fieldsOf } from '@standin/core/items';
import { vaultValues } from '@standin/core/mask/vault-values';
import { isSameSite } from '@standin/core/policy/release';
import type { Handlers } from '@standin/core/protocol/rpc';
import type { LedgerQuery, vaultApi } from '@standin/core/protocol/vault';
import { lookup } from 'mrmime';
import { writeBackup } from '../backup/backup.ts';
import { restoreBackup } from '../backup/restore.ts';
import { inquire } from '../ledger/questions.ts';
import { addAttachment, discardAttachment, fileBytesOf, readAttachment } from '../store/attachments.ts';
import { existing, removeEntry } from '../store/entries.ts';
import { saveItem, summaryOf } from '../store/items.ts';
import { readLedger } from '../store/ledger.ts';
import { saveProfile } from '../store/profiles.ts';
import { emptyVault, type Vault, type VaultData } from '../store/vault.ts';
import type { Host } from './context.ts';

/** Most runs of the host need neither, nor their parsers. */
const importer = () => import('../import/import.ts');
const csv = () => import('../ledger/csv.ts');

const bytesOf = (base64: string) => Buffer.from(base64, 'base64');
const base64Of = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64');

function tokensOf(data: VaultData) {
  const ofProfiles = data.profiles.flatMap((profile) => vaultValues({ profiles: [profile], items: [] }, profile));
  const ofItems = vaultValues(data, undefined).filter(({ from }) => from !== 'profile');
  return [...ofProfiles, ...ofItems].map(({ token, owner, key, label }) => ({ token, owner, key, label }));
}

export async function askLedger(vault: Vault, query: LedgerQuery) {
  const data = await vault.readIfMade();
  const { lines, damaged } = data ? await readLedger(vault.home, await vault.identity()) : { lines: [], damaged: 0 };
  return { ...inquire(data ?? emptyVault(), lines, query), damaged };
}

export function vaultHandlers({ vault }: Pick<Host, 'vault'>): Handlers<typeof vaultApi> {
  return {
    createVault: async ({ passphrase }) => ({ recoveryKey: await vault.create(passphrase) }),
    unlockVault: async ({ secret }) => void (await vault.unlock(secret)),
    lockVault: () => vault.lock(),
    async setLockAfter({ minutes }) {
      if (minutes) await vault.requireLockable();
      await vault.update((data) => (data.lockAfter = minutes));
    },
    setPassphrase: ({ secret, passphrase }) => vault.setPassphrase(secret, passphrase),

    async readVault() {
      const data = (await vault.readIfMade()) ?? emptyVault();
      const { profiles, words, lockAfter } = data;
      return {
        profiles,
        items: data.items.map(summaryOf),
        tokens: tokensOf(data),
        words,
        lockAfter,
        fileBytes: fileBytesOf(data),
      };
    },
    revealSecret: async ({ id, field }) => fieldsOf(existing((await vault.read()).items, id))[field] ?? '',
    saveProfile: (profile) => vault.update((data) => saveProfile(data, profile)),
    saveItem: (item) => vault.update((data) => saveItem(data, item)),
    addFile: ({ name, fileName, file }) =>
      addAttachment(vault, { name, fileName, type: lookup(fileName) ?? 'application/octet-stream' }, bytesOf(file)),
    async readFile({ id }) {
      const item = existing((await vault.read()).items, id);
      if (item.kind !== 'file') throw new Failure('bad_input', `"${item.name}" is not a file. Choose one that is.`);
      return { fileName: item.fileName, file: base64Of(await readAttachment(vault, id)) };
    },
    async removeEntry({ id }) {
      await vault.update((data) => removeEntry(data, id));
      await discardAttachment(vault, id);
    },
    saveWords: ({ always, never }) =>
      vault.update((data) => {
        data.words = { always: always ?? data.words.always, never: never ?? data.words.never };
      }),

    async previewImport({ file, profile }) {
      const { placeDrafts, readDrafts } = await importer();
      const drafts = readDrafts(bytesOf(file));
      return placeDrafts((await vault.readIfMade()) ?? emptyVault(), drafts, { profile });
    },
    async importEntries({ file, ...choice }) {
      const { placeDrafts, readDrafts } = await importer();
      const drafts = readDrafts(bytesOf(file));
      return vault.update((data) => placeDrafts(data, drafts, choice));
    },
    async exportVault() {
      const { bytes, damaged } = await writeBackup(vault);
      return { file: base64Of(bytes), damaged };
    },
    restoreVault: ({ file, ...secrets }) => restoreBackup(vault, bytesOf(file), secrets),

    async readLedger(query) {
      const { holdings, damaged } = await askLedger(vault, query);
      return { holdings, damaged };
    },
    exportLedger: async (query) => (await csv()).ledgerCsv((await askLedger(vault, query)).releases),
    withdrawGrant: (site) =>
      vault.update((data) => void (data.grants = data.grants.filter((grant) => !isSameSite(grant.site, site)))),
  };
}
