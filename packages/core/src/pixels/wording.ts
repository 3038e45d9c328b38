import { LINKS } from '../detect/addresses/vocabulary.ts';
import { topicAt } from '../detect/labels.ts';
import { spellingOdds } from '../detect/words/lexicon.ts';
import { Tokens, type Token } from '../detect/words/tokens.ts';
import { Trait } from '../detect/words/traits.ts';
import { isOrdinary as isEveryday } from '../mask/ordinary.ts';

/** The source of a pattern for a capitalised word. */
export const WORD = String.raw`\p{Lu}[\p{L}'’-]{1,30}`;
/** Small words inside names, streets and towns, without those that English uses for something else. */
const FOREIGN_LINKS = [...LINKS].filter((word) => word === 'van' || (word.length > 1 && !isEveryday(word)));
/** The source of a pattern for up to two of them, each with a space after it. */
export const LINKING = `(?:(?:${FOREIGN_LINKS.join('|')}) ){0,2}`;
export const pattern = (source: string) => new RegExp(source, 'gu');

export const tokensOf = (text: string) => new Tokens(text).all;
export const isLabel = (text: string) => topicAt('', 0, text) !== undefined;
export const isLink = (word: string) => FOREIGN_LINKS.includes(word.toLowerCase());
export const isListed = (token: Token) => token.has(Trait.given | Trait.family);
/** Among the few thousand words that English uses most. */
export const isCommon = (token: Token) => isEveryday(token.key);

export function isOrdinary(token: Token): boolean {
  if (token.isFunctionWord || token.key.length < 3 || token.has(Trait.country) || isLabel(token.text)) return true;
  if (token.has(Trait.english)) return !token.has(Trait.capitalised) || !token.has(Trait.given);
  if (token.has(Trait.word)) return !isListed(token);
  return token.has(Trait.brand) && !token.has(Trait.popular);
}

/** No ordinary word, and listed as a name, spelt like one, or as long as the compounds that towns and streets are. */
export const isStrange = (token: Token) =>
  !isOrdinary(token) && (isListed(token) || token.key.length > 9 || spellingOdds(token.key) > -1);
