import { expect, test } from 'vitest';
import { answerByFlags, unanswerable } from './approvals.ts';
import { printable } from './terminal.ts';

const url = 'https://shop.example/basket';
const here = { top: 'https://shop.example', frame: 'https://shop.example' };
const framed = { ...here, frame: 'https://pay.example' };

test('--yes covers profile values, --yes-all the rest, and both only the site of --url', () => {
  const answers = (site, flags) =>
    [
      { kind: 'form', rows: [{ site }] },
      { kind: 'text' },
      { kind: 'text', fromPage: true },
      { kind: 'consequence' },
    ].map((question) => Boolean(answerByFlags({ ...question, site }, flags)));
  expect(answers(here, { url, yes: true })).toEqual([true, true, false, false]);
  expect(answers(here, { url, yesAll: true })).toEqual(Array(4).fill(true));
  expect(answers(here, { yesAll: true })).toEqual(Array(4).fill(false));
  expect(answers(framed, { url, yesAll: true })).toEqual(Array(4).fill(false));
});

test('on a sheet, --yes takes no card, and a frame gets a card at most', () => {
  const card = { weighty: true, card: true };
  const rows = [
    { site: here },
    { site: here, ...card },
    { site: framed },
    { site: framed, ...card },
    { site: framed, weighty: true },
  ];
  const only = (flags) => answerByFlags({ kind: 'form', site: here, rows }, { url, ...flags }).only;
  expect([only({ yes: true }), only({ yesAll: true })]).toEqual([[0], [0, 1, 3]]);
});

test('a page cannot steer the terminal', () => expect(printable('Pay\u001b[2K\r\u202eno')).toBe('Pay[2Kno'));

test('no flag for one site approves going to another', () => {
  const question = {
    kind: 'consequence',
    leaves: true,
    site: { top: 'https://b.example', frame: 'https://b.example' },
  };
  expect(answerByFlags(question, { url: 'https://a.example', yesAll: true })).toBeUndefined();
  expect(unanswerable(question).message).toContain('--allow-host b.example');
});
