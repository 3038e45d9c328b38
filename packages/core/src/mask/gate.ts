import { braced, TOKEN, type Masked } from '../text.ts';
import { isOrdinary } from './ordinary.ts';
import type { VaultValue } from './vault-values.ts';

const DISTINCTIVE = new Set([
  'email',
  'phone',
  'fullName',
  'lastName',
  'street',
  'username',
  'password',
  'newPassword',
  'cardNumber',
  'idNumber',
]);

/** Checks text that is about to leave. `faults` names each value that the masker should have caught. */
export type Gate = (text: Masked) => { text: Masked; faults: string[] };

const squash = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}\n]+/gu, '');

/** The words of `text` that together spell `value` become the token. With `inside`, they need only hold it. */
function maskWords(text: string, value: string, token: Masked, inside: boolean): string {
  const words = [...text.matchAll(/[\p{L}\p{N}\p{M}]+|\n/gu)];
  for (const [i, first] of words.entries()) {
    let spelt = '';
    for (const last of words.slice(i, i + value.length)) {
      spelt += squash(last[0]);
      if (inside ? !spelt.includes(value) || spelt.indexOf(value) >= first[0].length : spelt !== value) continue;
      return (
        text.slice(0, first.index) + token + maskWords(text.slice(last.index + last[0].length), value, token, inside)
      );
    }
  }
  return text;
}

/** The second check on outgoing text. It shares no matching code with the masker, so one mistake cannot blind both. */
export function createGate(values: readonly Pick<VaultValue, 'token' | 'standIn' | 'key' | 'value'>[]): Gate {
  const watched = values
    .filter(({ key }) => DISTINCTIVE.has(key))
    .filter(({ key, value }) => key !== 'password' || value.length >= 8)
    .map(({ token, standIn = token, key, value }) => ({
      token: standIn,
      isPhone: key === 'phone',
      value: squash(value).slice(key === 'phone' ? -9 : 0),
    }))
    .filter(({ value }) => value.length >= (/\D/.test(value) ? 6 : 7) && !isOrdinary(value))
    .sort((a, b) => b.value.length - a.value.length);

  return (text) => {
    const faults: string[] = [];
    const parts = text.split(TOKEN).map((part, i) => {
      if (i % 2) return braced(part);
      const squashed = squash(part);
      return watched
        .filter(({ value }) => squashed.includes(value))
        .reduce((before, { token, value, isPhone }) => {
          const after = maskWords(before, value, braced(token), isPhone);
          if (after !== before) faults.push(token);
          return after;
        }, part);
    });
    return { text: parts.join('') as Masked, faults };
  };
}
