// What profiles and items share. A name stands for one entry, in tokens and in commands, so no two may have the same.
import { Failure } from '@standin/core/failure';
import type { VaultItem } from '@standin/core/items';
import { MAX_NAME_LENGTH, type Profile } from '@standin/core/profile';
import type { VaultData } from './vault-data.ts';

export type Entry = Profile | VaultItem;

export const entriesOf = ({ profiles, items }: VaultData): Entry[] => [...profiles, ...items];

const spelling = (name: string) => name.trim().normalize().toLowerCase();

export const named = <T extends { id: string; name: string }>(entries: readonly T[], wanted: string): T | undefined =>
  entries.find(({ id, name }) => id === wanted || spelling(name) === spelling(wanted));

export function existing<T extends Entry>(entries: readonly T[], id: string): T {
  const entry = entries.find((each) => each.id === id);
  if (!entry) throw new Failure('bad_input', 'That entry has been removed in another window. Add it again.');
  return entry;
}

export function rename(data: VaultData, entry: Entry, name: string | undefined): void {
  if (name === undefined && entry.name) return;
  if (!name) throw new Failure('bad_input', 'Give it a name, such as Personal or Visa.');
  const others = entriesOf(data).filter((other) => other !== entry);
  if (named(others, name))
    throw new Failure('bad_input', `There is an entry named "${name}" already. Choose another name.`);
  entry.name = name;
}

/** Returns a function that makes any text into a name that is not taken, such as "Visa 2", and takes it. */
export function namer(taken: Iterable<string>): (wanted: string) => string {
  const spellings = new Set([...taken].map(spelling));
  const counts = new Map<string, number>();
  return (wanted) => {
    const line = wanted.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    for (let count = counts.get(line) ?? 1; ; count++) {
      const suffix = count > 1 ? ` ${count}` : '';
      const cut = line.slice(0, MAX_NAME_LENGTH - suffix.length);
      const name = cut.replace(/\p{Surrogate}$/u, '').trimEnd() + suffix;
      if (spellings.has(spelling(name))) continue;
      spellings.add(spelling(name));
      counts.set(line, count);
      return name;
    }
  };
}

export function removeEntry(data: VaultData, id: string): void {
  data.profiles = data.profiles.filter((profile) => profile.id !== id);
  data.items = data.items.filter((item) => item.id !== id);
  data.grants = data.grants.filter((grant) => grant.owner !== id);
}
