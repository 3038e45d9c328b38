import { byPattern, type Finder } from '../detect/finding.ts';
import { topicAt } from '../detect/labels.ts';
import { ADDRESSING, AUXILIARIES, HUMAN_ACTS, TITLES } from '../detect/names/vocabulary.ts';
import { wordSet } from '../detect/words/fold.ts';
import type { Token } from '../detect/words/tokens.ts';
import { Trait } from '../detect/words/traits.ts';
import { isCommon, isLabel, isListed, isOrdinary, isStrange, LINKING, pattern, tokensOf, WORD } from './wording.ts';

const MONTH_OF_DATE = String.raw`(?<=\b\d\d? )(?:Jan|Mar|April|May|June?|July|August)\b`;
const CAPITALISED = pattern(String.raw`(?<![\p{L}\d])(?!${MONTH_OF_DATE})${WORD}(?:,? (?:\p{Lu}\.? )?${WORD}){0,7}`);
const GREETED = pattern(
  String.raw`\b(?:Dear|Hi|Hello|Hey|Welcome back|Mrs?|Ms|Dr)[.,]? (?:\S{2,3} (?=${WORD},))?(${WORD})`,
);
/** "Kick de Leeuw", on a line of its own. */
const LINKED = pattern(String.raw`^${WORD} (?=\p{Ll})${LINKING}${WORD}$`);
const INITIALLED = pattern(String.raw`(?<!\S)(?:\p{Lu}[.,] ?){1,3}${WORD}`);
const MID_SENTENCE = /\p{Ll}[,:]? $/u;
const SIGN_OFF = /(?:sincerely|faithfully|regards|wishes|cheers|thanks|best|love),?$/i;
/** Names that, on a line of their own, are far more often a button or a month. */
const SELDOM_NAMES = wordSet('edit page price jan mar april may jun june jul july august sun mon max min');

const mayBeName = (token: Token) =>
  !token.isFunctionWord &&
  !token.has(Trait.country) &&
  !TITLES.has(token.key) &&
  (isListed(token) || !isOrdinary(token));

const isSurname = (token: Token) => token.has(Trait.family) && (token.has(Trait.popular) || !isCommon(token));

const mayBeGreeted = (token: Token) =>
  !token.isFunctionWord && !token.has(Trait.role) && !/^(?:team|everyone)$/.test(token.key);

const findCapitalised = byPattern(CAPITALISED, 'name');

/** Word by word, since the masker gives each word of a name its own alias. */
const findNames: Finder = (text, cue) =>
  findCapitalised(text, cue).flatMap(({ start, end }) => {
    const run = text.slice(start, end);
    const topic = topicAt(text, start, cue);
    const isLabelled = topic === 'name' || topic === 'party' || (start === 0 && SIGN_OFF.test(cue));
    const standsAlone = !/\p{L}{3}/u.test(text.slice(0, start) + text.slice(end));
    const tokens = tokensOf(run);
    const isValue =
      standsAlone && tokens.length === 1 && !isLabel(run) && (topic === 'name' || continuesNames(tokens, cue));
    const mentioned = mentionedIn(tokens, text.slice(Math.max(0, start - 3), start), text.slice(end, end + 12));
    return (isValue ? tokens : (mentioned ?? namesAmong(tokens, isLabelled && !isLabel(run), standsAlone))).map(
      (token) => ({
        start: start + token.start,
        end: start + token.end,
        kind: 'name' as const,
      }),
    );
  });

/** Under a name, in a column or on a card, even a common word is taken if it is a family name too. */
const continuesNames = (run: Token[], cue: string): boolean =>
  run.every((word) => isListed(word) && mayBeName(word) && !word.has(Trait.role) && !SELDOM_NAMES.has(word.key)) &&
  findNames(cue, '').length > 0;

function namesAmong(run: Token[], isLabelled: boolean, standsAlone: boolean): Token[] {
  if (isLabelled && run.length <= 4 && (run.every(mayBeName) || run.some(isStrange))) return run;
  if (standsAlone && (isFullName(run) || isLoneName(run))) return run;
  const isPair = (a?: Token, b?: Token) => {
    if (!a || !b || !mayBeName(a) || !mayBeName(b)) return false;
    if (isStrange(a) || isStrange(b)) return true;
    return a.has(Trait.given) && (run.length <= 3 ? b.has(Trait.family) : isSurname(b));
  };
  const isEnough = (token: Token) => isStrange(token) && token.key.length > 3 && !token.has(Trait.place | Trait.word);
  return run.filter((token, i) => isEnough(token) || isPair(run[i - 1], token) || isPair(token, run[i + 1]));
}

/** A given name by itself that is treated as a person: "with Grace", "Call River", "Driver Oral", "Penny: hello". */
function mentionedIn(run: Token[], before: string, after: string): Token[] | undefined {
  const [word, opener] = run.toReversed();
  if (run.length > 2 || word?.shape !== 'title' || !mayBeName(word)) return undefined;
  if (opener && ADDRESSING.has(opener.key) && word.has(Trait.given))
    return opener.key + word.key === 'paybill' ? [] : [word];
  if (opener) return opener.has(Trait.role) && word.has(Trait.given) && !SELDOM_NAMES.has(word.key) ? run : undefined;
  if (after.startsWith(':')) return isLoneName(run) ? run : undefined;
  const verb = /^ ([a-z]+)/.exec(after)?.[1] ?? '';
  const acts = HUMAN_ACTS.has(verb) || (AUXILIARIES.has(verb) && !isCommon(word));
  return word.has(Trait.given) && !SELDOM_NAMES.has(word.key) && (MID_SENTENCE.test(before) || acts) ? run : undefined;
}

/** A word on a line of its own is how a chat, a signature and an identity card give a name, even one like "Grace". */
function isLoneName([word, other]: Token[]): boolean {
  if (!word || other || !mayBeName(word) || SELDOM_NAMES.has(word.key) || isLabel(word.text)) return false;
  if (word.key.length < 3) return word.has(Trait.popular);
  return word.has(Trait.given | Trait.popular) || (isListed(word) && !isCommon(word) && !word.has(Trait.brand));
}

/** When two words are a line of their own, one that is clearly a name speaks for both. */
function isFullName(run: Token[]): boolean {
  if (run.length !== 2 || run.some((token) => token.isFunctionWord || isLabel(token.text))) return false;
  const isGiven = (token: Token) =>
    (token.has(Trait.given) && token.has(Trait.popular)) || (isStrange(token) && isListed(token));
  const isFamily = (token: Token) => isStrange(token) || (token.has(Trait.family) && token.has(Trait.capitalised));
  const mayBeGiven = (token: Token) => token.has(Trait.given) || !isCommon(token);
  return (
    run.some((token, i) => (i === 0 ? isGiven(token) : isFamily(token))) ||
    run.every((token, i) => (i === 0 ? mayBeGiven(token) : isSurname(token)))
  );
}

const findGreeted = byPattern(GREETED, ({ value }) => tokensOf(value).every(mayBeGreeted) && 'name');

const findLinked = byPattern(LINKED, ({ value }) => !isLabel(value) && 'name');

const findInitialled = byPattern(INITIALLED, ({ value }) => tokensOf(value).slice(-1).every(mayBeName) && 'name');

/** Names, on less evidence than `detect` asks for. The findings may overlap. */
export const findLooseNames: Finder = (text, cue) =>
  [findGreeted, findLinked, findInitialled, findNames].flatMap((find) => find(text, cue));
