import { CLEAR_ODDS } from '../words/grams.ts';
import { spellingOdds } from '../words/lexicon.ts';
import { has, isFunctionWord, type Token } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';

/** The likeness of a word that is no one's name. */
export const ORDINARY = -4;

/** The spelling model has seen no ordinary words outside the Latin script. */
const SLAVIC_ENDING = /(?:[ое]ва?|ина?|[ое]вна|вич|енко|[сц]ь?к(?:ии|ая|а))$/;

/** Endings from languages that the name lists cover thinly. */
const FAMILY_ENDING = /...(?:dottir|sson|[eo]vich|[eo]vna|[eo]va?|enko|dze|shvili|poulo[su]|akis|oglu)$/;

/** Evidence that a word is a name, from the word alone. At 3 it needs no more. */
export function likeness(token: Token): number {
  if (token.key.length < 2 || token.key.length > 24 || isFunctionWord(token)) return ORDINARY;
  if (token.shape === 'number' || token.shape === 'code' || token.shape === 'camel') return ORDINARY;
  const listed = has(token, Trait.given | Trait.family);
  if (has(token, Trait.brand)) return listed ? -0.5 : -3;
  if (has(token, Trait.country)) return has(token, Trait.given) ? 0.5 : ORDINARY;
  if (token.shape === 'caseless') return listed ? 1 : -2.5;
  if (has(token, Trait.word) && listed) return asWordAndName(token);
  if (has(token, Trait.word)) return has(token, Trait.english) ? ORDINARY : Math.max(-2, bySpelling(token) - 1.5);
  if (has(token, Trait.place)) return has(token, Trait.popular) ? 1.5 : listed ? 0.5 : -2;

  const brevity = token.key.length === 2 ? 1.5 : token.key.length === 3 && !has(token, Trait.popular) ? 1 : 0;
  if (has(token, Trait.given)) return (has(token, Trait.popular) || spellingOdds(token.key) > 1 ? 3 : 2.5) - brevity;
  if (has(token, Trait.family)) return (has(token, Trait.popular) ? 2.5 : 2) - brevity;
  return bySpelling(token) - brevity;
}

/** From -2 to 2, which is what a listed family name gets. */
function bySpelling({ key, shape }: Token): number {
  if (!/^[a-z]+$/.test(key)) return SLAVIC_ENDING.test(key) && shape !== 'lower' ? 1 : -2.5;
  if (FAMILY_ENDING.test(key)) return 2;
  return Math.max(-2, Math.min(2, 0.5 + (1.5 * spellingOdds(key)) / CLEAR_ODDS));
}

function asWordAndName(token: Token): number {
  if (has(token, Trait.capitalised)) return has(token, Trait.given | Trait.popular) ? 1.5 : 0.5;
  if (!has(token, Trait.english)) return has(token, Trait.given) ? 1 : 0.5;
  if (has(token, Trait.popular)) return 0;
  return has(token, Trait.given) ? -0.5 : -1.5;
}
