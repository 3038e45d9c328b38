import { traitsOf } from '../words/lexicon.ts';
import type { Token, Tokens } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import { CLEAR_ENDINGS, DIRECTIONS, JOINED_ENDING, LINKS, LOOSE_ENDINGS, OPENINGS } from './vocabulary.ts';

const LONGEST_NAME = 7;
const ENGLISH_ABBREVIATION = /^(?:st|rd|ave|dr|apt|no|.)$/;

export const isNumeric = ({ shape }: Token) => shape === 'number' || shape === 'code';
export const isHouseNumber = ({ shape, key }: Token) => shape === 'number' && /^\d{1,6}(?:[a-z]|bis)?$/.test(key);
export const isOrdinal = ({ shape, key }: Token) => shape === 'number' && /^\d{1,3}(?:st|nd|rd|th)$/.test(key);
export const isYear = ({ key }: Token) => /^(?:19|20)\d\d$/.test(key);

export const isEnding = ({ key }: Token) =>
  CLEAR_ENDINGS.has(key) || LOOSE_ENDINGS.has(key) || (key.endsWith('s') && LOOSE_ENDINGS.has(key.slice(0, -1)));

export const hasJoinedEnding = (token: Token) => JOINED_ENDING.test(token.key) && !token.has(Trait.english);

/** A word that could name a street or a town, being neither plain English nor a brand. */
export function isProper(token: Token): boolean {
  if (token.key.length <= 2 || token.shape === 'caseless' || token.has(Trait.brand)) return false;
  return token.has(Trait.capitalised) || !token.has(token.isCapitalised ? Trait.english : Trait.word);
}

export const isTownWord = (token: Token) => !token.has(Trait.english) || token.has(Trait.capitalised | Trait.place);

/** Whether a token can be part of a street's or a town's name. Where nothing is capitalised, most words can. */
export function isNameWord(token: Token, uncased: boolean): boolean {
  if (LINKS.has(token.key) || DIRECTIONS.has(token.key) || isOrdinal(token)) return true;
  if (OPENINGS.has(token.key)) return true;
  if (token.isFunctionWord) return false;
  if (token.shape !== 'lower') return token.isCapitalised || token.shape === 'caseless';
  return uncased || !token.has(Trait.english) || isEnding(token);
}

/** Whether only a space, a hyphen or an abbreviation's full stop stands before the token at `index`. */
export function isJoinedToPrevious(tokens: Tokens, index: number): boolean {
  const token = tokens.at(index);
  if (index <= 0 || token.shape === 'edge') return false;
  if (/^(?: {1,2}|[-'’])$/.test(token.gap)) return true;
  if (!/^(?:\. ?|\/ )$/.test(token.gap) || token.isFunctionWord) return false;
  const previous = tokens.at(index - 1);
  return (
    previous.key.endsWith('str') ||
    ENGLISH_ABBREVIATION.test(previous.key) ||
    (previous.key.length <= 4 && !previous.has(Trait.english))
  );
}

/** The words of the name that starts at `from` and runs forwards or backwards, in reading order. */
export function nameFrom(tokens: Tokens, from: number, step: 1 | -1): Token[] {
  const name: Token[] = [];
  for (let index = from; name.length < LONGEST_NAME && isNameWord(tokens.at(index), tokens.uncased); index += step) {
    if (index !== from && !isJoinedToPrevious(tokens, Math.max(index, index - step))) break;
    name.push(tokens.at(index));
  }
  return step === 1 ? name : name.reverse();
}

/** Whether a place's name of up to three words ends at `index`. */
export function endsPlace(tokens: Tokens, index: number): boolean {
  const token = tokens.at(index);
  if (token.shape === 'edge' || isNumeric(token)) return false;
  if (token.has(Trait.country) || token.key === 'usa' || token.key === 'uk') return true;
  if (token.has(Trait.place) && (token.isCapitalised || !token.has(Trait.english))) return true;
  return [1, 2].some((more) => index >= more && traitsOf(tokens.phrase(index - more, index)) & Trait.place);
}
