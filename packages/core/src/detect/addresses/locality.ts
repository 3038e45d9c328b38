import type { Stretch, Tokens } from '../words/tokens.ts';
import { opensSplitPostcode } from './postcodes.ts';
import { AFTER_ADDRESS, FORCES_POST, LINKS, MEASURES, STATE_CODES, UNITS } from './vocabulary.ts';
import { endsPlace, isEnding, isJoinedToPrevious, isNameWord, isNumeric, isOrdinal, isTownWord } from './words.ts';

/**
 * What each kind of token after a street adds to the evidence, once. A `sequel` belongs to the address if the token
 * before it does, and a `filler` only if a later one does.
 */
const EVIDENCE = { unit: 2, postcode: 1.5, place: 1, ending: 1, town: 0.5, region: 0, sequel: 0, filler: 0 };
type Part = keyof typeof EVIDENCE;

const LONGEST_TAIL = 24;
const MOST_BREAKS = 7;

/** A comma, a dash, or a new line with whatever quotes it or bullets it. */
const BREAK = /^\.?\)? {0,3}(?:,[\s,]{0,8}|,?\r?\n[\s>|*?•·:;,-]{0,10})$|^ [-–·|] $/;

/** Brackets, the marks inside a flat's number, and a letter that was mangled into a symbol. */
const MARK = /^(?: \(|\) {1,2}|\.? #|[/º°ª] ?| ?[^\0-\x7f])$/;

/**
 * Follows an address past its street, through flat, town, region, postcode and country, in any order. It ends at the
 * last token that is one of those, so that the sentence or the lines after it stay.
 */
export function withLocality(tokens: Tokens, street: Stretch): Stretch {
  const seen = new Set<Part>();
  let { last, evidence } = street;
  let breaks = 0;
  let pastPostcode = false;
  for (let index = last + 1; index <= street.last + LONGEST_TAIL; index++) {
    const { gap, key, shape } = tokens.at(index);
    const afterBreak = BREAK.test(gap);
    const goesOn =
      afterBreak || MARK.test(gap) || isJoinedToPrevious(tokens, index) || (gap === '. ' && UNITS.has(key));
    const isLabel = tokens.at(index + 1).gap.startsWith(':');
    if (shape === 'edge' || !goesOn || isLabel || (afterBreak && ++breaks > MOST_BREAKS)) break;

    let part = partAt(tokens, index, afterBreak, breaks > 0);
    if (!part) break;
    // Beyond the line of the postcode, an unknown word may be anything.
    const isUnsure = part === 'town' || part === 'region';
    if (isUnsure && pastPostcode && (last < index - 1 || gap.includes('\n'))) part = 'filler';
    if (part === 'filler' && pastPostcode && gap.includes('\n') && last < index - 1) break;
    if (part === 'sequel' ? last === index - 1 && !afterBreak : part !== 'filler') last = index;
    if (!seen.has(part)) evidence += EVIDENCE[part];
    seen.add(part);
    pastPostcode ||= part === 'postcode' && breaks > 0;
  }
  return { first: street.first, last, evidence };
}

function partAt(tokens: Tokens, index: number, afterBreak: boolean, pastStreet: boolean): Part | undefined {
  const token = tokens.at(index);
  const next = tokens.at(index + 1);
  if (isNumeric(token)) return numberAt(tokens, index);
  if (AFTER_ADDRESS.has(token.key)) return undefined;
  if (UNITS.has(token.key)) return isOrdinal(tokens.at(index - 1)) ? 'sequel' : 'filler';
  if (token.key.length === 1 && UNITS.has(tokens.at(index - 1).key)) return 'region';
  if (isRegionCode(tokens, index, afterBreak)) return 'region';
  if (FORCES_POST.has(token.key)) return 'filler';

  const bracketed = token.gap === ' (' && next.gap.startsWith(')');
  if (!isNameWord(token, tokens.uncased || bracketed)) {
    // "Trinidad and Tobago"
    return (token.key === 'and' || token.key === 'of') && endsPlace(tokens, index + 1) ? 'filler' : undefined;
  }
  if (endsPlace(tokens, index)) return 'place';
  const standsOut = token.isCapitalised || tokens.uncased;
  if (!pastStreet && standsOut && isEnding(token)) return 'ending';
  if (isTownWord(token) && !LINKS.has(token.key) && (standsOut || next.gap !== ' ' || next.isFunctionWord)) {
    return pastStreet ? 'town' : 'region';
  }
  return bracketed || (pastStreet && token.isCapitalised) ? 'sequel' : 'filler';
}

function numberAt(tokens: Tokens, index: number): Part | undefined {
  const { key, gap } = tokens.at(index);
  const next = tokens.at(index + 1);
  if (UNITS.has(tokens.at(index - 1).key) || gap.endsWith('#')) return 'unit';
  if (/^\d{4,6}$/.test(key) || opensSplitPostcode(tokens, index) || opensSplitPostcode(tokens, index - 1))
    return 'postcode';
  const countsSomething = MEASURES.has(next.key) && next.gap === ' ' && !next.isCapitalised && !next.isFunctionWord;
  return countsSomething ? undefined : 'sequel';
}

/** Two or three capitals. In lower case, a code shows only by the postcode or the line's end after it. */
function isRegionCode(tokens: Tokens, index: number, afterBreak: boolean): boolean {
  const { key, shape } = tokens.at(index);
  const next = tokens.at(index + 1);
  if (shape === 'upper') return /^[a-z]{2,3}$/.test(key);
  if (!STATE_CODES.has(key) && !(afterBreak && key.length === 2)) return false;
  return isNumeric(next) ? next.key.length > 3 : afterBreak && next.gap.startsWith('\n');
}
