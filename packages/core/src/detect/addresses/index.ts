import type { Finder, Finding } from '../finding.ts';
import { labelAt } from '../labels.ts';
import { has, isCapitalised, isFunctionWord, Tokens } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import { postcodeLine, withLocality } from './locality.ts';
import {
  boxOrUnit,
  isEnding,
  isHouseNumber,
  reachOfName,
  streetAfter,
  streetBefore,
  SURE,
  type Stretch,
} from './street.ts';
import { COUNTED, UNITS } from './vocabulary.ts';

const CROSSING = /corner of|intersection of/i;

/** An address grows from a number: its street on either side, then its locality, until the evidence is enough. */
export const findAddresses: Finder = (text, cue) => {
  if (!/\d/.test(text) && !CROSSING.test(text)) return [];
  const tokens = new Tokens(text);
  const uncased = text.slice(1) === text.slice(1).toLowerCase();
  const findings: Finding[] = [];
  let free = 0;
  for (let index = 0; index < tokens.all.length; index++) {
    const [best] = seedsAt(tokens, index, uncased)
      .map((seed) => withLocality(tokens, withOpening(tokens, seed, free, uncased), uncased))
      .filter((stretch) => stretch.evidence >= SURE || stretch.evidence + evidenceBefore(tokens, stretch, cue) >= SURE)
      .sort((a, b) => a.first - b.first || b.last - a.last);
    const address = best ? withCrossStreet(tokens, best, uncased) : labelledPostcode(tokens, index, cue);
    if (!address) continue;
    findings.push({ start: tokens.at(address.first).start, end: tokens.at(address.last).end, kind: 'address' });
    index = address.last;
    free = index + 1;
  }
  return findings;
};

function seedsAt(tokens: Tokens, index: number, uncased: boolean): Stretch[] {
  const token = tokens.at(index);
  if (token.shape === 'code') return [postcodeLine(tokens, index, uncased) ?? []].flat();
  if (token.shape !== 'number') return [streetCorner(tokens, index, uncased) ?? []].flat();
  const partOfAmount =
    /[$€£©] ?$/.test(token.gap) || (/^[.,:]$/.test(token.gap) && tokens.at(index - 1).shape === 'number');
  if (partOfAmount || !isHouseNumber(token) || /^(?:%|[.,:]\d)/.test(tokens.text.slice(token.end, token.end + 2)))
    return [];
  const counted = COUNTED.has(tokens.at(index - 1).key) && tokens.at(index - 1).key.length > 2 && token.gap === ' ';
  return [
    counted ? undefined : streetAfter(tokens, index, uncased),
    streetBefore(tokens, index, uncased),
    boxOrUnit(tokens, index),
    postcodeLine(tokens, index, uncased),
  ].filter((seed) => seed !== undefined);
}

/** "the corner of Elm Street and 5th Avenue". */
function streetCorner(tokens: Tokens, index: number, uncased: boolean): Stretch | undefined {
  if (!/^(?:corner|intersection)$/.test(tokens.at(index).key) || tokens.at(index + 1).key !== 'of') return undefined;
  const and = tokens.between(index + 3, index + 12).findIndex((token) => token.key === 'and' || token.gap === ' & ');
  if (and < 0 || /^(?:the|a|your|this|each)$/.test(tokens.at(index + 2).key)) return undefined;
  const second = index + 3 + and + Number(tokens.at(index + 3 + and).key === 'and');
  const name = second + Number(isHouseNumber(tokens.at(second)));
  const last = reachOfName(tokens, name, 1, uncased);
  if (last < name) return undefined;
  const named = tokens.between(index + 2, last).some((token) => isCapitalised(token) || isEnding(token));
  const end = uncased
    ? name +
      Math.max(
        0,
        tokens.between(name, last).findLastIndex((token) => isEnding(token) || !has(token, Trait.english)),
      )
    : last;
  return { first: index - Number(tokens.at(index - 1).key === 'the'), last: end, evidence: named ? SURE : 1 };
}

/** Takes in what comes before the street: more numbers, as in "2/14" or "12-14", or a street that crosses it. */
function withOpening(tokens: Tokens, seed: Stretch, free: number, uncased: boolean): Stretch {
  let first = Math.max(seed.first, free);
  if (UNITS.has(tokens.at(first).key) && seed.evidence > 0) {
    const street = numberedLineBefore(tokens, first, free);
    if (street < first) return { first: street, last: seed.last, evidence: seed.evidence + 1 };
  }
  const limit = Math.max(free, first - 3);
  const opensWithName = !isHouseNumber(tokens.at(first));
  while (first > limit && isHouseNumber(tokens.at(first - 1)) && /^[ /-]$/.test(tokens.at(first).gap)) first--;
  // A second number around an unknown name is rare outside addresses.
  let evidence =
    seed.evidence +
    1.5 * Number(first < seed.first && seed.evidence > 0 && (opensWithName || tokens.at(seed.first).gap === ' '));
  const crossing = tokens.at(first - 2);
  if (
    first - 2 >= free &&
    tokens.at(first - 1).key === 'and' &&
    crossing.gap === ' ' &&
    tokens.at(first - 1).gap === ' '
  ) {
    if (uncased ? !has(crossing, Trait.english) : crossing.shape === 'title')
      [first, evidence] = [first - 2, evidence + Number(opensWithName && evidence > 0)];
  }
  return { first, last: seed.last, evidence };
}

/** Whatever opens with a number and leads up to a flat is a street, in any language. */
function numberedLineBefore(tokens: Tokens, unit: number, free: number): number {
  let first = unit;
  for (let index = unit - 1; index >= Math.max(free, unit - 9); index--) {
    const token = tokens.at(index);
    if (isFunctionWord(token) && token.key.length > 1) break;
    if (isHouseNumber(token)) first = index;
    if (/[\n:]/.test(token.gap)) break;
  }
  return first;
}

/** "… and Elm Street". */
function withCrossStreet(tokens: Tokens, address: Stretch, uncased: boolean): Stretch {
  const and = address.last + 1;
  if (tokens.at(and).key !== 'and' || !/^\.? $/.test(tokens.at(and).gap)) return address;
  const ending = tokens.between(and + 1, reachOfName(tokens, and + 1, 1, uncased)).findLastIndex(isEnding);
  return ending > 0 ? { ...address, last: and + 1 + ending } : address;
}

function evidenceBefore(tokens: Tokens, { first, last, evidence }: Stretch, cue: string): number {
  if (evidence === 0) return 0;
  const label = labelAt(tokens.text, tokens.at(first).start, cue);
  if (label?.topic === 'address') return 2;
  const endsClause = last === tokens.all.length - 1 || /[.,;?!\n]/.test(tokens.at(last + 1).gap);
  const { key } = tokens.at(first - 1);
  if (key === 'at' && endsClause) return 2;
  if (/^(?:at|to|on|in|from|is|near|of)$/.test(key)) {
    // A product's version, which can stand in the same place, is a small number after a known or an English word.
    const foreign = tokens
      .between(first, last)
      .every((token) =>
        token.shape === 'number'
          ? token.key.length > 1
          : token.shape !== 'upper' && !has(token, Trait.english | Trait.brand | Trait.place) && token.key.length > 2,
      );
    return 1 + Number(foreign);
  }
  // A town's line follows a street's.
  return first === 0 && cue.length < 80 && findAddresses(cue, '').length > 0 ? 2 : 0;
}

function labelledPostcode(tokens: Tokens, index: number, cue: string): Stretch | undefined {
  const token = tokens.at(index);
  if ((token.shape !== 'number' && token.shape !== 'code') || token.key.length > 8) return undefined;
  const next = tokens.at(index + 1);
  const last = /^[ -]$/.test(next.gap) && /^[\dA-Z]{2,4}$/.test(next.text) ? index + 1 : index;
  if (tokens.at(last).end - token.start < 4) return undefined;
  const label = labelAt(tokens.text, token.start, cue);
  return label?.topic === 'postcode' && label.direct ? { first: index, last, evidence: SURE } : undefined;
}
