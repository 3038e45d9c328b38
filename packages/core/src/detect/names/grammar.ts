import { FOUND } from '../finding.ts';
import type { Token } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import type { Scene } from './scene.ts';
import * as words from './vocabulary.ts';

/** Evidence from the sentence around a run: its capitals, and whether it treats the run as a person. */
export function fromSentence(scene: Scene, introduced: boolean): number {
  const fromCase = scene.head.shape === 'lower' ? fromLowerCase(scene, introduced) : fromCapital(scene);
  return fromCase + fromWordBefore(scene) + fromWordAfter(scene) + fromTone(scene);
}

const isEnglish = (token: Token) => token.isFunctionWord || token.key === 's' || token.has(Trait.english);
const isSmallFunctionWord = (token: Token) => token.isFunctionWord && token.shape === 'lower';

function fromLowerCase({ tokens, first, last, previous, head, next, single }: Scene, introduced: boolean): number {
  if (single && head.has(Trait.word)) return introduced ? -1 : -2;
  const neighbours = [previous, next].filter((token) => token.shape !== 'edge' && token.gap !== '\n');
  if (!neighbours.some(isEnglish)) {
    // In a language that the lexicon lacks, every word is unknown.
    if (!introduced && !head.has(Trait.given)) return -6;
    if (neighbours.some((token) => token.shape === 'lower')) return -3;
  }
  if (introduced) return 0;
  if (last - first > 3) return -6;
  const inCode = /[{};='"]/.test(head.gap) || /[{};="]/.test(next.gap);
  if (inCode) return -2;
  if (tokens.uncased) return single && !head.has(Trait.given | Trait.family) ? -0.5 : 0;
  return head.has(Trait.given) && head.has(Trait.popular) ? -0.5 : -2;
}

/** In English, a capital in mid-sentence marks a proper noun. */
function fromCapital({ tokens, first, last, previous, head, next, single }: Scene): number {
  if (single && head.shape === 'upper') return head.key.length <= 4 && !head.has(Trait.popular) ? -2 : -0.5;
  if (!/^[,:;]? [("“]?$/.test(head.gap) || !isEnglish(previous)) return 0;
  if (next.gap === ' ' && next.isCapitalised && next.text !== 'I') return 0;
  const isSecondWord = tokens.opensSentence(first - 1) && tokens.between(last + 1, last + 2).some(isSmallFunctionWord);
  if (previous.shape !== 'lower' && !isSecondWord) return 0;
  return head.has(Trait.word | Trait.place | Trait.brand) ? 1.5 : 2.5;
}

function fromWordBefore({ first, previous, head, next }: Scene): number {
  if (head.gap !== ' ' && head.gap !== ', ') return 0;
  // "my sister Ingrid"
  if (previous.has(Trait.role) && (previous.shape === 'lower' || first === 1)) return 1.5;
  if (previous.key === 'me' || previous.key === 'you') return 1;
  // "Well done, Ingrid!"
  if (head.gap === ', ') return previous.shape === 'lower' && /^[!?]/.test(next.gap) ? 1 : 0;
  // "ask Bill", but hardly "Pay Bill"
  if (words.ADDRESSING.has(previous.key)) return previous.isCapitalised && head.has(Trait.english) ? 1 : 1.5;
  return words.PREPOSITIONS.has(previous.key) ? 0.5 : 0;
}

/** An email address or a phone number comes next. */
const BEFORE_FOUND = new RegExp(String.raw`^[\s,<(:|-]{1,4}${FOUND}`);

function fromWordAfter({ tokens, first, last, head, next }: Scene): number {
  const opens = tokens.opensSentence(first);
  if (next.key === 's' && /^['’]$/.test(next.gap)) return 1.5;
  if (next.gap === ' ' && next.shape === 'lower') {
    if (words.HUMAN_ACTS.has(next.key)) return 3;
    if (isFiniteVerb(next)) return opens ? 2 : 1.5;
  }
  // The one who speaks, or is spoken to: "Ingrid: I agree", "Ingrid, can you come?"
  if (opens && /^[,:] $/.test(next.gap) && tokens.between(last + 1, last + 6).some(({ key }) => words.SPEECH.has(key)))
    return 3;
  if (
    opens &&
    head.shape === 'title' &&
    !head.has(Trait.english) &&
    /^,? $/.test(next.gap) &&
    isSmallFunctionWord(next)
  )
    return 1;
  return BEFORE_FOUND.test(next.gap) ? 1.5 : 0;
}

function isFiniteVerb(token: Token): boolean {
  if (words.AUXILIARIES.has(token.key) || words.PAST_TENSES.has(token.key)) return true;
  return (
    /(?:[^su]s|ed)$/.test(token.key) && !token.isFunctionWord && token.has(Trait.english) && !token.has(Trait.goods)
  );
}

/** Talk of people nearby, or a line to itself. */
function fromTone({ tokens, first, last, head, next }: Scene): number {
  if (first === 0 && next.shape === 'edge') {
    const isUnknownPair =
      last === 1 && head.shape === 'title' && !tokens.all.some((word) => word.has(Trait.word | Trait.brand));
    return isUnknownPair ? 1 : head.has(Trait.popular) ? 0.5 : 0;
  }
  const isPersonal = ({ key, shape, text }: Token) => text === 'I' || (words.PRONOUNS.has(key) && shape !== 'upper');
  return tokens.between(first - 10, last + 10).some(isPersonal) ? 1 : 0;
}
