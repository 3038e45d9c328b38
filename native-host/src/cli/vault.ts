// `standin vault`: listing and editing. It never prints a value.
import { basename } from 'node:path';
import { Failure, parseInput } from '@standin/core/failure';
import { ITEM_FIELDS, KIND_LABELS, type ItemKind } from '@standin/core/items';
import { Field, valuesOf } from '@standin/core/profile';
import type { VaultContents } from '@standin/core/protocol/vault';
import { braced } from '@standin/core/text';
import { named } from '../store/entries.ts';
import { checkField } from '../store/items.ts';
import { openVault, serviceOf } from './open-vault.ts';
import { canAsk, report, say } from './terminal.ts';
import { readUserFile, secretReader } from './vault-input.ts';

type Options = { json?: boolean; profile?: string; custom?: boolean };

async function open(make = false) {
  const service = await serviceOf(await openVault(make));
  return { service, contents: await service.readVault() };
}

export async function list(options: Options): Promise<void> {
  const { profiles, items, tokens } = (await open()).contents;
  const tokensOf = (id: string) => tokens.filter(({ owner }) => owner === id).map(({ token }) => token);
  const result = {
    profiles: profiles.map((profile) => ({
      name: profile.name,
      fields: Object.keys({ ...valuesOf(profile), ...profile.custom }),
    })),
    items: items.map(({ kind, name, fields: { hosts, ...fields }, secrets }) => ({
      kind,
      name,
      hosts: hosts?.split(', '),
      fields: [...Object.keys(fields), ...secrets],
    })),
    tokens: Object.fromEntries([...profiles, ...items].map(({ id, name }) => [name, tokensOf(id)])),
  };
  const entry = (heading: string, name: string) =>
    `${heading}\n  ${result.tokens[name]?.map(braced).join(' ') || 'empty'}`;
  const words = [
    ...profiles.map(({ name }) => entry(`Profile ${name}`, name)),
    ...result.items.map(({ kind, name, hosts }) =>
      entry(`${KIND_LABELS[kind]} ${name}${hosts ? `, for ${hosts.join(', ')}` : ''}`, name),
    ),
  ].join('\n');
  report(options, result, words || 'The vault is empty. Add a profile with `standin vault set firstName=… email=…`.');
}

/** Each pair is `field=value`, or a lone `field` that is asked for. `labelOf` throws if a pair may not be given. */
async function readPairs(pairs: string[], labelOf: (field: string, value?: string) => string) {
  const split = pairs.map((pair) => {
    const [, field = '', value] = /^([^=]*)(?:=(.*))?$/s.exec(pair) ?? [];
    return { field, value, label: labelOf(field, value) };
  });
  const read = secretReader();
  const entries: [string, string][] = [];
  for (const { field, value, label } of split) {
    const text = value ?? (await read(label));
    // At a prompt, Enter alone leaves the field as it is.
    if (text || value !== undefined) entries.push([field, text]);
  }
  return Object.fromEntries(entries);
}

const saved = (fields: object, name: string) =>
  say(`Saved ${Object.keys(fields).join(', ') || 'no change'} in ${name}.`);

export async function set(pairs: string[], options: Options): Promise<void> {
  const changes = await readPairs(pairs, (field) => (options.custom ? field : parseInput(Field, field)));
  const { service, contents } = await open(true);
  const profile = options.profile === undefined ? contents.profiles[0] : named(contents.profiles, options.profile);
  const name = profile?.name ?? options.profile ?? 'Personal';
  const which = profile ? { id: profile.id } : { name };
  await service.saveProfile({ ...which, ...(options.custom ? { fields: {}, custom: changes } : { fields: changes }) });
  saved(changes, name);
}

export async function setItem(kind: Exclude<ItemKind, 'file'>, name: string, pairs: string[]): Promise<void> {
  const known = ITEM_FIELDS[kind];
  if (!pairs.length && !canAsk() && kind !== 'id')
    throw new Failure('bad_input', `Name the fields to set, from: ${Object.keys(known).join(', ')}.`);
  const fields = await readPairs(pairs.length ? pairs : Object.keys(known), (field, value) => {
    checkField(kind, field);
    if (value && known[field]?.secret)
      throw new Failure(
        'bad_input',
        `An argument stays in the shell's history. Give \`${field}\` alone, and its value at the prompt or on standard input.`,
      );
    return known[field]?.label ?? field;
  });
  const { service, contents } = await open(true);
  const item = named(
    contents.items.filter((each) => each.kind === kind),
    name,
  );
  await service.saveItem({ ...(item ? { id: item.id } : { name }), kind, fields });
  saved(fields, item?.name ?? name);
}

export async function addFile(name: string, path: string): Promise<void> {
  const file = await readUserFile(path, 'file');
  await (await open(true)).service.addFile({ name, fileName: basename(path), file });
  say(`Saved the file as ${name}.`);
}

function entryNamed({ profiles, items }: VaultContents, name: string) {
  const entry = named([...profiles.map(({ id, name }) => ({ id, name, kind: 'profile' as const })), ...items], name);
  if (!entry) throw new Failure('bad_input', `There is no entry "${name}". \`standin vault list\` shows the names.`);
  return entry;
}

export async function rename(old: string, name: string): Promise<void> {
  const { service, contents } = await open();
  const { id, kind } = entryNamed(contents, old);
  await (kind === 'profile'
    ? service.saveProfile({ id, name, fields: {} })
    : service.saveItem({ id, kind, name, fields: {} }));
  say(`Renamed ${old} to ${name}.`);
}

export async function remove(names: string[]): Promise<void> {
  const { service, contents } = await open();
  for (const { id, name } of names.map((name) => entryNamed(contents, name))) {
    await service.removeEntry({ id });
    say(`Removed ${name}.`);
  }
}
