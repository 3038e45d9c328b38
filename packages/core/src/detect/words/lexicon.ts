import { oddsOf } from './grams.ts';
import lexicon from './lexicon.json' with { type: 'json' };
import { lookUp } from './packing.ts';
import spelling from './spelling.json' with { type: 'json' };

/** The `Trait` bits of a folded word or phrase; 0 if it is not listed. */
export const traitsOf = (key: string) => lookUp(lexicon, key);

/** The log-odds, from its spelling alone, that a folded word is a name and not a word or a brand. */
export const spellingOdds = (key: string) => oddsOf(key, spelling);
