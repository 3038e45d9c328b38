import { has, isCapitalised, isFunctionWord, type Token, type Tokens } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import * as words from './vocabulary.ts';

/** Tokens `first` to `last` may be an address, or its start. `SURE` evidence needs nothing more. */
export interface Stretch {
  first: number;
  last: number;
  evidence: number;
}

export const SURE = 3;
const LONGEST_NAME = 7;

export const isHouseNumber = (token: Token) => token.shape === 'number' && /^\d{1,6}(?:[a-z]|bis)?$/.test(token.key);
const isOrdinal = (token: Token) => /^\d{1,3}(?:st|nd|rd|th)$/.test(token.key);
const isLooseEnding = ({ key }: Token) =>
  words.LOOSE_ENDINGS.has(key) ||
  words.LOOSE_ENDINGS.has(key.replace(/e?s$/, '')) ||
  (words.LOOSE_ENDINGS.has(key.slice(0, -1)) && key.endsWith('s'));
export const isEnding = (token: Token) => words.CLEAR_ENDINGS.has(token.key) || isLooseEnding(token);
const isJoined = (token: Token) => !has(token, Trait.english) && words.JOINED_ENDING.test(token.key);
const isProper = (token: Token) =>
  token.key.length > 2 && !has(token, Trait.brand) && (!has(token, Trait.english) || has(token, Trait.capitalised));

/** Whether a token can be a word of a street's or a town's name. Where nothing is capitalised, most words can. */
export function isNameWord(token: Token, uncased: boolean): boolean {
  if (words.LINKS.has(token.key) || words.DIRECTIONS.has(token.key) || isOrdinal(token)) return true;
  if (isFunctionWord(token)) return words.OPENINGS.has(token.key);
  if (token.shape !== 'lower') return isCapitalised(token) || token.shape === 'caseless';
  return uncased || !has(token, Trait.english) || isEnding(token);
}

/** Whether only a space, a hyphen or an abbreviation's full stop stands before the token at `index`. */
export function isJoinedToPrevious(tokens: Tokens, index: number): boolean {
  const { gap, shape } = tokens.at(index);
  if (index <= 0 || shape === 'edge') return false;
  if (/^(?: {1,2}|[-'’])$/.test(gap)) return true;
  const previous = tokens.at(index - 1);
  const abbreviated =
    previous.key.length <= 4 && (!has(previous, Trait.english) || /^(?:st|rd|ave|dr|apt|no|.)$/.test(previous.key));
  return /^\. ?$/.test(gap) && (abbreviated || previous.key.endsWith('str')) && !isFunctionWord(tokens.at(index));
}

/** The furthest index of the name that starts at `from` and runs in the direction of `step`; one step short if there is none. */
export function reachOfName(tokens: Tokens, from: number, step: 1 | -1, uncased: boolean): number {
  let index = from;
  const joined = () => index === from || isJoinedToPrevious(tokens, Math.max(index, index - step));
  const inName = () =>
    isNameWord(tokens.at(index), uncased) || (tokens.at(index).key === 's' && tokens.at(index).gap !== ' ');
  while (Math.abs(index - from) < LONGEST_NAME && inName() && joined()) index += step;
  return index - step;
}

/** "221B Baker Street", "12, rue de la Paix". */
export function streetAfter(tokens: Tokens, number: number, uncased: boolean): Stretch | undefined {
  const next = tokens.at(number + 1);
  if (!/^,? {1,2}$/.test(next.gap) || words.MEASURES.has(next.key)) return undefined;
  const name = tokens.between(number + 1, reachOfName(tokens, number + 1, 1, uncased));
  const upTo = (index: number, evidence: number) => ({ first: number, last: number + 1 + index, evidence });
  const lastProper = name.findLastIndex(
    (token) => !words.LINKS.has(token.key) && (isCapitalised(token) || isProper(token)),
  );

  if (
    words.OPENINGS.has(next.key) &&
    lastProper > 0 &&
    (name.slice(1).some(isProper) || !has(next, Trait.english) || words.LINKS.has(name[1]?.key ?? ''))
  ) {
    return upTo(lastProper, next.key.length > 2 && (next.key !== 'via' || isCapitalised(next)) ? SURE : 2);
  }
  const ending = name.findLastIndex(
    (token, i) => (i > 0 && isEnding(token)) || isJoined(token) || token.key === 'broadway',
  );
  if (ending < 0) return name.some(isProper) && next.gap[0] !== ',' ? upTo(lastProper, 1) : undefined;

  const stem = name.slice(0, ending);
  const following = name[ending + 1];
  const last = following && words.DIRECTIONS.has(following.key) ? ending + 1 : ending;
  const clear = name
    .slice(0, ending + 1)
    .some(
      (token, i) =>
        (i > 0 || ending === 0) && token.key.length > 1 && (words.CLEAR_ENDINGS.has(token.key) || isJoined(token)),
    );
  if (stem.some((token) => DRIVES.test(token.key))) return undefined;
  if (
    last === ending &&
    following &&
    isCapitalised(following) &&
    has(following, Trait.goods) &&
    !words.UNITS.has(following.key)
  )
    return upTo(last, 0);
  if (clear) return upTo(last, SURE);
  const titled = name.slice(0, ending + 1).every(isCapitalised);
  const usual = /^(?:way|place|close|square|circle|gardens|grove|row|trail|plaza|parade|hill|walk)$/.test(
    name[ending]?.key ?? '',
  );
  return upTo(last, Number(titled) + Number(stem.some(isProper)) + (usual ? 1 + Number(titled) : 0));
}

const DRIVES = /^(?:hard|flash|usb|ssd|disk|disc|thumb|test|google|wheel|external)$/;

/** "Via Tasso 129", "Hauptstraße 5", "Victor Hugo u. 49". */
export function streetBefore(tokens: Tokens, number: number, uncased: boolean): Stretch | undefined {
  const previous = tokens.at(number - 1);
  const comma = /^,? (?:n[º°o]\.? ?|#)?$/.test(tokens.at(number).gap) && tokens.at(number).gap !== ' ';
  if (!(comma || isJoinedToPrevious(tokens, number)) || words.COUNTED.has(previous.key)) return undefined;
  const first = reachOfName(tokens, number - 1, -1, uncased);
  const name = tokens.between(first, number - 1);
  const from = (index: number, evidence: number) => ({ first: first + index, last: number, evidence });
  const isYear = /^(?:19|20)\d\d$/.test(tokens.at(number).key);

  const opening = name.findIndex((token, i) => i < name.length - 1 && words.OPENINGS.has(token.key));
  const opener = name[opening];
  if (opener) {
    const rest = name.slice(opening + 1);
    const doubtful = opener.key.length < 2 || /^(?:al|nam|place|route)$/.test(opener.key) || opener.text === 'via';
    const named = rest.some(isProper) || (!has(opener, Trait.english) && rest.some(isCapitalised));
    if (named && rest.filter((token) => has(token, Trait.goods)).length < 2) return from(opening, doubtful ? 2 : SURE);
  }
  const start = name.findIndex(
    (token, i) =>
      isProper(token) ||
      (isCapitalised(token) &&
        (token.gap === ' ' ||
          words.LINKS.has(token.key) ||
          (i === name.length - 2 && words.CLEAR_ENDINGS.has(previous.key)))),
  );
  if (start < 0 || comma) return undefined;
  if (isJoined(previous))
    return from(
      name.findLastIndex((token, i) => i === start || !ADJECTIVE.test(name[i - 1]?.key ?? '')),
      isYear ? 2 : SURE,
    );
  if (name.length - start > 1 && words.CLEAR_ENDINGS.has(previous.key))
    return from(start, has(previous, Trait.english) || isYear ? 2 : SURE);
  if (!name.some(isProper)) return undefined;
  return from(start, isYear ? 0 : 1);
}

/** Words that belong to the joined name after them: "Alte Landstraße", "Store Kongensgade". */
const ADJECTIVE = /(?:e|er|ra)$/;

/** "PO Box 12", "Unit 4719 Box 7394", "Apt. 4B". */
export function boxOrUnit(tokens: Tokens, number: number): Stretch | undefined {
  if (!/^[.:]? ?#?$/.test(tokens.at(number).gap)) return undefined;
  const keys = (count: number) =>
    tokens
      .between(number - count, number - 1)
      .map((token) => token.key)
      .join('');
  const from = (count: number, evidence: number) => ({ first: number - count, last: number, evidence });
  for (const count of [3, 2, 1]) {
    if (
      number >= count &&
      (words.POST_BOXES.has(keys(count)) || /^(?:postofficebox|gpobox|caixapostal|privatebag)$/.test(keys(count)))
    ) {
      return from(count, keys(count).length > 3 ? SURE : 2);
    }
  }
  if (/^(?:apt|apto|apartment|suite|flat)$/.test(keys(1)))
    return from(1, number === 1 && tokens.all.length === 2 ? SURE : 1);
  return words.UNITS.has(keys(1)) ? from(1, 0) : undefined;
}
