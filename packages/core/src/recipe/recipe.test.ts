import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { landmarkOf, locate } from './landmarks.ts';
import { readRecipe, writeRecipe } from './lines.ts';
import { blanksOf, fillBlanks } from './step.ts';

const TEXT = `task "Order a <size> mug"
open "https://shop.example/search?q=<what>"
click link "Edit" of "Blue mug" #2
choose "<size>" in select "Size"
type "For {{firstName}}, with \\"love\\"" into textarea "Note"
fill "shipping" from "work"
press ArrowUp 3 times in slider "Heat"
wait until "Loading" is gone
`;

describe('a recipe', () => {
  test('is written as it was read', () => expect(writeRecipe(readRecipe(TEXT))).toBe(TEXT));

  test('reads the same as other editors save it', () => {
    const saved = `\ufeff# Mugs\r\n\r\n${TEXT.replaceAll('\n', ' \r\n\t').replace('"shipping" from "work"', '“shipping”\u00a0from “work”')}`;
    expect(readRecipe(saved)).toEqual(readRecipe(TEXT));
  });

  test('keeps any text whole', () => {
    const text = fc.string({ unit: 'binary' });
    const landmark = fc.record({ role: fc.constant('button'), name: text, row: fc.string({ minLength: 1 }) });
    fc.assert(
      fc.property(fc.record({ action: fc.constant('type'), target: landmark, text }), (step) => {
        expect(readRecipe(writeRecipe({ steps: [step] })).steps).toEqual([step]);
      }),
      { seed: 6 },
    );
  });

  test('is read, or refused as bad input', () => {
    const word = fc.constantFrom(
      'click',
      'wait',
      'for',
      'button',
      '"a"',
      '"\\x"',
      '#1',
      '5',
      'ms',
      'open',
      'fill',
      '\n',
      '"',
    );
    fc.assert(
      fc.property(fc.array(word), (words) => {
        try {
          expect(readRecipe(words.join(' ')).steps).not.toEqual([]);
        } catch (error) {
          expect(error.code).toBe('bad_input');
        }
      }),
      { seed: 6, numRuns: 500 },
    );
  });

  test.each([
    ['click Save', 'Line 1 of the recipe cannot be read. Write it as: click {target}'],
    ['fill\nsubmit', 'Line 2 of the recipe cannot be read. Start it with one of'],
    ['press F5', 'key'],
    ['open "javascript:1"\nfill', 'whole address'],
    ['# nothing', 'no step'],
  ])('names the fix for %j', (text, fix) => expect(() => readRecipe(text)).toThrow(fix));

  test('has blanks, which stay text in an address', () => {
    const recipe = readRecipe(TEXT);
    expect(blanksOf(recipe)).toEqual(['size', 'what']);
    const { url, steps } = fillBlanks(
      recipe,
      new Map([
        ['size', '"Large"'],
        ['what', 'a&b=c'],
      ]),
    );
    expect([url, steps[1].option]).toEqual(['https://shop.example/search?q=a%26b%3Dc', '"Large"']);
  });
});

describe('a landmark', () => {
  const controlsOf = (...all) => new Map(all.map(([name, row], i) => [i + 1, { role: 'button', name, row, raw: {} }]));
  const find = (landmark, controls) => locate({ role: 'button', ...landmark }, controls, (text) => text);

  test('finds its control after the rows have moved', () => {
    const landmark = landmarkOf(1, controlsOf(['Delete', 'Mug'], ['Delete', 'Pot']));
    expect(find(landmark, controlsOf(['Delete', 'Pot'], ['Delete', 'Mug']))).toBe(2);
    expect(find({ name: 'Basket (0)' }, controlsOf(['Basket (2)']))).toBe(1);
  });

  test("never takes another row's, or one of several", () => {
    expect(find({ name: 'Delete', row: 'Mug' }, controlsOf(['Delete']))).toBeUndefined();
    expect(find({ name: 'Delete' }, controlsOf(['Delete', 'Mug'], ['Delete', 'Pot']))).toBeUndefined();
    expect(find({ name: 'Order 1001' }, controlsOf(['Order 1002']))).toBeUndefined();
  });
});
