import { ENOUGH, type Stretch, type Tokens } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import { isEnding, isHouseNumber, nameFrom } from './words.ts';

export const CORNER = /corner of|intersection of/i;

/** "the corner of Elm Street and 5th Avenue". */
export function streetCorner(tokens: Tokens, index: number): Stretch | undefined {
  if (tokens.at(index + 1).key !== 'of' || !CORNER.test(`${tokens.at(index).key} of`)) return undefined;
  if (/^(?:the|a|your|this|each)$/.test(tokens.at(index + 2).key)) return undefined;
  const and = tokens.between(index + 3, index + 12).findIndex(({ key, gap }) => key === 'and' || gap === ' & ');
  if (and < 0) return undefined;

  let second = index + 3 + and;
  if (tokens.at(second).key === 'and') second++;
  if (isHouseNumber(tokens.at(second))) second++;
  const name = nameFrom(tokens, second, 1);
  if (name.length === 0) return undefined;
  const lastWord = name.findLastIndex((word) => word.isCapitalised || isEnding(word) || !word.has(Trait.english));
  const last = second + Math.max(0, lastWord);
  const named = tokens.between(index + 2, last).some((word) => word.isCapitalised || isEnding(word));
  return { first: tokens.at(index - 1).key === 'the' ? index - 1 : index, last, evidence: named ? ENOUGH : 1 };
}

/** "Elm and …". Tokens before `free` are taken. */
export function withCrossingBefore(tokens: Tokens, street: Stretch, free: number): Stretch {
  const [crossing, and] = [tokens.at(street.first - 2), tokens.at(street.first - 1)];
  if (street.first - 2 < free || and.key !== 'and' || and.gap !== ' ') return street;
  const isName = tokens.uncased ? !crossing.has(Trait.english) : crossing.shape === 'title' && !crossing.isFunctionWord;
  if (!isName || (crossing.has(Trait.english) && crossing.gap !== ' ')) return street;
  return { ...street, first: street.first - 2, evidence: street.evidence + Number(street.evidence > 0) };
}

/** "… and Elm Street". */
export function withCrossingAfter(tokens: Tokens, address: Stretch): Stretch {
  const and = address.last + 1;
  if (tokens.at(and).key !== 'and' || !/^\.? $/.test(tokens.at(and).gap)) return address;
  const ending = nameFrom(tokens, and + 1, 1).findLastIndex(isEnding);
  return ending > 0 ? { ...address, last: and + 1 + ending } : address;
}
