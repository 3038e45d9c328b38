import { randomInt } from 'node:crypto';

/** No two of these look alike, and most sites take each sign. */
const KINDS = ['abcdefghijkmnpqrstuvwxyz', 'ABCDEFGHJKLMNPQRSTUVWXYZ', '23456789', '!@#$*'];
const ALPHABET = KINDS.join('');
const LENGTH = 20;

/** Holds each kind of character, since sites insist. */
export function makePassword(limit = LENGTH): string {
  const length = Math.max(8, Math.min(LENGTH, limit));
  for (;;) {
    const characters = Array.from({ length }, () => ALPHABET.charAt(randomInt(ALPHABET.length)));
    if (KINDS.every((kind) => characters.some((character) => kind.includes(character)))) return characters.join('');
  }
}
