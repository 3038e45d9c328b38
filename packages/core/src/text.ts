import { z } from 'zod';

/** Text from a page or from the user. It may hold personal data, so only the masker may take it further. */
export const Raw = z.string().brand<'Raw'>();
export type Raw = z.infer<typeof Raw>;

/** Text that a model, a log or a client may see. */
export const Masked = z.string().brand<'Masked'>();
export type Masked = z.infer<typeof Masked>;

/** Builds masked text from our own words and other masked text. The compiler refuses any other string. */
export const masked = (words: TemplateStringsArray, ...parts: (Masked | number)[]): Masked =>
  parts.reduce<string>((text, part, i) => text + part + words[i + 1], words[0] ?? '') as Masked;

/** Admits a string whose type is a closed set of our own words, such as a role or an action's name. */
export const literal = <Word extends string>(word: string extends Word ? never : Word extends Raw ? never : Word) =>
  word as string as Masked;

export const joinMasked = (parts: readonly (Masked | false | undefined)[], separator: string): Masked =>
  parts.filter(Boolean).join(separator) as Masked;

const wrappers = new Map<number, RegExp>();

/** Splits into pieces of about `length` characters: at line breaks, else at a space, and never inside a token. */
export function wrapMasked(text: Masked, length: number): Masked[] {
  if (text.length <= length && /^\S[^\n]*$/.test(text)) return [text];
  const unit = String.raw`(?:\{\{[\w.]+\}\}|(?!\{\{[\w.]+\}\})[^\n])`;
  const pattern =
    wrappers.get(length) ?? new RegExp(String.raw`(?=\S)(?:${unit}{1,${length}}(?=\s|$)|${unit}{1,${length}})`, 'gu');
  wrappers.set(length, pattern);
  return (text.match(pattern) ?? []) as Masked[];
}

/** Only masked text may be shortened: half of a raw value would no longer be recognised. */
export function clipMasked(text: Masked, length: number): Masked {
  if (text.length <= length) return text;
  const [first = masked``] = wrapMasked(text, length);
  return first === text ? text : masked`${first}…`;
}

/** `{{email}}`, `{{work.email}}` or `{{name_2}}`. The group is the token's name. */
export const TOKEN = /\{\{\s*([\w.]+)\s*\}\}/g;

export const tokensIn = (text: string): string[] => [
  ...new Set([...text.matchAll(TOKEN)].map(([, name = '']) => name)),
];

export const braced = (token: string): Masked => `{{${token}}}` as Masked;

/** Puts real words in the place of tokens. For the page and the user's own screen, and nothing else. */
export const reveal = (text: string, values: Readonly<Record<string, string>>): string =>
  text.replace(TOKEN, (whole, name: string) => (Object.hasOwn(values, name) && values[name]) || whole);

/** An estimate that errs high. Small models spend a token on each digit and mark, and more on other scripts. */
export function estimateTokens(text: string): number {
  const letters = text.replace(/[^a-z ]+/gi, '').length;
  const foreign = text.replace(/[ -~\n]+/g, '').length;
  return Math.ceil(letters / 3.6 + (text.length - letters) * 0.8 + foreign);
}

const FILLER = new Set(
  'a an and are at be by can do does for from how i in is it me my of on or page please that the then this to what which with you your'.split(
    ' ',
  ),
);

/** The words that say what a text is about, in lower case and without a plural ending. */
export function keywords(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
  return new Set(words.filter((word) => !FILLER.has(word)).map((word) => word.replace(/(?<=\p{L}{3})s$/u, '')));
}

export const sharedKeywords = (wanted: ReadonlySet<string>, text: string): number =>
  [...keywords(text)].filter((word) => wanted.has(word)).length;
