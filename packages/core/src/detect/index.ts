import { findPhoneNumbersInText } from 'libphonenumber-js';
import type { Finding } from './finding.ts';

export type { Finding, Kind } from './finding.ts';

const EMAIL = /(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}/g;
const CARD = /(?<!\d)\d(?:[ -]?\d){11,18}(?!\d)/g;

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, '')].reverse().map((digit, i) => Number(digit) * (1 + (i % 2)));
  return digits.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

/** Sorted, not overlapping. Pure and synchronous. */
export function detect(text: string, cue = ''): Finding[] {
  const found: Finding[] = [];
  const add = (start: number, end: number, kind: Finding['kind']) => {
    if (found.every((other) => other.end <= start || end <= other.start)) found.push({ start, end, kind });
  };
  for (const { 0: email, index } of text.matchAll(EMAIL)) add(index, index + email.length, 'email');
  for (const { 0: card, index } of text.matchAll(CARD)) {
    if (passesLuhn(card) || /card/i.test(cue)) add(index, index + card.length, 'card');
  }
  for (const { startsAt, endsAt } of findPhoneNumbersInText(text, 'US')) add(startsAt, endsAt, 'phone');
  return found.sort((a, b) => a.start - b.start);
}
