import { expect, test } from 'vitest';
import { isApproved } from './approvals.ts';
import { printable } from './terminal.ts';

const url = 'https://shop.example/basket';
const here = { top: 'https://shop.example', frame: 'https://shop.example' };

test('--yes covers profile values, --yes-all the rest, and both only the site of --url', () => {
  const answers = (site, flags) =>
    [{ kind: 'form' }, { kind: 'text' }, { kind: 'text', fromPage: true }, { kind: 'consequence' }].map((question) =>
      isApproved({ ...question, site }, flags),
    );
  expect(answers(here, { url, yes: true })).toEqual([true, true, false, false]);
  expect(answers(here, { url, yesAll: true })).toEqual(Array(4).fill(true));
  expect(answers(here, { yesAll: true })).toEqual(Array(4).fill(false));
  expect(answers({ ...here, frame: 'https://ads.example' }, { url, yesAll: true })).toEqual(Array(4).fill(false));
});

test('a page cannot steer the terminal', () => expect(printable('Pay\u001b[2K\r\u202eno')).toBe('Pay[2Kno'));
