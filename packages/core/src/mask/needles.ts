import { keyOf } from './fold.ts';
import { spellingsOf, type Reach, type Siblings } from './spellings.ts';
import type { VaultValue } from './vault-values.ts';

/** One folded spelling of a vault value. */
export interface Needle {
  key: string;
  reach: Reach;
  /** How many words the spelling has. */
  words: number;
  of: VaultValue;
}

const REACHES: Reach[] = ['anywhere', 'word', 'context', 'ending'];

/** Where two values share a spelling, the wider reach wins, then a value's own spelling, then the active profile. */
export function needlesOf(values: readonly VaultValue[]): Needle[] {
  const owners = new Map<string, Siblings>();
  for (const { owner, key, value } of values) owners.set(owner, { ...owners.get(owner), [key]: value });

  const all = values.flatMap((of) =>
    spellingsOf(of.key, of.value, owners.get(of.owner) ?? {}).map(({ text, reach }) => {
      const key = keyOf(text);
      // A name without its middle part is still the active profile's, though another may have just that one.
      const rank = 2 * REACHES.indexOf(reach) + Number(key !== keyOf(of.value) && of.key !== 'fullName');
      return { rank, needle: { key, reach, words: text.split(/[^\p{L}\p{N}\p{M}]+/u).length, of } };
    }),
  );
  const best = new Map<string, Needle>();
  for (const { needle } of all.sort((a, b) => a.rank - b.rank))
    if (needle.key && !best.has(needle.key)) best.set(needle.key, needle);
  return [...best.values()];
}
