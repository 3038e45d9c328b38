import { traitsOf } from '../words/lexicon.ts';
import type { Token } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import type { Scene } from './scene.ts';
import { ADDRESSING, DETERMINERS, HUMAN_ACTS, PREPOSITIONS, PRONOUNS } from './vocabulary.ts';

/** More than the words of any name can outweigh. */
const CERTAIN = 12;
const MEASURE = /^\d+(?:g|kg|ml|l|cl|oz|cm|mm|gb|tb|w|v)$/;
/** A label whose value describes a product. */
const ATTRIBUTE = /(?:^|[.,;|] )(?:brand|colou?r|shade|style|finish|fabric|material|pattern|flavou?r|scent):? ?$/i;

const DEPARTMENT = /\b(?:(?:Wo)?[Mm]en['’]s|(?:Kids|Boys|Girls)['’]|Unisex) $/;

const isWare = (token: Token) => token.has(Trait.ware);

/** Evidence that a run is a product's brand, model or colour. `heading` is the words in Title Case that follow it. */
export function forProduct(scene: Scene, heading: Token[], cue: string): number {
  const { tokens, first, head, next } = scene;
  const isBeforeWare = heading.some(isWare) && !heading.some((token) => token.has(Trait.role) && !isWare(token));
  const isMeasured = next.gap === ' ' && MEASURE.test(next.key);
  const before = tokens.text.slice(Math.max(0, head.start - 20), head.start);
  if (isBeforeWare && (isNamesake(scene) || DEPARTMENT.test(before))) return CERTAIN;
  if (hasPlainName(scene)) return isMeasured ? 3 : 0;
  if (isBeforeWare || isMeasured) return CERTAIN;
  if (ATTRIBUTE.test(first === 0 ? cue.slice(-20) : before)) return 6;
  return qualifiesWare(scene) ? 4 : fromTalkOfWares(scene);
}

/** "Benjamin Moore", "Gibson Les Paul". */
const isNamesake = ({ tokens, first, last }: Scene) =>
  [first, last - 1].some((from) => [1, 2].some((more) => traitsOf(tokens.phrase(from, from + more)) & Trait.namesake));

/** A row of orders also runs a name into a product, so a given name with a likely family name must survive. */
function hasPlainName({ tokens, first, last }: Scene): boolean {
  const words = tokens.between(first, last);
  const mayBeFamily = (token: Token) =>
    token.has(Trait.english) ? token.has(Trait.popular | Trait.capitalised) && !isWare(token) : token.key.length > 2;
  const given = words.findIndex((token) => token.has(Trait.given) || token.key.length === 1);
  return (
    given >= 0 && words.some((token, i) => i !== given && mayBeFamily(token) && (i > given || token.has(Trait.family)))
  );
}

/** "Ava midi skirt", "our Harper trousers", but not "buy Ava shoes" or "Ava watches". */
function qualifiesWare({ tokens, first, last, previous, single }: Scene): boolean {
  const isNounPhrase = DETERMINERS.has(previous.key) || previous.key === 'with';
  if (!single || !(isNounPhrase || first === 0)) return false;
  for (let index = last + 1; index <= last + 3; index++) {
    const token = tokens.at(index);
    if (token.shape !== 'lower' || !/^[ -]$/.test(token.gap) || token.isFunctionWord) break;
    if (isWare(token) && (isNounPhrase || (tokens.endsClause(index) && !token.key.endsWith('s')))) return true;
    if (token.key.endsWith('s') || HUMAN_ACTS.has(token.key) || (!isNounPhrase && index > last + 1)) break;
  }
  return false;
}

/** A word that no list of names has is more likely a brand where there are wares and no people. */
function fromTalkOfWares({ tokens, first, last, previous, next, single }: Scene): number {
  if (tokens.between(first, last).some((token) => token.has(Trait.given | Trait.family))) return 0;
  if (PREPOSITIONS.has(previous.key) || ADDRESSING.has(previous.key) || next.key === 's') return 0;
  const around = tokens.between(first - 8, last + 8);
  if (around.some(({ key, text }) => text === 'I' || PRONOUNS.has(key) || HUMAN_ACTS.has(key))) return 0;
  return around.some((token) => (single && isWare(token)) || MEASURE.test(token.key)) ? 2 : 0;
}
