/**
 * Words of one length and one prefix share a sorted string of fixed-width entries, each the rest of the word and then
 * its traits: `{ "ma4": "rk0wry1c" }` holds "mark" and "mary". Searching these in place spares every command the
 * building of a map with a few hundred thousand entries.
 */
type Groups = Partial<Record<string, string>>;

const PREFIX_LENGTH = 2;

/** Two digits in base 36 would not hold all the bits, so they are an index into the sets of traits that occur. */
const TAG_LENGTH = 2;

export interface Lexicon {
  palette: number[];
  groups: Groups;
}

const groupOf = (key: string) => key.slice(0, PREFIX_LENGTH) + key.length;

export function pack(traitsByKey: ReadonlyMap<string, number>): Lexicon {
  const palette = [...new Set(traitsByKey.values())].sort((a, b) => a - b);
  const groups: Groups = {};
  for (const [key, traits] of [...traitsByKey].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const tag = palette.indexOf(traits).toString(36).padStart(TAG_LENGTH, '0');
    groups[groupOf(key)] = (groups[groupOf(key)] ?? '') + key.slice(PREFIX_LENGTH) + tag;
  }
  return { palette, groups };
}

/** The traits that `key` was packed with, or 0. */
export function lookUp({ palette, groups }: Lexicon, key: string): number {
  const group = groups[groupOf(key)] ?? '';
  const rest = key.slice(PREFIX_LENGTH);
  const width = rest.length + TAG_LENGTH;
  for (let low = 0, high = group.length / width; low < high;) {
    const middle = (low + high) >> 1;
    const tag = middle * width + rest.length;
    const entry = group.slice(middle * width, tag);
    if (entry === rest) return palette[parseInt(group.slice(tag, tag + TAG_LENGTH), 36)] ?? 0;
    if (entry < rest) low = middle + 1;
    else high = middle;
  }
  return 0;
}
