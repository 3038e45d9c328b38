import type { Finder, Finding } from '../finding.ts';
import { labelAt } from '../labels.ts';
import { ENOUGH, Tokens, type Stretch, type Token } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import { CORNER, streetCorner, withCrossingAfter, withCrossingBefore } from './crossings.ts';
import { withLocality } from './locality.ts';
import { labelledPostcode, postcodeLine } from './postcodes.ts';
import { boxOrUnit, streetAfter, streetBefore, UNNUMBERED, unnumberedStreet } from './streets.ts';
import { CLEAR_ENDINGS, COUNTED, LINKS, PLACING, UNITS } from './vocabulary.ts';
import { isEnding, isHouseNumber, isYear } from './words.ts';

/** An address grows from a number: its street on either side, then its locality. It is kept if the evidence is enough. */
export const findAddresses: Finder = (text, cue) => {
  if (!/\d/.test(text) && !CORNER.test(text) && !UNNUMBERED.test(text)) return [];
  const tokens = new Tokens(text);
  const findings: Finding[] = [];
  let free = 0;
  for (let index = 0; index < tokens.all.length; index++) {
    const address = addressAt(tokens, index, free, cue) ?? labelledPostcode(tokens, index, cue);
    if (!address) continue;
    findings.push({ start: tokens.at(address.first).start, end: tokens.at(address.last).end, kind: 'address' });
    index = address.last;
    free = index + 1;
  }
  return findings;
};

/** The widest reading that holds. Tokens before `free` belong to an earlier address. */
function addressAt(tokens: Tokens, index: number, free: number, cue: string): Stretch | undefined {
  let widest: Stretch | undefined;
  for (const readSeed of readersAt(tokens, index)) {
    const seed = readSeed(tokens, index);
    if (!seed) continue;
    const address = withLocality(tokens, withCrossingBefore(tokens, withNumbersBefore(tokens, seed, free), free));
    if (address.evidence < ENOUGH && address.evidence + fromLeadIn(tokens, address, cue) < ENOUGH) continue;
    if (!widest || address.last - address.first > widest.last - widest.first) widest = address;
  }
  return widest && withCrossingAfter(tokens, withPartsBefore(tokens, widest, free));
}

function readersAt(tokens: Tokens, index: number) {
  const token = tokens.at(index);
  if (token.shape === 'code') return [postcodeLine];
  if (token.shape !== 'number') return [streetCorner, unnumberedStreet];
  const opensAmount = /[$€£©] ?$/.test(token.gap) || /^(?:%|[.,:]\d)/.test(tokens.text.slice(token.end, token.end + 2));
  const endsAmount = /^[.,:]$/.test(token.gap) && tokens.at(index - 1).shape === 'number';
  return isHouseNumber(token) && !opensAmount && !endsAmount
    ? [streetAfter, streetBefore, boxOrUnit, postcodeLine]
    : [];
}

/** Takes in the numbers that come first, as in "2/14 Wattle Road". */
function withNumbersBefore(tokens: Tokens, seed: Stretch, free: number): Stretch {
  const start = Math.max(seed.first, free);
  if (UNITS.has(tokens.at(start).key) && seed.evidence > 0) {
    const first = numberedLineBefore(tokens, start, free);
    if (first < start) return { first, last: seed.last, evidence: seed.evidence + 1 };
  }
  let first = start;
  const limit = Math.max(free, start - 3);
  while (first > limit && isHouseNumber(tokens.at(first - 1)) && /^[ /-]$/.test(tokens.at(first).gap)) first--;
  // Two separate numbers with an unknown name are rare outside addresses.
  const twoNumbers = first < start && seed.evidence > 0 && tokens.at(start).gap === ' ';
  return { first, last: seed.last, evidence: seed.evidence + (twoNumbers ? 1.5 : 0) };
}

/** Whatever opens with a number and leads up to a flat is a street, in any language. */
function numberedLineBefore(tokens: Tokens, unit: number, free: number): number {
  let first = unit;
  for (let index = unit - 1; index >= Math.max(free, unit - 9); index--) {
    const token = tokens.at(index);
    if (token.isFunctionWord && token.key.length > 1) break;
    if (isHouseNumber(token)) first = index;
    if (/[\n:]/.test(token.gap)) break;
  }
  return first;
}

/** A sure address vouches for the parts before it on its line: "One Microsoft Way, …", "5 The Green, …". */
function withPartsBefore(tokens: Tokens, address: Stretch, free: number): Stretch {
  if (tokens.at(address.first).gap !== ', ') return address;
  let { first } = address;
  let isStreet = false;
  for (let index = first - 1; index >= Math.max(free, address.first - 12); index--) {
    const token = tokens.at(index);
    if (!token.isCapitalised && !isHouseNumber(token) && !LINKS.has(token.key)) break;
    if (COUNTED.has(token.key) || isYear(token)) break;
    isStreet ||= isHouseNumber(token) || isEnding(token);
    if (isStreet) first = index;
    if (token.gap === ', ') isStreet = false;
    else if (!/^[./]? $/.test(token.gap)) break;
  }
  return { ...address, first };
}

/** Evidence from what comes before: a label, a preposition, or a street on the line above. */
function fromLeadIn(tokens: Tokens, { first, last, evidence }: Stretch, cue: string): number {
  if (evidence <= 0) return 0;
  if (labelAt(tokens.text, tokens.at(first).start, cue)?.topic === 'address') return 2;
  const { key } = tokens.at(first - 1);
  if (key === 'at' && tokens.endsClause(last)) return 2;
  if ((key === 'on' || key === 'at') && CLEAR_ENDINGS.has(tokens.at(last).key)) return 2;
  if (PLACING.has(key)) return tokens.between(first, last).every(isUnlikeVersion) ? 2 : 1;
  return first === 0 && cue.length < 80 && findAddresses(cue, '').length > 0 ? 2 : 0;
}

/** "Upgrade to Debian 12" has the form of "Deliver to Allika 46", but a known word or a small number. */
function isUnlikeVersion(token: Token): boolean {
  if (token.shape === 'number') return token.key.length > 1;
  return token.key.length > 2 && token.shape !== 'upper' && !token.has(Trait.english | Trait.brand | Trait.place);
}
