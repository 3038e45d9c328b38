import lexicon from './lexicon.json' with { type: 'json' };
import spelling from './spelling.json' with { type: 'json' };
import { oddsOf } from './grams.ts';
import { PREFIX_LENGTH } from './traits.ts';

/**
 * `{ "mar": " k:12 y:3" }` gives "mark" the traits `palette[12]`. Searching such strings in place spares every
 * command the building of a map with a few hundred thousand entries.
 */
const groups: Partial<Record<string, string>> = lexicon.groups;

/** The `Trait` bits of a folded word or phrase; 0 if it is not listed. */
export function traitsOf(key: string): number {
  const group = groups[key.slice(0, PREFIX_LENGTH)] ?? '';
  const entry = ` ${key.slice(PREFIX_LENGTH)}:`;
  const at = group.indexOf(entry);
  if (at < 0) return 0;
  const tag = at + entry.length;
  return lexicon.palette[parseInt(group.slice(tag, tag + 2), 36)] ?? 0;
}

/** The log-odds, from its spelling alone, that a folded word is a name and not a word or a brand. */
export function spellingOdds(key: string): number {
  return oddsOf(key, spelling);
}
