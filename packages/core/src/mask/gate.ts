import { braced, TOKEN, type Masked } from '../text.ts';
import { isOrdinary } from './ordinary.ts';
import type { VaultValue } from './vault-values.ts';

const DISTINCTIVE = new Set(['email', 'phone', 'fullName', 'lastName', 'street', 'username']);

/** Checks text that is about to leave. `faults` names each value that the masker should have caught. */
export type Gate = (text: Masked) => { text: Masked; faults: string[] };

/**
 * The second check on outgoing text. It searches by regular expression and shares no matching code with the masker,
 * so that one mistake cannot blind both.
 */
export function createGate(values: readonly Pick<VaultValue, 'token' | 'key' | 'value'>[]): Gate {
  const patterns = values
    .filter(({ key }) => DISTINCTIVE.has(key))
    .toSorted((a, b) => b.value.length - a.value.length)
    .flatMap(({ token, key, value }) => {
      const all = value.match(/[\p{L}\p{N}]\p{M}*/gu) ?? [];
      const characters = key === 'phone' ? all.slice(-9) : all;
      if (characters.length < (/\p{L}/u.test(value) ? 6 : 7) || isOrdinary(characters.join('').toLowerCase()))
        return [];
      const body = characters.join(String.raw`[^\p{L}\p{N}\n]{0,3}`);
      return [
        {
          token,
          pattern: new RegExp(key === 'phone' ? body : String.raw`(?<![\p{L}\p{N}])${body}(?![\p{L}\p{N}])`, 'giu'),
        },
      ];
    });

  return (text) => {
    const faults: string[] = [];
    const check = (part: string) =>
      patterns.reduce(
        (rest, { token, pattern }) => rest.replace(pattern, () => (faults.push(token), braced(token))),
        part,
      );
    const parts = text.split(TOKEN).map((part, i) => (i % 2 ? braced(part) : check(part)));
    return { text: parts.join('') as Masked, faults };
  };
}
