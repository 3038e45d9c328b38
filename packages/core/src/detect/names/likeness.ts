import { CLEAR_ODDS } from '../words/grams.ts';
import { spellingOdds, traitsOf } from '../words/lexicon.ts';
import type { Token } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import { GREETINGS, TITLES } from './vocabulary.ts';

/** The likeness of a word that is no one's name. */
export const ORDINARY = -4;

/** Endings of family names in languages that the lists cover thinly. */
const FAMILY_ENDING = /...(?:dottir|sson|[eo]vich|[eo]vna|[eo]va?|enko|dze|shvili|poulo[su]|akis|oglu)$/;
const CYRILLIC_FAMILY_ENDING = /(?:[ое]ва?|ина?|[ое]вна|вич|енко|[сц]ь?к(?:ии|ая|а))$/;

/** Evidence that a word is a name, from the word alone. */
export function likeness(token: Token): number {
  const { key, shape } = token;
  if (token.isFunctionWord || key.length < 2 || key.length > 24) return ORDINARY;
  if (shape === 'number' || shape === 'code' || shape === 'camel' || TITLES.has(key) || GREETINGS.has(key))
    return ORDINARY;

  const listed = token.has(Trait.given | Trait.family);
  const popular = token.has(Trait.popular);
  if (token.has(Trait.brand)) return listed ? -0.5 : -3;
  if (token.has(Trait.country)) return token.has(Trait.given) ? 0.5 : ORDINARY;
  if (!listed && isPlural(key)) return -3;
  if (shape === 'caseless') return listed ? 1 : -2.5;
  if (token.has(Trait.word) && listed) return asWordAndName(token);
  if (token.has(Trait.word)) return token.has(Trait.english) ? ORDINARY : Math.max(-2, bySpelling(token) - 1.5);
  if (token.has(Trait.place)) return popular ? 1.5 : listed ? 0.5 : -2;

  // Nearly every short string is a name somewhere, and an abbreviation somewhere else.
  const brevity = key.length === 2 ? 1.5 : key.length === 3 && !popular ? 1 : 0;
  if (token.has(Trait.given)) return (popular || spellingOdds(key) > 1 ? 3 : 2.5) - brevity;
  if (token.has(Trait.family)) return (popular ? 2.5 : 2) - brevity;
  return bySpelling(token) - brevity;
}

/** The lexicon has "Tuesday" and "Italian", but not their plurals. */
const isPlural = (key: string) =>
  key.length > 5 && key.endsWith('s') && (traitsOf(key.slice(0, -1)) & (Trait.brand | Trait.english)) !== 0;

function asWordAndName(token: Token): number {
  if (token.has(Trait.capitalised)) return token.has(Trait.given | Trait.popular) ? 1.5 : 0.5;
  if (!token.has(Trait.english)) return token.has(Trait.given) ? 1 : 0.5;
  if (token.has(Trait.popular)) return 0;
  return token.has(Trait.given) ? -0.5 : -1.5;
}

/** At best 2, like a listed family name. The spelling model knows ordinary words in the Latin script only. */
function bySpelling({ key, shape }: Token): number {
  if (/[^a-z]/.test(key)) return CYRILLIC_FAMILY_ENDING.test(key) && shape !== 'lower' ? 1 : -2.5;
  if (FAMILY_ENDING.test(key)) return 2;
  return Math.max(-2, Math.min(2, 0.5 + (1.5 * spellingOdds(key)) / CLEAR_ODDS));
}
