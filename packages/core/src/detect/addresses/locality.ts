import { has, isCapitalised, isFunctionWord, type Token, type Tokens } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import { isEnding, isJoinedToPrevious, isNameWord, reachOfName, SURE, type Stretch } from './street.ts';
import * as words from './vocabulary.ts';

const LONGEST_TAIL = 24;

/** A comma, a dash, or a new line with whatever quotes it or bullets it. */
const BREAK = /^\.?\)? {0,3}(?:,[\s,]{0,8}|,?\r?\n[\s\p{P}>|]{0,10})$|^ [-–·|] $/u;

/** British, Canadian and Irish postcodes, which have letters in both halves. */
const LETTERED_POSTCODE =
  /^(?:[a-z]{1,2}\d[a-z\d]? \d[abd-hjlnp-uw-z]{2}|[a-z]\d[a-z] \d[a-z]\d|d\d\d [a-z][a-z\d]\d[a-z\d])$/;
const STORAGE = /\d[gtm]b$|\dst$|\d[nr]d$|\dth$/;

function isLetteredPostcode(tokens: Tokens, index: number): boolean {
  const [outward, inward] = [tokens.at(index), tokens.at(index + 1)];
  return outward.shape === 'code' && inward.gap === ' ' && LETTERED_POSTCODE.test(`${outward.key} ${inward.key}`);
}

/** Whether a place's name of up to three words ends at `index`. */
function endsPlace(tokens: Tokens, index: number, trait: number): boolean {
  const single = tokens.at(index);
  if (has(single, trait) && (isCapitalised(single) || !has(single, Trait.english) || has(single, Trait.country)))
    return true;
  return /^(?:usa|uk)$/.test(single.key) || [1, 2].some((more) => tokens.phraseTraits(index - more, index) & trait);
}

const isNumber = (token: Token) => token.shape === 'number' || token.shape === 'code';

/**
 * Follows an address past its street, through flat, town, region, postcode and country, in any order. It ends at the
 * last token that is one of those for certain, so that the sentence or the lines after it stay.
 */
export function withLocality(tokens: Tokens, street: Stretch, uncased: boolean): Stretch {
  const seen = new Set<'unit' | 'postcode' | 'place' | 'ending' | 'town'>();
  let last = street.last;
  let pieces = 0;
  for (let index = last + 1; index <= street.last + LONGEST_TAIL; index++) {
    const [previous, token, next] = [tokens.at(index - 1), tokens.at(index), tokens.at(index + 1)];
    const afterBreak = BREAK.test(token.gap);
    const bracketed = /^(?: \(|\) {1,2})$/.test(token.gap);
    const beforeUnit = /^\.? #?$/.test(token.gap) && (words.UNITS.has(token.key) || token.gap.endsWith('#'));
    const withinNumber = /^[/º°ª] ?$/.test(token.gap);
    const oddLetter = /^ ?[^\0-\x7f]$/.test(token.gap) && previous.shape === token.shape;
    if (!(afterBreak || bracketed || beforeUnit || withinNumber || oddLetter || isJoinedToPrevious(tokens, index)))
      break;
    if (next.gap.startsWith(':') || (afterBreak && ++pieces > 7)) break;

    const isState =
      (token.shape === 'upper' && /^[a-z]{2,3}$/.test(token.key)) ||
      ((words.STATE_CODES.has(token.key) || (afterBreak && token.key.length === 2)) &&
        (isNumber(next) ? next.key.length > 3 : afterBreak && next.gap.startsWith('\n')));
    if (isNumber(token)) {
      if (token.key.length < 4 && words.MEASURES.has(next.key) && next.gap === ' ' && !isCapitalised(next)) break;
      const isUnit = words.UNITS.has(previous.key) || token.gap.endsWith('#');
      const isPostcode =
        /^\d{4,6}$/.test(token.key) || isLetteredPostcode(tokens, index) || isLetteredPostcode(tokens, index - 1);
      if (isUnit) seen.add('unit');
      else if (isPostcode) seen.add('postcode');
      if (isUnit || isPostcode || (last === index - 1 && !afterBreak)) last = index;
    } else if (words.UNITS.has(token.key) || isState || words.FORCES_POST.has(token.key)) {
      if ((isState && !seen.has('postcode')) || (isState && !afterBreak) || /^\d+(?:st|nd|rd|th)$/.test(previous.key))
        last = index;
    } else if (
      !isNameWord(token, uncased || (token.gap === ' (' && next.gap.startsWith(')'))) &&
      !(words.UNITS.has(previous.key) && token.key.length === 1)
    ) {
      if (!/^(?:and|of)$/.test(token.key) || !endsPlace(tokens, index + 1, Trait.country)) break;
    } else if (endsPlace(tokens, index, Trait.place)) {
      seen.add('place');
      last = index;
    } else if (pieces === 0 && isEnding(token) && (isCapitalised(token) || uncased)) {
      seen.add('ending');
      last = index;
    } else if (
      isTownWord(token) &&
      !words.LINKS.has(token.key) &&
      (isCapitalised(token) || uncased || next.gap !== ' ' || isFunctionWord(next))
    ) {
      if (pieces > 0) seen.add('town');
      // An unknown word is a town before the postcode or on its line; on a later line it may be anything.
      if (!(seen.has('postcode') && (last < index - 1 || token.gap.includes('\n')))) last = index;
    } else if (
      words.UNITS.has(previous.key) ||
      (last === index - 1 && (bracketed || (token.gap === ' ' && isCapitalised(token) && pieces > 0)))
    )
      last = index;
  }
  const weights = { unit: 2, postcode: 1, place: 1, ending: 1, town: 0.5 };
  return { ...street, last, evidence: [...seen].reduce((sum, part) => sum + weights[part], street.evidence) };
}

export const isTownWord = (token: Token) => !has(token, Trait.english) || has(token, Trait.capitalised | Trait.place);

/** A postcode with its town and no street, as a page shows the last line of an address. */
export function postcodeLine(tokens: Tokens, index: number, uncased: boolean): Stretch | undefined {
  const [previous, token, next] = [tokens.at(index - 1), tokens.at(index), tokens.at(index + 1)];
  const townBefore = (at: number) =>
    /^,? {1,2}$/.test(tokens.at(at).gap) && !uncased ? townStart(tokens, at - 1) : at;

  if (isLetteredPostcode(tokens, index) && !STORAGE.test(next.key) && next.text === next.text.toUpperCase()) {
    return {
      first: townBefore(words.STATE_CODES.has(previous.key) ? index - 1 : index),
      last: index + 1,
      evidence: SURE,
    };
  }
  const split = /^(?:\d\d-\d{3}|\d{3} \d\d|\d{3}-\d{4}|\d{4,5}-\d{3}|\d{4} [A-Z]{2})$/.test(
    token.text + next.gap + next.text,
  );
  if (!split && !/^\d{4,6}$/.test(token.key)) return undefined;
  const last = split ? index + 1 : index;
  const isYear = !split && /^(?:1[6-9]|20)\d\d$/.test(token.key);

  if (words.STATE_CODES.has(previous.key) && token.gap.trim() === '') {
    if (words.FORCES_POST.has(tokens.at(index - 2).key)) {
      const ship = tokens.between(index - 5, index - 3).findLastIndex((word) => words.SHIPS.has(word.key));
      return { first: ship < 0 ? index - 2 : Math.max(0, index - 5) + ship, last, evidence: SURE };
    }
    const first = townBefore(index - 1);
    const fits =
      token.key.length === 5 || (token.key.length === 4 && /^(?:nsw|vic|qld|tas|act|wa|sa|nt)$/.test(previous.key));
    if (previous.shape === 'upper' && fits && first < index - 1)
      return { first, last, evidence: previous.key === 'id' && !previous.gap.includes(',') ? 1 : SURE };
  }
  if (isYear) return undefined;
  if (token.key.length > 4 && /^,? $|^ - $/.test(token.gap) && endsPlace(tokens, index - 1, Trait.place)) {
    const first = townStart(tokens, index - 1);
    return { first: Math.min(townBefore(first), index - 1), last, evidence: SURE };
  }
  const town = tokens.at(last + 1);
  if (town.gap !== ' ' || !isCapitalised(town) || !isTownWord(town) || has(town, Trait.brand)) return undefined;
  const end = reachOfName(tokens, last + 1, 1, false);
  const alone =
    (index === 0 || /[,\n]/.test(token.gap)) && (end === tokens.all.length - 1 || /[,\n]/.test(tokens.at(end + 1).gap));
  const known = has(town, Trait.place) || endsPlace(tokens, end, Trait.place);
  return { first: index, last: alone ? end : last + 1, evidence: Number(alone) + 2 * Number(known) };
}

function townStart(tokens: Tokens, last: number): number {
  let first = last + 1;
  while (last - first < 2 && isCapitalised(tokens.at(first - 1)) && isNameWord(tokens.at(first - 1), false)) {
    first--;
    if (!isJoinedToPrevious(tokens, first)) break;
  }
  return first;
}
