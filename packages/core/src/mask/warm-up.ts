import type { Raw } from '../text.ts';
import { Masker } from './masker.ts';

const SAMPLE = [
  'Dear Jane Doe, your order 1042 goes to 12 High Street, Leeds LS1 4AP on 3 May 2027.',
  'Write to jane@shop.example, call +44 20 7946 0000, or pay $12.50 with 4111 1111 1111 1111.',
  'Crème brûlée – “Add to basket”',
  '/search?q=blue%20mug',
] as Raw[];

/** Compiles the masker's patterns and unpacks its word lists, which the first page would otherwise wait for. */
export function warmUp(): void {
  const profile = {
    id: '',
    name: '',
    fields: {
      firstName: 'Jane',
      phone: '+44 20 7946 0000',
      street: '12 High Street',
      country: 'UK',
      birthDate: '1990-04-12',
    },
  };
  for (let round = 0; round < 2; round++)
    new Masker({ profiles: [profile] }).mark(SAMPLE.map((text) => ({ text, home: '', cue: 'Name' })));
}
