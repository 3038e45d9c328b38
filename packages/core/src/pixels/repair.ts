import { fold } from '../detect/words/fold.ts';
import { traitsOf } from '../detect/words/lexicon.ts';
import { Trait } from '../detect/words/traits.ts';

/** In most sans-serif fonts a capital I is the same bar as a small L. */
const BAR = /(?<![\w@.])[l|]([a-z]+)\b(?![.@_\d]\w)/g;
/** No word starts with a small L before these. */
const AFTER_I = /^[bcdfgklmnrstvz]./;
const ZERO = /(?<!\S)0(?=[a-z]{3}|['’][A-Z])/g;
/** Only its size tells one of these letters from its capital, and OCR is given every line at one height. */
const TWIN = /(?<!\S)[cjkmopsuvwxyz][a-z]+(?=[,.]?(?!\S))/g;
const SMALL_WORD = /(?<!\S)\p{Ll}/gu;

function isOnlyAName(word: string): boolean {
  const traits = traitsOf(fold(word));
  return (traits & (Trait.given | Trait.family)) !== 0 && (traits & Trait.english) === 0;
}

/** Gives back the capitals that OCR loses, on which the rules for names lean. No offset changes. */
export function restoreCapitals(line: string): string {
  const text = line
    .replace(ZERO, 'O')
    .replace(BAR, (word, rest: string) =>
      AFTER_I.test(rest) || (isOnlyAName(`i${rest}`) && !(traitsOf(word) & Trait.english)) ? `I${rest}` : word,
    );
  const isLoneSmallWord = text.match(SMALL_WORD)?.length === 1;
  return text.replace(TWIN, (word, start: number) =>
    (start === 0 && isLoneSmallWord) || isOnlyAName(word) ? word.charAt(0).toUpperCase() + word.slice(1) : word,
  );
}
