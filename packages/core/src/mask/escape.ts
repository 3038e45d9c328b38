import { braced, TOKEN, type Masked } from '../text.ts';

/**
 * Makes untrusted text inert. It can then forge no token or control line, cannot close the wrapper, and spells none
 * of the control tokens of a model or its server (`<|im_end|>`, `<end_of_utterance>`, `[img-1]`, `[INST]`).
 */
export const escapeUntrusted = (text: string): string =>
  text
    .replace(/[\p{Cf}\p{Cs}]|[^\P{Cc}\n\t]/gu, (character) =>
      character === '\u200d' || character === '\u200c' ? character : '',
    )
    .replace(/<(?![\s\d=])|<(?=\s*\/?\s*untrusted)/gi, '‹')
    .replace(/\{(?=\{)/g, '{ ')
    .replace(/\}(?=\})/g, '} ')
    .replace(/\[(?=img|\/?INST|\/?SYSTEM|\/?TOOL|FILLED)/gi, '[ ');

/** Admits text from a model, which has seen only masked text. Its tokens are meant as tokens. */
export const fromCaller = (text: string): Masked =>
  text
    .split(TOKEN)
    .map((part, i) => (i % 2 ? braced(part) : escapeUntrusted(part)))
    .join('') as Masked;
