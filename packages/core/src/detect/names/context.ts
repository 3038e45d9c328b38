import { FOUND } from '../finding.ts';
import { labelAt } from '../labels.ts';
import { has, isCapitalised, isFunctionWord, type Token, type Tokens } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import type { Run } from './runs.ts';
import * as words from './vocabulary.ts';

/** What is true of the whole text. */
export interface Setting {
  tokens: Tokens;
  cue: string;
  /** It is written without capitals, so that their absence says nothing. */
  uncased: boolean;
}

/** Evidence, for or against, from what stands around a run. */
export function evidenceAround(run: Run, setting: Setting): number {
  const named = naming(run, setting);
  return (
    named +
    fromCase(run, setting, named > 0) +
    fromGrammar(run, setting.tokens) -
    againstPerson(run, setting.tokens, named > 0)
  );
}

/** Unlike a line that merely comes before, this cue is sure to be about the text. */
const AUTOCOMPLETE = /(?:given|family|additional|cc)-name/;

/** A title, a label or a greeting says outright that a name comes next. */
function naming({ first, last, evidence }: Run, { tokens, cue }: Setting): number {
  const [earlier, previous, head, next] = [
    tokens.at(first - 2),
    tokens.at(first - 1),
    tokens.at(first),
    tokens.at(last + 1),
  ];
  const endsPhrase = next.gap !== ' ' || next.shape === 'edge' || isFunctionWord(next);
  if (words.TITLES.has(previous.key) && /^\.? ?$/.test(head.gap) && previous.text !== 'MS') {
    return /^(?:mr|mrs|ms|dr|prof|herr|frau|mme)$/.test(previous.key) && earlier.shape !== 'number' ? 7 : 3;
  }
  if (/^[,!]?\s{1,3}$/.test(head.gap) && endsPhrase) {
    if (
      words.GREETINGS.has(previous.key) ||
      words.INTRODUCTIONS.has(earlier.key + previous.key) ||
      previous.key === 'im'
    )
      return 3;
  }
  // Looking for a label is the dearest step, and most words of a sentence have none.
  if (first > 0 && head.gap === ' ' && !/^(?:is|was|s|as|named?|attn|\w+name)$/.test(previous.key)) return 0;
  const label = labelAt(tokens.text, head.start, cue);
  if (!label?.direct || !endsPhrase) return 0;
  if (label.topic === 'name')
    return first > 0 || AUTOCOMPLETE.test(cue) ? 5 : evidence > 0 || has(head, Trait.given | Trait.family) ? 4 : 0;
  if (label.topic !== 'sender' || (has(head, Trait.place) && !has(head, Trait.given))) return 0;
  return first < last && !has(head, Trait.english) ? 3.5 : 2.5;
}

/** A capital in mid-sentence marks a proper noun; a missing one, in a text that has others, speaks against. */
function fromCase({ first, last }: Run, { tokens, uncased }: Setting, named: boolean): number {
  const [previous, head, next] = [tokens.at(first - 1), tokens.at(first), tokens.at(last + 1)];
  if (head.shape === 'lower') {
    if (has(head, Trait.word) && first === last) return named ? -1 : -2;
    // In a language that the lexicon lacks, every word is unknown.
    const neighbours = [previous, next].filter((token) => token.shape !== 'edge' && token.gap !== '\n');
    if (!named && (last - first > 3 || (!has(head, Trait.given) && !neighbours.some(isPlainEnglish)))) return -6;
    if (
      neighbours.some((token) => token.shape === 'lower' && !has(token, Trait.english)) &&
      !neighbours.some(isPlainEnglish)
    )
      return -3;
    if (named) return 0;
    if (/[{};='"]/.test(head.gap + next.gap.replace(/^'$/, ''))) return -2;
    if (uncased) return first === last && !has(head, Trait.given | Trait.family) ? -0.5 : 0;
    return has(head, Trait.given) && has(head, Trait.popular) ? 0 : -2;
  }
  if (head.shape === 'upper' && first === last) return head.key.length <= 4 && !has(head, Trait.popular) ? -2 : -0.5;
  const inProse = previous.shape === 'lower' || (opensSentence(tokens, first - 1) && goesOnInLowerCase(tokens, last));
  const midSentence = inProse && isPlainEnglish(previous) && /^[,:;]? [("“]?$/.test(head.gap);
  if (!midSentence || (next.gap === ' ' && isCapitalised(next) && next.text !== 'I')) return 0;
  return has(head, Trait.word | Trait.place | Trait.brand) ? 1.5 : 2.5;
}

const opensSentence = (tokens: Tokens, index: number) => index === 0 || /[.!?\n"“]/.test(tokens.at(index).gap);

const goesOnInLowerCase = (tokens: Tokens, index: number) =>
  tokens.between(index + 1, index + 2).some((token) => token.shape === 'lower' && isFunctionWord(token));

const isPlainEnglish = (token: Token) =>
  isFunctionWord(token) || (has(token, Trait.english) && token.key.length > 1) || token.key === 's';

/** The words on either side treat the run as a person. */
function fromGrammar({ first, last }: Run, tokens: Tokens): number {
  const [previous, head, next] = [tokens.at(first - 1), tokens.at(first), tokens.at(last + 1)];
  const opens = opensSentence(tokens, first);
  let evidence = 0;

  if (/^,? $/.test(head.gap) && has(previous, Trait.role) && (previous.shape === 'lower' || first === 1))
    evidence += 1.5;
  else if (head.gap === ' ' && words.ADDRESSING.has(previous.key))
    evidence += isCapitalised(previous) && has(head, Trait.english) ? 1 : 1.5;
  else if (head.gap === ' ' && words.PREPOSITIONS.has(previous.key)) evidence += 0.5;
  else if (/^(?:me|you)$/.test(previous.key) && /^,? $/.test(head.gap)) evidence += 1;
  else if (head.gap === ', ' && previous.shape === 'lower' && /^[!?]/.test(next.gap)) evidence += 1;

  if (/^['’]$/.test(next.gap) && next.key === 's') evidence += 1.5;
  else if (next.gap === ' ' && words.HUMAN_ACTS.has(next.key) && next.shape === 'lower') evidence += 3;
  else if (next.gap === ' ' && next.shape === 'lower' && isFiniteVerb(next)) evidence += opens ? 2 : 1.5;
  else if (opens && /^[,:] $/.test(next.gap) && isSpeech(tokens.between(last + 1, last + 6))) evidence += 3;
  else if (
    opens &&
    head.shape === 'title' &&
    /^,? $/.test(next.gap) &&
    next.shape === 'lower' &&
    isFunctionWord(next) &&
    !has(head, Trait.english)
  )
    evidence += 1;
  else if (/^[\s,<(:|-]{1,4}$/.test(next.gap.slice(0, Math.max(0, next.gap.indexOf(FOUND))))) evidence += 1.5;

  const near = tokens.between(first - 10, last + 10);
  const personal = near.some(
    (token) => (words.PRONOUNS.has(token.key) && token.shape !== 'upper') || token.text === 'I',
  );
  const alone = first === 0 && next.shape === 'edge' && has(head, Trait.popular);
  return evidence + Number(personal) + Number(alone) / 2;
}

const isFiniteVerb = (token: Token) =>
  words.AUXILIARIES.has(token.key) ||
  words.PAST_TENSES.has(token.key) ||
  (has(token, Trait.english) && !has(token, Trait.goods) && !isFunctionWord(token) && /(?:[^su]s|ed)$/.test(token.key));
const isSpeech = (following: Token[]) =>
  following.some((token) => /^(?:i|im|ive|ill|you|me|we|please|what|why|how)$/.test(token.key));

/** Signs of a product, a company, a place or a piece of code. */
function againstPerson({ first, last }: Run, tokens: Tokens, named: boolean): number {
  const [previous, head, next] = [tokens.at(first - 1), tokens.at(first), tokens.at(last + 1)];
  const single = first === last;
  const inCode =
    (/(?:[/\\_.=$`<-]|::)$/.test(head.gap) && !/\.\.$/.test(head.gap)) ||
    (next.shape !== 'edge' && /^[/\\_.=(:-]$/.test(next.gap)) ||
    /^[`®™]/.test(next.gap);
  if (inCode && !named) return single ? 3 : 1.5;

  let against = 0;
  if (head.gap === ' ' && words.DETERMINERS.has(previous.key)) against += single || has(head, Trait.english) ? 2.5 : 1;
  if (head.gap === ' ' && previous.key === 'in') against += 1;
  if (named) return against;

  const heading = titleCaseAfter(tokens, last);
  if (heading.slice(0, 2).some((token) => words.INSTITUTIONS.has(token.key))) return against + 5;
  if (heading.some((token) => has(token, Trait.goods) && !has(token, Trait.role)))
    return against + (isCommonName(head, tokens.at(last)) ? 3.5 : 8);
  if (next.gap === ' ' && /^\d+(?:g|kg|ml|l|cl|oz|cm|mm|gb|tb|w|v)$/.test(next.key)) against += 3;
  if (heading.length > 0 && !heading.some((token) => has(token, Trait.role))) against += 1;
  if (
    head.gap === ' ' &&
    isCapitalised(previous) &&
    !isFunctionWord(previous) &&
    !has(previous, Trait.role) &&
    !words.ADDRESSING.has(previous.key) &&
    !(
      opensSentence(tokens, first - 1) &&
      has(previous, Trait.english) &&
      !has(previous, Trait.brand) &&
      heading.length === 0 &&
      has(head, Trait.given)
    )
  ) {
    against += has(previous, Trait.brand) ? 3 : 1;
  }
  if (single && next.gap === ' ' && (next.shape === 'code' || (next.shape === 'number' && !has(head, Trait.popular))))
    against += 1;
  return against;
}

/** Many people bear it, so it is someone's even where a product is named after it. */
const isCommonName = (given: Token, family: Token) => has(given, Trait.given) && has(family, Trait.popular);

/** The rest of a phrase in Title Case, such as a product's name. */
function titleCaseAfter(tokens: Tokens, last: number): Token[] {
  const following = tokens.between(last + 1, last + 7);
  const end = following.findIndex(
    (token) =>
      !/^(?:[ '’-]| & )$/.test(token.gap) || isFunctionWord(token) || (token.shape === 'lower' && token.gap === ' '),
  );
  return (end < 0 ? following : following.slice(0, end)).filter(
    (token) => token.shape !== 'number' && token.key !== 's',
  );
}
