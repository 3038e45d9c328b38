import { ENOUGH, type Stretch, type Token, type Tokens } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import {
  CLEAR_ENDINGS,
  COUNTED,
  DIRECTIONS,
  DOUBTFUL_OPENINGS,
  DRIVES,
  LINKS,
  MEASURES,
  OPENINGS,
  POST_BOXES,
  DWELLINGS,
  UNITS,
  USUAL_ENDINGS,
} from './vocabulary.ts';
import { hasJoinedEnding, isEnding, isJoinedToPrevious, isProper, isYear, nameFrom } from './words.ts';

/** "221B Baker Street", "12, rue de la Paix". */
export function streetAfter(tokens: Tokens, number: number): Stretch | undefined {
  const next = tokens.at(number + 1);
  if (!/^,? {1,3}$/.test(next.gap) || MEASURES.has(next.key)) return undefined;
  if (tokens.at(number).gap === ' ' && COUNTED.has(tokens.at(number - 1).key)) return undefined;
  const name = nameFrom(tokens, number + 1, 1);
  const upTo = (index: number, evidence: number) => ({ first: number, last: number + 1 + index, evidence });
  const lastProper = name.findLastIndex((word) => !LINKS.has(word.key) && (word.isCapitalised || isProper(word)));

  if (lastProper > 0 && opensStreet(name)) return upTo(lastProper, isDoubtful(next) ? 2 : ENOUGH);
  const ending = name.findLastIndex((word, i) => (i > 0 && isEnding(word)) || hasJoinedEnding(word));
  if (ending < 0) return name.some(isProper) && !next.gap.startsWith(',') ? upTo(lastProper, 1) : undefined;

  const street = name.slice(0, ending + 1);
  const following = name[ending + 1];
  if (street.some(({ key }) => DRIVES.has(key))) return undefined;
  if (following && DIRECTIONS.has(following.key)) return upTo(ending + 1, evidenceOfEnding(street));
  // "26 Carbon Road Bike"
  const isProduct =
    following?.isCapitalised && following.has(Trait.goods) && !following.has(Trait.place) && !UNITS.has(following.key);
  return upTo(ending, isProduct ? -2 : evidenceOfEnding(street));
}

function opensStreet([opening, ...rest]: Token[]): boolean {
  if (!opening || !OPENINGS.has(opening.key) || rest.filter((word) => word.has(Trait.goods)).length > 2) return false;
  if (rest.some(isProper) || (rest.length > 1 && LINKS.has(rest[0]?.key ?? '') && !isDoubtful(opening))) return true;
  return !opening.has(Trait.english) && rest.some((word) => word.isCapitalised);
}

const isDoubtful = ({ key, text }: Token) => DOUBTFUL_OPENINGS.has(key) || text === 'via';

function evidenceOfEnding(street: Token[]): number {
  const isClear = (word: Token, i: number) =>
    (i > 0 && word.key.length > 1 && CLEAR_ENDINGS.has(word.key)) || hasJoinedEnding(word);
  if (street.some(isClear)) return ENOUGH;
  const titled = street.every((word) => word.isCapitalised);
  const usual = USUAL_ENDINGS.has(street.at(-1)?.key ?? '');
  return Number(titled) + Number(usual) + Number(titled && usual) + Number(street.slice(0, -1).some(isProper));
}

/** Words that belong to the joined name after them: "Alte Landstraße", "Västra Hamngatan". */
const ADJECTIVE = /(?:e|er|ra)$/;

/** "Via Tasso 129", "Hauptstraße 5", "Kossuth Lajos u. 49". */
export function streetBefore(tokens: Tokens, number: number): Stretch | undefined {
  const house = tokens.at(number);
  const previous = tokens.at(number - 1);
  const apart = house.gap === ', ' || /^,? #$/.test(house.gap);
  if (!(apart || isJoinedToPrevious(tokens, number)) || house.gap === '-' || COUNTED.has(previous.key))
    return undefined;
  const name = nameFrom(tokens, number - 1, -1);
  const from = (index: number, evidence: number) => ({ first: number - name.length + index, last: number, evidence });

  const opening = name.findIndex(({ key }) => OPENINGS.has(key));
  const opener = name[opening];
  if (opener && opensStreet(name.slice(opening))) return from(opening, isDoubtful(opener) ? 2 : ENOUGH);

  // A capital that only opens the sentence is not the street's, unless the ending would otherwise stand alone.
  const hasEnding = CLEAR_ENDINGS.has(previous.key);
  const start = name.findIndex(
    (word, i) =>
      isProper(word) ||
      (word.isCapitalised && (word.gap === ' ' || LINKS.has(word.key) || (hasEnding && i === name.length - 2))),
  );
  if (start < 0 || apart) return undefined;
  const sure = isYear(house) ? 2 : ENOUGH;
  if (hasJoinedEnding(previous)) {
    return from(
      name.findLastIndex((_, i) => i === start || !ADJECTIVE.test(name[i - 1]?.key ?? '')),
      sure,
    );
  }
  if (hasEnding && start < name.length - 1) return from(start, previous.has(Trait.english) ? 2 : sure);
  return name.some(isProper) ? from(start, isYear(house) ? 0 : 1) : undefined;
}

export const UNNUMBERED = / (?:Street|Road|Avenue|Lane|Drive|Boulevard)\b/;

/** "Baker Street" alone is a place on the map, and someone's address only if its surroundings say so. */
export function unnumberedStreet(tokens: Tokens, index: number): Stretch | undefined {
  const { gap, text, key } = tokens.at(index);
  if (!CLEAR_ENDINGS.has(key) || !UNNUMBERED.test(gap + text)) return undefined;
  const words = nameFrom(tokens, index - 1, -1).filter((word) => word.isCapitalised).length;
  const isProduct = DRIVES.has(tokens.at(index - 1).key) || tokens.at(index - words - 1).shape === 'number';
  return words > 0 && !isProduct ? { first: index - words, last: index, evidence: 1 } : undefined;
}

/** "PO Box 12", "Apt. 4B", "Unit 7". */
export function boxOrUnit(tokens: Tokens, number: number): Stretch | undefined {
  if (!/^[.:]? ?#?$/.test(tokens.at(number).gap)) return undefined;
  for (let first = Math.max(0, number - 3); first < number; first++) {
    const key = tokens.phrase(first, number - 1);
    if (POST_BOXES.has(key)) return { first, last: number, evidence: key.length > 3 ? ENOUGH : 2 };
  }
  const { key } = tokens.at(number - 1);
  if (!UNITS.has(key)) return undefined;
  const alone = tokens.all.length === 2;
  return { first: number - 1, last: number, evidence: !DWELLINGS.has(key) ? 0 : alone ? ENOUGH : 1 };
}
