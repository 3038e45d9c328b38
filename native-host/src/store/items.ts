import { randomUUID } from 'node:crypto';
import { Failure, parseInput } from '@standin/core/failure';
import { fieldsOf, ITEM_FIELDS, type ItemKind, type VaultItem } from '@standin/core/items';
import { sizeInWords } from '@standin/core/limits';
import { FieldValue } from '@standin/core/profile';
import type { ItemSummary } from '@standin/core/protocol/vault';
import { existing, rename } from './entries.ts';
import { parseCardCode, parseCardNumber, parseExpiry, parseHosts, parsePassword, parseTotp } from './formats.ts';
import type { VaultData } from './vault-data.ts';

const FORMATS: Record<string, (text: string) => string> = {
  'login.totp': parseTotp,
  'card.number': parseCardNumber,
  'card.expiry': parseExpiry,
  'card.code': parseCardCode,
};

export function checkField(kind: ItemKind, field: string): void {
  const known = Object.keys(ITEM_FIELDS[kind]);
  if (!known.includes(field))
    throw new Failure('bad_input', `There is no such field. Choose one of ${known.join(', ')}.`);
}

/** Stores typed text in one field. An empty string clears it. */
export function setField(item: VaultItem, field: string, text: string): void {
  checkField(item.kind, field);
  const format = FORMATS[`${item.kind}.${field}`] ?? ((line) => parseInput(FieldValue, line));
  if (field === 'hosts') item.hosts = parseHosts(text);
  else if (field === 'password') item.password = parsePassword(text);
  else item[field] = text.trim() && format(text.trim());
}

export function blankItem(kind: ItemKind): VaultItem {
  const named = { id: randomUUID(), name: '' };
  switch (kind) {
    case 'login':
      return { kind, ...named, hosts: [], username: '', password: '', totp: '' };
    case 'card':
      return { kind, ...named, holder: '', number: '', expiry: '', code: '' };
    case 'id':
      return { kind, ...named, number: '' };
    case 'file':
      throw new Failure('bad_input', 'Choose the file to add.');
  }
}

/** What an item lacks to be of any use. */
export function lackOf(item: VaultItem): string | undefined {
  if (item.kind === 'file') return undefined;
  if (item.kind !== 'login') return item.number ? undefined : 'It has no number.';
  if (!item.hosts.length) return 'It has no site, and a login is typed only on its own sites.';
  return item.username || item.password || item.totp ? undefined : 'It has no username and no password.';
}

/** Changes the given fields and no others. Without `id` it adds an item. Returns the id. */
export function saveItem(
  data: VaultData,
  { id, kind, name, fields }: { id?: string; kind: ItemKind; name?: string; fields: Record<string, string> },
): string {
  const item = id ? existing(data.items, id) : blankItem(kind);
  rename(data, item, name);
  for (const [field, text] of Object.entries(fields)) setField(item, field, text);
  const lack = lackOf(item);
  if (lack) throw new Failure('bad_input', `${lack} Fill that in, then save again.`);
  if (!id) data.items.push(item);
  return item.id;
}

function detailOf(item: VaultItem): string[] {
  switch (item.kind) {
    case 'login':
      return [item.hosts.join(', '), item.username];
    case 'card':
      return [`•••• ${item.number.slice(-4)}`, item.expiry && `expires ${item.expiry}`];
    case 'id':
      return [];
    case 'file':
      return [item.fileName, sizeInWords(item.size)];
  }
}

export function summaryOf(item: VaultItem): ItemSummary {
  const { id, kind, name } = item;
  const fields = Object.entries(fieldsOf(item));
  const isSecret = ([field]: [string, string]) => ITEM_FIELDS[kind][field]?.secret;
  return {
    id,
    kind,
    name,
    detail: detailOf(item).filter(Boolean).join(' · '),
    fields: Object.fromEntries(fields.filter((field) => !isSecret(field))),
    secrets: fields.filter(isSecret).map(([field]) => field),
  };
}
