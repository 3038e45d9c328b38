import { describe, expect, test } from 'vitest';
import { changesSince } from './changes.ts';
import { search } from './search.ts';
import { renderParts, renderView } from './view.ts';

const placed = { box: { x: 0, y: 0, width: 9, height: 9 }, join: 'line' };
const text = (words, more = {}) => ({ kind: 'text', text: words, ...placed, ...more });
const button = (name, more = {}) => ({
  kind: 'control',
  role: 'button',
  name,
  states: [],
  raw: {},
  ...placed,
  ...more,
});
const pageOf = (items) => ({ origin: 'https://a.example', path: '/', title: 'T', viewportHeight: 800, items });

function view(items, options = {}) {
  let index = 0;
  return renderView(pageOf(items), { budget: 3000, focus: '', indexOf: () => ++index, ...options });
}
const body = ({ text }) => text.split('\n').slice(1, -1);
const prose = (count) => Array.from({ length: count }, (_, i) => text(`Paragraph number ${i} says little.`));

describe('repeated controls', () => {
  test('are told apart by their card, wherever its heading stands', () => {
    const card = (name) => [
      button('Edit', { depth: 1 }),
      text('In stock', { depth: 2 }),
      text(name, { depth: 2, style: 'heading' }),
    ];
    const { controls } = view([...card('Mug'), ...card('Pot'), ...card('Pan')]);
    expect([...controls.values()].map(({ row }) => row)).toEqual(['Mug', 'Pot', 'Pan']);
  });

  test("take a row's number with the words after it, and do not repeat them in the row", () => {
    const row = (id, name) => [
      text(id, { depth: 1 }),
      text(name, { depth: 2, join: 'cell' }),
      button('Edit', { depth: 2, join: 'cell' }),
    ];
    const shown = view([...row('7', 'Mug'), ...row('8', 'Pot')]);
    expect(shown.controls.get(2).row).toBe('8 Pot');
    expect(body(shown)[1]).toBe('8 | Pot | [2] <button> "Edit"');
  });
});

test('a dialog comes first, and what it covers has no index', () => {
  const shown = view([
    button('Buy', { states: ['covered'] }),
    text('Cookies?', { dialog: true }),
    button('Refuse', { dialog: true }),
  ]);
  expect(body(shown)).toEqual([
    '(dialog)',
    'Cookies?',
    '[1] <button> "Refuse"',
    expect.stringContaining('out of reach'),
    'Buy',
  ]);
});

describe('a page past the budget', () => {
  const items = [...prose(300), text('Crème brûlée'), button('Order'), ...prose(300)];

  test('says what it left out, and shows what was sought', () => {
    expect(view(items, { budget: 200 })).toMatchObject({ whole: false, text: expect.not.stringContaining('brûlée') });
    expect(view(items, { budget: 200, sought: 'creme brulee' }).text).toContain('Crème brûlée\n[1] <button> "Order"');
    expect(search(pageOf(items), 'CREME')).toEqual(['Crème brûlée']);
  });

  test("is read in parts that lose no line, each with its table's head", () => {
    const row = (a, b) => [text(a), text(b, { join: 'cell' })];
    const rows = Array.from({ length: 200 }, (_, i) => row(`Item ${i}`, `${i}.00`));
    const parts = renderParts(pageOf([...row('What', 'Debit'), ...rows.flat()]), 300);
    expect(parts.length).toBeGreaterThan(3);
    expect(parts.filter((part) => !part.includes('What | Debit'))).toEqual([]);
    expect(parts.join('').match(/Item \d+ \|/g)).toHaveLength(200);
  });
});

describe('a later view', () => {
  const before = view(prose(80)).text;

  test('holds only what changed, and where', () => {
    const after = view(prose(80).with(40, text('Saved.'))).text;
    expect(changesSince(before, after).split('\n')).toEqual([
      expect.stringMatching(/^<untrusted-page-content .* changes>$/),
      '…',
      'Paragraph number 39 says little.',
      '(gone) Paragraph number 40 says little.',
      '(new) Saved.',
      '…',
      '</untrusted-page-content>',
    ]);
  });

  test('is whole if the lines were sorted anew', () => {
    const after = view(prose(80).reverse()).text;
    expect(changesSince(before, after)).toBe(after);
  });
});
