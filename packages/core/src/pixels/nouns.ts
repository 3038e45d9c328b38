import { byPattern, type Candidate, type Finder, type Kind } from '../detect/finding.ts';
import { detect } from '../detect/index.ts';
import { topicAt } from '../detect/labels.ts';
import { spellingOdds } from '../detect/words/lexicon.ts';
import { Tokens, type Token } from '../detect/words/tokens.ts';
import { Trait } from '../detect/words/traits.ts';

const WORD = String.raw`\p{Lu}[\p{L}'’-]{1,30}`;
const pattern = (source: string) => new RegExp(source, 'gu');

const CAPITALISED = pattern(String.raw`(?<![\p{L}\d])${WORD}(?:,? (?:\p{Lu}\.? )?${WORD}){0,7}`);
const GREETED = pattern(
  String.raw`\b(?:Dear|Hi|Hello|Hey|Welcome back|Mrs?|Ms|Dr)[.,]? (?:\S{2,3} (?=${WORD},))?(${WORD})`,
);
const SIGN_OFF = /(?:sincerely|faithfully|regards|wishes|cheers),?$/i;
const STREET = pattern(String.raw`(?<![\w$€£.,:/-])[A-Za-z]?\d{1,6}[A-Za-z]? (?:[NSEW]\.? )?${WORD}(?: ${WORD}){1,3}`);
/** An American or a British postcode, in which digits and letters may have been mixed up, with its town. */
const LOCALITY = pattern(
  String.raw`(?:${WORD},? ){1,4}(?:[A-Z1][A-Z1l] [\dO©]{5}(?:- ?\d{4})?|[A-Z]{1,2}[\dOIS][A-Z\d]? [\dOIS][A-Z\d]{2})\b`,
);
/** A whole line of capitalised words and numbers. */
const ADDRESS_LINE = pattern(String.raw`^\W{0,2}(?:[^\s\p{Ll}$€£]\S{0,30}(?: |$)){1,8}$`);

const tokensOf = (text: string) => new Tokens(text).all;
const isLabel = (text: string) => topicAt('', 0, text) !== undefined;
const isListed = (token: Token) => token.has(Trait.given | Trait.family);

function isOrdinary(token: Token): boolean {
  if (token.isFunctionWord || token.key.length < 3 || token.has(Trait.country) || isLabel(token.text)) return true;
  if (token.has(Trait.english)) return !token.has(Trait.capitalised) || !token.has(Trait.given);
  if (token.has(Trait.word)) return !isListed(token);
  return token.has(Trait.brand) && !token.has(Trait.popular);
}

/** No ordinary word, and spelt like a name even if it is no listed one. */
const isStrange = (token: Token) => !isOrdinary(token) && (isListed(token) || spellingOdds(token.key) > -1);
const mayBeName = (token: Token) =>
  !token.isFunctionWord && !token.has(Trait.country) && (isListed(token) || !isOrdinary(token));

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
    const isValue = topic === 'name' && standsAlone && tokens.length === 1 && !isLabel(run);
    return (isValue ? tokens : namesAmong(tokens, isLabelled && !isLabel(run), standsAlone)).map((token) => ({
      start: start + token.start,
      end: start + token.end,
      kind: 'name' as const,
    }));
  });

function namesAmong(run: Token[], isLabelled: boolean, standsAlone: boolean): Token[] {
  if (isLabelled && run.length <= 4 && (run.every(mayBeName) || run.some(isStrange))) return run;
  if (standsAlone && isFullName(run)) return run;
  const isPair = (a?: Token, b?: Token) => {
    if (!a || !b || !mayBeName(a) || !mayBeName(b)) return false;
    return isStrange(a) || isStrange(b) || (run.length <= 3 && a.has(Trait.given) && b.has(Trait.family));
  };
  const isEnough = (token: Token) => isStrange(token) && token.key.length > 3 && !token.has(Trait.place | Trait.word);
  return run.filter((token, i) => isEnough(token) || isPair(run[i - 1], token) || isPair(token, run[i + 1]));
}

/** When two words are a line of their own, one that is clearly a name speaks for both. */
function isFullName(run: Token[]): boolean {
  if (run.length !== 2 || run.some((token) => token.isFunctionWord || isLabel(token.text))) return false;
  const isGiven = (token: Token) =>
    (token.has(Trait.given) && token.has(Trait.popular)) || (isStrange(token) && isListed(token));
  const isFamily = (token: Token) => isStrange(token) || (token.has(Trait.family) && token.has(Trait.capitalised));
  return run.some((token, i) => (i === 0 ? isGiven(token) : isFamily(token)));
}

const endsIn = (cue: string, kind: Kind) =>
  detect(cue).some((found) => found.kind === kind && found.end >= cue.length - 1);

function isStreet({ value, start, text, cue }: Candidate): boolean {
  const words = tokensOf(value).slice(1);
  if (words.some(isStrange) || topicAt(text, start, cue) === 'address') return true;
  if (/^(?:19|20)\d\d /.test(value)) return false;
  return /^\d{3}/.test(value) || (start === 0 && (endsIn(cue, 'name') || findNames(cue, '').length > 0));
}

const findStreets = byPattern(STREET, (candidate) => isStreet(candidate) && 'address');

/** It stands under a street or an address label, and is neither another label, nor a recent date, nor plain words. */
function continuesAddress({ value, cue }: Candidate): boolean {
  const topic = topicAt('', 0, value);
  if ((topic && topic !== 'address') || /\b20[1-9]\d\b|ad+ress/i.test(value)) return false;
  const isUnderAddress = topicAt('', 0, cue) === 'address' || endsIn(cue, 'address') || findStreets(cue, '').length > 0;
  return isUnderAddress && (topic === 'address' || /\d/.test(value) || !tokensOf(value).every(isOrdinary));
}

/** The damaged end of a postcode, after a town or a street. */
const POSTCODE_END = /(?<=\S )(?=[A-Z]{0,2}\d)[A-Z\d]{2,5}$/g;

const FINDERS = [
  findStreets,
  byPattern(LOCALITY, ({ value }) => /\d.*\d/.test(value) && 'address'),
  byPattern(
    POSTCODE_END,
    ({ text, start, cue }) =>
      (endsIn(text.slice(0, start - 1), 'address') || findStreets(cue, '').length > 0) && 'address',
  ),
  byPattern(ADDRESS_LINE, (candidate) => continuesAddress(candidate) && 'address'),
  byPattern(GREETED, ({ value }) => tokensOf(value).every(mayBeGreeted) && 'name'),
  findNames,
];

/** Names and addresses, on less evidence than `detect` asks for. The findings may overlap. */
export const findProperNouns: Finder = (text, cue) => FINDERS.flatMap((find) => find(text, cue));
