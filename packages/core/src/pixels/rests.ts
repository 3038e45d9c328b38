import { CLEAR_ENDINGS, COUNTED, DWELLINGS, MEASURES, STATE_CODES } from '../detect/addresses/vocabulary.ts';
import { matchesOf, type Finding, type Kind } from '../detect/finding.ts';
import { ADDRESSING, GREETINGS, TITLES } from '../detect/names/vocabulary.ts';
import { Tokens } from '../detect/words/tokens.ts';
import { Trait } from '../detect/words/traits.ts';
import { isCommon, isLabel, isLink, isListed } from './wording.ts';

const WORD = /\S+/g;
/** A price, a share, a time of day or a recent date. */
const HARMLESS_NUMBER = /[$€£¥%]|\d[.,]\d\d\W?$|\d:\d\d|^20[1-9]\d\W?$|^\d\d?[./-]\d\d?[./-](?:20)?[12]\d\W?$/;
const END_OF_SENTENCE = /[:;!?|]$|[\p{L}\d]{4}\.$/u;

const HOUSE_NUMBER = /^(?:\d{1,6}[A-Za-z]?|s\/n)[,.]?$/;

type Side = 'before' | 'after';

/**
 * One misread character cuts a value short, so each finding is followed outwards over the words that could be more of
 * it. `findings` are sorted and apart; the result is the words that they lack.
 */
export function findRests(text: string, findings: Finding[]): Finding[] {
  const words = matchesOf(WORD, text).map(({ 0: value, index }) => ({
    value,
    start: index,
    end: index + value.length,
  }));
  let next = 0;
  const kinds = words.map(({ start, end }) => {
    while ((findings[next]?.end ?? Infinity) <= start) next++;
    return (findings[next]?.start ?? Infinity) < end ? findings[next]?.kind : undefined;
  });
  const rests: Finding[] = [];
  const reach = (i: number, side: Side) => {
    const from = side === 'after' ? i - 1 : i + 1;
    const [word, kind] = [words[i], kinds[from]];
    if (!word || !kind) return;
    // What was taken for a name inside an address is the town.
    if (side === 'after' && kind === 'address' && kinds[i] === 'name') kinds[i] = kind;
    if (kinds[i]) return;
    const joint = words[Math.min(i, from)]?.value ?? '';
    if (END_OF_SENTENCE.test(joint) || (joint.endsWith(',') && kind !== 'address' && kind !== 'name')) return;
    const around = { inner: words[from]?.value ?? '', outer: words[2 * i - from]?.value ?? '' };
    const isMore = (kind === 'name' || kind === 'address') && extendsProperName(word.value, around, kind, side);
    const own = (kinds[i] = isMore ? kind : kindBeside(word.value, kind, side, around.outer));
    if (own) rests.push({ start: word.start, end: word.end - (/[,.;:]$/.test(word.value) ? 1 : 0), kind: own });
  };
  for (let i = words.length - 1; i >= 0; i--) reach(i, 'before');
  for (let i = 0; i < words.length; i++) reach(i, 'after');
  return rests;
}

/** A small word such as "de", the capitalised word across it, or the uncommon word that ends a message. */
function extendsProperName(
  word: string,
  { inner, outer }: Record<'inner' | 'outer', string>,
  kind: Kind,
  side: Side,
): boolean {
  const token = new Tokens(word).at(0);
  if (isLink(word)) return side === 'before' || outer !== '';
  if (isLink(inner) && token.isCapitalised) return !token.isFunctionWord && !TITLES.has(token.key) && !isLabel(word);
  const endsLine = side === 'after' && /^(?:\d\d?:\d\d)?$/.test(outer) && !inner.endsWith(',');
  return (
    endsLine &&
    token.shape === 'lower' &&
    !token.isFunctionWord &&
    (kind === 'address' ? !isCommon(token) : !token.has(Trait.english))
  );
}

/** What a word is, if it can belong to a value of this kind. `outer` is the word on its far side. */
function kindBeside(word: string, kind: Kind, side: Side, outer: string): Kind | undefined {
  if (kind === 'email' || kind === 'ip' || HARMLESS_NUMBER.test(word)) return undefined;
  if (/\d/.test(word) || HOUSE_NUMBER.test(word)) {
    if (kind !== 'name') return kind;
    // What was taken for a name is a street if a number stands beside it, and a town if a postcode follows.
    const counts = side === 'after' ? /^\p{Ll}/u.test(outer) && !/[,.]$/.test(word) : /^\d\W?$/.test(word);
    const isPostcode = side === 'after' && /^\d{4}|^\d?[A-Z]/.test(word);
    return isPostcode || (HOUSE_NUMBER.test(word) && !counts) ? 'address' : undefined;
  }
  const token = new Tokens(word).at(0);
  if (!token.isCapitalised) return undefined;
  if (side === 'after' && CLEAR_ENDINGS.has(token.key) && !TITLES.has(token.key)) return 'address';
  if (token.shape === 'upper' && STATE_CODES.has(token.key) && !isLabel(word)) {
    if (side === 'after' ? kind === 'name' || kind === 'address' : kind !== 'name') return 'address';
  }
  if (
    token.isFunctionWord ||
    isLabel(word) ||
    [TITLES, GREETINGS, ADDRESSING, COUNTED, MEASURES].some((set) => set.has(token.key))
  )
    return undefined;
  if (kind !== 'name' && kind !== 'address')
    return token.shape === 'upper' && token.key.length > 2 && !token.has(Trait.english) ? kind : undefined;
  if (token.has(Trait.given | Trait.popular) || !token.has(Trait.english)) return kind;
  if (kind === 'address' && DWELLINGS.has(token.key)) return kind;
  if (token.has(Trait.role)) return undefined;
  return (side === 'after' && isListed(token)) || (kind === 'name' && !isCommon(token)) ? kind : undefined;
}
