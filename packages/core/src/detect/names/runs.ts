import { traitsOf } from '../words/lexicon.ts';
import { ENOUGH, type Stretch, type Token, type Tokens } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import { likeness, ORDINARY } from './likeness.ts';
import { INSTITUTIONS, PARTICLES, SUFFIXES, TITLES } from './vocabulary.ts';

const LONGEST_RUN = 8;

/** Every run of words that could be a name, in order, with the evidence of its own words. */
export function runsIn(tokens: Tokens): Stretch[] {
  const runs: Stretch[] = [];
  for (let first = 0; first < tokens.all.length; first++) {
    const run = opensName(tokens, first) && runFrom(tokens, first);
    if (!run) continue;
    runs.push(run);
    first = run.last;
  }
  return runs;
}

const isInitial = ({ key, shape }: Token) => key.length === 1 && (shape === 'upper' || shape === 'lower');
const isSmall = ({ shape }: Token) => shape === 'lower' || shape === 'caseless';

function opensName(tokens: Tokens, index: number): boolean {
  const token = tokens.at(index);
  if (isInitial(token)) {
    const next = tokens.at(index + 1);
    return token.isCapitalised && (!token.isFunctionWord || next.gap.startsWith('.') || isInitial(next));
  }
  if (token.isFunctionWord) return false;
  const titled = TITLES.has(tokens.at(index - 1).key);
  if (titled && token.isCapitalised) return !TITLES.has(token.key);

  const score = likeness(token);
  // An ordinary word that is only a rare family name does not come first: "Call Priya".
  if (!isSmall(token)) return score > (token.has(Trait.english) ? -1.5 : ORDINARY);
  if (token.has(Trait.english) && !token.has(Trait.given) && score < 1) return false;
  return score > (titled ? ORDINARY : token.has(Trait.word) ? -0.5 : -2);
}

/** Initials, particles and suffixes are passed over: they belong to the name but are not its words. */
function runFrom(tokens: Tokens, first: number): Stretch | undefined {
  const head = tokens.at(first);
  const lower = head.shape === 'lower' && !PARTICLES.has(head.key);
  const titled = TITLES.has(tokens.at(first - 1).key);
  const words = isInitial(head) ? [] : [head];
  let last = first;
  for (let index = first + 1; index < first + LONGEST_RUN && follows(tokens, index); index++) {
    const token = tokens.at(index);
    const next = tokens.at(index + 1);
    if (isInitial(token) && (lower || token.isCapitalised)) {
      if (next.gap.startsWith('.') && !lower && words.length > 0) last = index;
    } else if (SUFFIXES.has(token.key)) {
      last = index;
    } else if (!(PARTICLES.has(token.key) && token.shape === 'lower')) {
      const sameCase = lower === (token.shape === 'lower') || (token.gap === '-' && !lower);
      const previous = tokens.at(index - 1);
      const afterSmallPart = words.length > 0 && (isInitial(previous) || PARTICLES.has(previous.key));
      const expected = afterSmallPart || (words.length === 1 && (titled || likeness(head) >= ENOUGH));
      if (!sameCase || !continuesName(token, next, expected)) break;
      words.push(token);
      last = index;
    }
  }
  if (words.length === 0) return undefined;
  if (words.length > 1 && isKnownPhrase(tokens, first)) return { first, last, evidence: 2 * ORDINARY };
  return { first, last, evidence: evidenceOf(words, last - first >= words.length) };
}

function follows(tokens: Tokens, index: number): boolean {
  const previous = tokens.at(index - 1);
  const token = tokens.at(index);
  if (token.shape === 'edge') return false;
  if (/^(?: {1,3}|-)$/.test(token.gap) || (/^\. ?$/.test(token.gap) && isInitial(previous))) return true;
  // As in a file's name, a user name or a ticket: "John_Smith", "alice.wong", "SMITH/JOHN".
  const pair = [previous, token];
  return (
    /^[._+/]$/.test(token.gap) &&
    pair.every((word) => likeness(word) >= 1.5) &&
    pair.some((word) => word.has(Trait.given))
  );
}

/** A family name is `expected` after a title, a sure given name, an initial or a particle. */
function continuesName(token: Token, next: Token, expected: boolean): boolean {
  const score = likeness(token);
  if (token.gap === '-' && score > -1) return true;
  if (isSmall(token)) return token.has(Trait.word) ? score >= (expected ? 0 : 1) : score > -2.5;
  if (INSTITUTIONS.has(token.key) || token.isFunctionWord) return false;
  if (token.has(Trait.ware) && !token.has(Trait.family)) return false;
  if (token.has(Trait.goods) && !token.has(Trait.popular | Trait.given | Trait.capitalised) && token.key.endsWith('s'))
    return false;
  if (score > -1.5 || (score > ORDINARY && (expected || !token.has(Trait.english)))) return true;

  // Where one is expected, the last capitalised word is taken for it, unless that is a thing, a job or a verb.
  const isLast = !(next.gap === ' ' && next.isCapitalised);
  const isOther = token.has(Trait.goods | Trait.role) || /(?:ed|ing)$/.test(token.key);
  return expected && isLast && token.shape === 'title' && !isOther;
}

/** "Calvin Klein", "San Francisco". */
const isKnownPhrase = (tokens: Tokens, first: number) =>
  [1, 2].some((more) => traitsOf(tokens.phrase(first, first + more)) & (Trait.brand | Trait.place));

function evidenceOf(words: Token[], hasSmallParts: boolean): number {
  const [head, ...rest] = words;
  const [best = ORDINARY, second] = words.map(likeness).sort((a, b) => b - a);
  if (!head || second === undefined) return best + (hasSmallParts && best > 0 ? 1 : 0);
  if (head.has(Trait.brand) && !head.has(Trait.given | Trait.family)) return ORDINARY;

  // Several unlikely words in a row are a heading in some other language.
  const wellKnown = head.has(Trait.given) && head.has(Trait.popular);
  if (words.length > 2 && !wellKnown && words.filter(isUnlikely).length > 1) return best - 1;

  let evidence =
    best +
    Math.max(second, best >= ENOUGH ? 0 : -2) +
    (hasSmallParts && (head.has(Trait.given) || best + second > 0) ? 1.5 : 0);
  if (head.has(Trait.given) && rest.some((word) => word.has(Trait.family) || !word.has(Trait.word))) {
    evidence += rest.some((word) => word.has(Trait.family) && word.has(Trait.popular)) ? 2 : 1;
  }
  const haveNoOtherUse =
    words.every((word) => !word.has(Trait.english | Trait.brand)) && words.some((word) => !word.has(Trait.word));
  if (haveNoOtherUse) evidence += head.shape === 'title' && (second > -1.5 || best >= 2) ? 1.5 : 0.5;
  return evidence;
}

const isUnlikely = (word: Token) =>
  word.has(Trait.word) ? !word.has(Trait.capitalised | Trait.popular) : likeness(word) < 0;
