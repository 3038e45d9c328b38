import { has, isCapitalised, isFunctionWord, type Token, type Tokens } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import { likeness, ORDINARY } from './likeness.ts';
import { GREETINGS, INSTITUTIONS, PARTICLES, SUFFIXES, TITLES } from './vocabulary.ts';

/** Tokens `first` to `last` could be one name; `evidence` is what their words and their order say. */
export interface Run {
  first: number;
  last: number;
  evidence: number;
}

const LONGEST_RUN = 8;

/** Every stretch of words that could be a name, in order. */
export function runsIn(tokens: Tokens): Run[] {
  const runs: Run[] = [];
  const scores = tokens.all.map((token) =>
    TITLES.has(token.key) || GREETINGS.has(token.key) ? ORDINARY : likeness(token),
  );
  for (let first = 0; first < scores.length; first++) {
    const run = runFrom(tokens, scores, first);
    if (!run) continue;
    runs.push(run);
    first = run.last;
  }
  return runs;
}

const isInitial = (token: Token) => token.key.length === 1 && (token.shape === 'upper' || token.shape === 'lower');

function runFrom(tokens: Tokens, scores: number[], first: number): Run | undefined {
  const scoreAt = (index: number) => scores[index] ?? ORDINARY;
  const head = tokens.at(first);
  const titled = TITLES.has(tokens.at(first - 1).key);
  const initialled =
    isInitial(head) &&
    head.shape === 'upper' &&
    (tokens.at(first + 1).gap[0] === '.' || isInitial(tokens.at(first + 1)) || !isFunctionWord(head));
  if (!initialled && !opensName(head, scoreAt(first), titled)) return undefined;

  const lower = head.shape === 'lower' && !PARTICLES.has(head.key);
  const parts = initialled ? [] : [first];
  let last = first;
  for (let index = first + 1; index < first + LONGEST_RUN && follows(tokens, index); index++) {
    const token = tokens.at(index);
    const next = tokens.at(index + 1);
    if (isInitial(token) && (lower || token.shape === 'upper')) {
      if (next.gap.startsWith('.') && !lower && parts.length > 0) last = index;
    } else if (SUFFIXES.has(token.key)) {
      last = index;
    } else if (!(PARTICLES.has(token.key) && token.shape === 'lower')) {
      const afterGiven = parts.length === 1 && scoreAt(first) >= 3;
      if (lower ? token.shape !== 'lower' : token.shape === 'lower' && token.gap !== '-') break;
      if (
        !(token.gap === '-' && scoreAt(index) > -1) &&
        !continuesName(
          token,
          scoreAt(index),
          afterGiven || (titled && parts.length < 2) || (isInitial(tokens.at(index - 1)) && parts.length > 0),
          next,
        )
      )
        break;
      parts.push(index);
      last = index;
    }
  }
  if (parts.length === 0) return undefined;
  const initials = tokens.between(first, last).some(isInitial);
  return { first, last, evidence: evidenceOf(tokens, parts, parts.map(scoreAt), initials) };
}

function opensName(token: Token, score: number, titled: boolean): boolean {
  if (titled && isCapitalised(token) && !isFunctionWord(token) && !TITLES.has(token.key)) return true;
  if (token.shape === 'lower' || token.shape === 'caseless')
    return (
      score > (titled ? ORDINARY : has(token, Trait.word) ? -0.5 : -2) &&
      !(has(token, Trait.english) && score < 1 && !has(token, Trait.given))
    );
  // An ordinary word that is only a rare family name does not come first: "Call Priya", "Dear Sam".
  return score > ORDINARY && !(has(token, Trait.english) && score < -1);
}

function continuesName(token: Token, score: number, expected: boolean, next: Token): boolean {
  if (token.shape === 'lower' || token.shape === 'caseless')
    return has(token, Trait.word) ? score >= (expected ? 0 : 1) : score > -2.5;
  if (INSTITUTIONS.has(token.key)) return false;
  if (score > -1.5 || (score > ORDINARY && (expected || !has(token, Trait.english)))) return true;
  // After a sure given name, any last capitalised word is taken for the family name, unless it is a thing or a job.
  const isLast = !(next.gap === ' ' && isCapitalised(next));
  return (
    expected &&
    isLast &&
    token.shape === 'title' &&
    !isFunctionWord(token) &&
    !has(token, Trait.goods | Trait.role) &&
    !/(?:ed|ing)$/.test(token.key)
  );
}

function follows(tokens: Tokens, index: number): boolean {
  const { gap, shape } = tokens.at(index);
  if (shape === 'edge') return false;
  return gap === ' ' || gap === '-' || gap === '  ' || (/^\. ?$/.test(gap) && isInitial(tokens.at(index - 1)));
}

function evidenceOf(tokens: Tokens, parts: number[], scores: number[], initials: boolean): number {
  const [best = ORDINARY, second] = scores.toSorted((a, b) => b - a);
  if (second === undefined) return best + (initials && best > 0 ? 1 : 0);
  const [first = 0, next = 0] = parts;
  const words = parts.map((index) => tokens.at(index));
  if (
    [next, next + 1].some(
      (last) => last < tokens.all.length && tokens.phraseTraits(first, last) & (Trait.brand | Trait.place),
    )
  )
    return 2 * ORDINARY;

  const head = tokens.at(first);
  if (has(head, Trait.brand) && !has(head, Trait.given | Trait.family)) return ORDINARY;
  const strangers =
    words.filter((word, i) => !has(word, Trait.given | Trait.family) && (scores[i] ?? 0) < 0).length +
    words.filter((word) => has(word, Trait.word) && !has(word, Trait.capitalised | Trait.popular)).length;
  if (words.length > 2 && strangers > 1 && !(has(head, Trait.given) && has(head, Trait.popular))) return best - 1;
  const inOrder =
    has(head, Trait.given) && words.slice(1).some((word) => has(word, Trait.family) || !has(word, Trait.word));
  const frequent = inOrder && words.slice(1).some((word) => has(word, Trait.popular) && has(word, Trait.family));
  const unlisted =
    words.every((word) => !has(word, Trait.english | Trait.brand)) && words.some((word) => !has(word, Trait.word));
  return (
    best +
    Math.max(second, best >= 3 ? 0 : -2) +
    Number(inOrder) +
    Number(frequent) +
    Number(unlisted) * (head.shape === 'title' && (second > -1.5 || best >= 2) ? 1.5 : 0.5) +
    1.5 * Number(initials)
  );
}
