import { topicAt } from '../labels.ts';
import { ENOUGH, type Stretch, type Tokens } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import { AUSTRALIAN_STATES, FORCES_POST, SHIPS, STATE_CODES } from './vocabulary.ts';
import { endsPlace, isJoinedToPrevious, isNameWord, isNumeric, isTownWord, isYear, nameFrom } from './words.ts';

/** British, Canadian and Irish postcodes, which have letters in both halves. */
const LETTERED = /^(?:[a-z]{1,2}\d[a-z\d]? \d[abd-hjlnp-uw-z]{2}|[a-z]\d[a-z] \d[a-z]\d|d\d\d [a-z][a-z\d]\d[a-z\d])$/;
const SIZE_OR_ORDINAL = /\d(?:[gt]b|st|nd|rd|th)$/i;

/** Those of Poland, Sweden, Japan, Portugal, Brazil and the Netherlands. */
const IN_TWO_PARTS = /^(?:\d\d-\d{3}|\d{3} \d\d|\d{3}-\d{4}|\d{4,5}-\d{3}|\d{4} [A-Z]{2})$/;

function opensLetteredPostcode(tokens: Tokens, index: number): boolean {
  const outward = tokens.at(index);
  const inward = tokens.at(index + 1);
  return outward.shape === 'code' && inward.gap === ' ' && LETTERED.test(`${outward.key} ${inward.key}`);
}

function opensTwoPartPostcode(tokens: Tokens, index: number): boolean {
  const next = tokens.at(index + 1);
  return next.gap.length === 1 && IN_TWO_PARTS.test(tokens.at(index).text + next.gap + next.text);
}

export const opensSplitPostcode = (tokens: Tokens, index: number) =>
  opensLetteredPostcode(tokens, index) || opensTwoPartPostcode(tokens, index);

/** A postcode with its town and no street, as a page shows the last line of an address. */
export function postcodeLine(tokens: Tokens, index: number): Stretch | undefined {
  const token = tokens.at(index);
  const next = tokens.at(index + 1);
  if (opensLetteredPostcode(tokens, index)) {
    if (SIZE_OR_ORDINAL.test(next.key) || next.text !== next.text.toUpperCase()) return undefined;
    const region = STATE_CODES.has(tokens.at(index - 1).key) ? index - 1 : index;
    return { first: townBefore(tokens, region), last: index + 1, evidence: ENOUGH };
  }
  if (opensTwoPartPostcode(tokens, index)) return besideTown(tokens, index, index + 1);
  if (!/^\d{4,6}$/.test(token.key)) return undefined;
  return afterState(tokens, index) ?? (isYear(token) ? undefined : besideTown(tokens, index, index));
}

/** "Springfield, IL 62704", "USS Kidd, FPO AP 96670". */
function afterState(tokens: Tokens, index: number): Stretch | undefined {
  const state = tokens.at(index - 1);
  const { key, gap } = tokens.at(index);
  if (!STATE_CODES.has(state.key) || gap.trim() !== '') return undefined;
  if (FORCES_POST.has(tokens.at(index - 2).key)) {
    const ship = [index - 3, index - 4, index - 5].find((at) => SHIPS.has(tokens.at(at).key));
    return { first: ship ?? index - 2, last: index, evidence: ENOUGH };
  }
  const first = townBefore(tokens, index - 1);
  const fits = key.length === 5 || (key.length === 4 && AUSTRALIAN_STATES.has(state.key));
  // "Order ID 83704" is not in Idaho.
  const isReference = state.key === 'id' && !state.gap.includes(',');
  return fits && state.shape === 'upper' && first < index - 1 && !isReference
    ? { first, last: index, evidence: ENOUGH }
    : undefined;
}

/** "Bengaluru 560001", "10969 Berlin". */
function besideTown(tokens: Tokens, first: number, last: number): Stretch | undefined {
  const { gap, start } = tokens.at(first);
  if (tokens.at(last).end - start > 4 && /^,? $|^ - $/.test(gap) && endsPlace(tokens, first - 1)) {
    return { first: Math.min(townBefore(tokens, townBefore(tokens, first)), first - 1), last, evidence: ENOUGH };
  }
  const town = tokens.at(last + 1);
  if (town.gap !== ' ' || !town.isCapitalised || !isTownWord(town) || town.has(Trait.brand)) return undefined;
  const end = last + Math.max(1, nameFrom(tokens, last + 1, 1).length);
  const alone = (first === 0 || /[,\n]/.test(gap)) && tokens.endsClause(end);
  const known = town.has(Trait.place) || endsPlace(tokens, end);
  return { first, last: alone ? end : last + 1, evidence: Number(alone) + 2 * Number(known) };
}

/** Where the capitalised name before `index` starts, or `index` if there is none. */
function townBefore(tokens: Tokens, index: number): number {
  if (!/^,? {1,2}$/.test(tokens.at(index).gap)) return index;
  let first = index;
  while (index - first < 3 && tokens.at(first - 1).isCapitalised && isNameWord(tokens.at(first - 1), false)) {
    first--;
    if (!isJoinedToPrevious(tokens, first)) break;
  }
  return first;
}

export function labelledPostcode(tokens: Tokens, index: number, cue: string): Stretch | undefined {
  const token = tokens.at(index);
  if (!isNumeric(token) || token.key.length > 8) return undefined;
  const next = tokens.at(index + 1);
  const last = /^[ -]$/.test(next.gap) && /^[\dA-Z]{2,4}$/.test(next.text) ? index + 1 : index;
  const fits = tokens.at(last).end - token.start >= 4 && topicAt(tokens.text, token.start, cue) === 'postcode';
  return fits ? { first: index, last, evidence: ENOUGH } : undefined;
}
