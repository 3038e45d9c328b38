// Restoring only adds. Where the backup and the vault disagree, both are kept.
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Arrival, LedgerLine } from '@standin/core/protocol/vault';
import { updateWithFiles, type Attach } from '../store/attachments.ts';
import { entriesOf, namer, type Entry } from '../store/entries.ts';
import { openLedger, readLedger } from '../store/ledger.ts';
import { asRecoveryKey } from '../store/vault-key.ts';
import type { Vault, VaultData } from '../store/vault.ts';
import { openBackup, type Backup } from './backup.ts';

type Report = Omit<Arrival, 'index'>;

const sameContent = (a: Entry, b: Entry) => isDeepStrictEqual({ ...a, id: '', name: '' }, { ...b, id: '', name: '' });

/** Returns a function that adds one entry to its list, unless the vault had it before the restoring began. */
function entryMerger(data: VaultData, backup: Backup) {
  const stored = entriesOf(data);
  const byId = new Map(stored.map((entry) => [entry.id, entry]));
  const freeName = namer(stored.map(({ name }) => name));
  return <T extends Entry>(list: T[], entry: T, kind: Arrival['kind']): Report => {
    const rival = byId.get(entry.id);
    // Two files can agree in all that is listed and differ in their bytes.
    const twin = (kind === 'file' ? [rival] : [rival, ...stored]).find((other) => other && sameContent(other, entry));
    if (twin) return { kind, name: twin.name, outcome: 'present', notes: [] };

    const name = freeName(rival ? `${entry.name} (backup)` : entry.name);
    list.push({ ...entry, id: rival ? randomUUID() : entry.id, name });
    if (rival) return { kind, name, outcome: 'added', notes: [`It differs from "${rival.name}". Both are kept.`] };
    // Approvals come back only with their entry, so that one that has been withdrawn stays so.
    data.grants.push(...backup.vault.grants.filter(({ owner }) => owner === entry.id));
    return { kind, name, outcome: 'added', notes: name === entry.name ? [] : [`The name "${entry.name}" was taken.`] };
  };
}

function mergeRest(data: VaultData, { words, apiKeys, lockAfter, ...rest }: VaultData): Report[] {
  for (const list of ['always', 'never'] as const)
    data.words[list] = [...new Set([...data.words[list], ...words[list]])];
  data.lockAfter ||= lockAfter;
  for (const [key, value] of Object.entries(rest)) data[key] ??= value;
  data.apiKeys = { ...apiKeys, ...data.apiKeys };
  return Object.keys(apiKeys)
    .filter((origin) => apiKeys[origin] !== data.apiKeys[origin])
    .map((origin) => ({
      kind: 'other',
      name: `API key for ${origin}`,
      outcome: 'skipped',
      notes: ['The vault has another, which is kept.'],
    }));
}

async function merge(data: VaultData, backup: Backup, attach: Attach): Promise<Report[]> {
  const add = entryMerger(data, backup);
  const reports = backup.vault.profiles.map((profile) => add(data.profiles, profile, 'profile'));
  for (const item of backup.vault.items) {
    const bytes = item.kind === 'file' && backup.files[item.id];
    if (item.kind === 'file' && !bytes) {
      reports.push({
        kind: 'file',
        name: item.name,
        outcome: 'skipped',
        notes: ['It was damaged when the backup was made.'],
      });
      continue;
    }
    const report = add(data.items, item, item.kind);
    reports.push(report);
    // A file's bytes never change, so writing them over those of a file that is present can only mend it.
    const id = data.items.find(({ name }) => name === report.name)?.id;
    if (bytes && id) await attach(id, Buffer.from(bytes, 'base64'));
  }
  return [...reports, ...mergeRest(data, backup.vault)];
}

async function mergeLedger(home: string, identity: string, lines: LedgerLine[]): Promise<void> {
  const known = new Set((await readLedger(home, identity)).lines.map((line) => JSON.stringify(line)));
  const missing = lines.filter((line) => !known.has(JSON.stringify(line)));
  if (missing.length) await openLedger(home, identity)(missing);
}

/**
 * A home with no vault gets one with the backup's own key, so that the recovery key stays good. Its passphrase is
 * `passphrase`, or else the one that opened the backup.
 */
export async function restoreBackup(
  vault: Vault,
  bytes: Uint8Array,
  { secret, passphrase }: { secret?: string; passphrase?: string },
): Promise<Arrival[]> {
  const own = (await vault.exists()) ? await vault.identity() : undefined;
  const { backup, identity } = await openBackup(bytes, own, secret);
  if (!own) await vault.create(passphrase ?? (secret && !asRecoveryKey(secret) ? secret : undefined), identity);
  const reports = await updateWithFiles(vault, (data, attach) => merge(data, backup, attach));
  await mergeLedger(vault.home, own ?? identity, backup.ledger);
  return reports.map((report, index) => ({ ...report, index }));
}
