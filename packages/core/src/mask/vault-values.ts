import { valuesOf, type Profile, type ProfileKey } from '../profile.ts';
import { keyOf } from './fold.ts';
import { spellingsOf, type Reach } from './spellings.ts';

export interface VaultValue {
  token: string;
  value: string;
  key: ProfileKey;
  profile: string;
}

/** One folded spelling of a vault value. */
export interface Needle {
  key: string;
  reach: Reach;
  /** How many words the spelling has. */
  words: number;
  of: VaultValue;
}

/** A profile's name becomes part of its tokens, so a name that gives a value away is replaced by a number. */
function prefixOf(profile: Profile, position: number, profiles: readonly Profile[]): string {
  const slug = keyOf(profile.name);
  const personal = profiles
    .flatMap(({ fields }) => Object.values(fields).flatMap((value) => value.replace(/@.*/, '').split(/[\s.,-]+/)))
    .map(keyOf)
    .some((part) => part.length > 1 && slug.includes(part));
  const shared = profiles.some((other) => other !== profile && keyOf(other.name) === slug);
  return personal || shared || !/^[a-z]\w*$/.test(slug) ? `profile${position + 1}` : slug;
}

/** Every value of every profile, the active one first. Its tokens are bare, and the others' carry a prefix. */
export function vaultValues(profiles: readonly Profile[], active: Profile | undefined): VaultValue[] {
  return profiles
    .flatMap((profile, position) => {
      const prefix = profile === active ? '' : `${prefixOf(profile, position, profiles)}.`;
      const values = Object.entries(valuesOf(profile)) as [ProfileKey, string][];
      return values.map(([key, value]) => ({ token: prefix + key, value, key, profile: profile.id }));
    })
    .sort((a, b) => Number(b.profile === active?.id) - Number(a.profile === active?.id));
}

const REACHES: Reach[] = ['anywhere', 'word', 'context', 'ending'];

/** Where two values share a spelling, the wider reach wins, then a value's own spelling, then the active profile. */
export function needlesOf(values: readonly VaultValue[]): Needle[] {
  const all = values.flatMap((of) => {
    const profile = Object.fromEntries(
      values.filter((other) => other.profile === of.profile).map(({ key, value }) => [key, value]),
    );
    return spellingsOf(of.key, of.value, profile).map(({ text, reach }) => ({
      key: keyOf(text),
      reach,
      words: text.split(/[^\p{L}\p{N}\p{M}]+/u).length,
      of,
    }));
  });
  const derived = (needle: Needle) => Number(needle.key !== keyOf(needle.of.value));
  all.sort((a, b) => REACHES.indexOf(a.reach) - REACHES.indexOf(b.reach) || derived(a) - derived(b));
  const best = new Map<string, Needle>();
  for (const needle of all) if (needle.key && !best.has(needle.key)) best.set(needle.key, needle);
  return [...best.values()];
}
