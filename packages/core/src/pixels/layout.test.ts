import { expect, test } from 'vitest';
import { layOut } from './layout.ts';

/** Lays out text as a fixed-width font would. Three spaces part runs. */
const layOutText = (...rows: string[]) =>
  layOut(
    rows.flatMap((row, y) =>
      [...row.matchAll(/\S+(?: \S+)*/g)].map((run) =>
        [...run[0].matchAll(/\S+/g)].map(({ 0: text, index }) => ({
          text,
          size: 16,
          box: { x: 8 * (run.index + index), y: 20 * y, width: 8 * text.length, height: 16 },
        })),
      ),
    ),
  );

const cueOf = (text: string, ...rows: string[]) => layOutText(...rows).find((line) => line.text === text)?.cue;

test('lines come in reading order', () => {
  expect(layOutText('One     Two', 'Three   Four').map(({ text }) => text)).toEqual(['One', 'Two', 'Three', 'Four']);
});

test('a wrapped paragraph is one line, and its words keep their places', () => {
  const [line, ...others] = layOutText('You can call me on (245) 318-', '3677 after six.');
  expect([line.text, others]).toEqual(['You can call me on (245) 318-3677 after six.', []]);
  expect(line.words.filter(({ box }) => box.y === 20).map(({ start, end }) => line.text.slice(start, end))).toEqual([
    '3677',
    'after',
    'six.',
  ]);
});

test('the cue is the label to the left, the label above, the header of the column or the line before', () => {
  expect(cueOf('12345678', 'Phone     555', 'Account   12345678')).toBe('Account');
  expect(cueOf('Kay', 'Surname     First name', 'Gleason     Kay')).toBe('First name');
  expect(cueOf('Bode', 'Total   Customer', '$4      Funk', '$5      Bode')).toBe('Customer');
  expect(cueOf('Howellham', '7 Rippin Meadows', 'Howellham')).toBe('7 Rippin Meadows');
});

test('a column that is headed "Last" holds last names', () => {
  expect(cueOf('Hills', 'Reply   Last', 'Yes     Funk', 'No      Hills')).toBe('Last name');
});

test('a row of capitalised words under prose is also given by itself', () => {
  expect(layOutText('Please send the parcel to', 'Grace Young').map(({ text }) => text)).toEqual([
    'Please send the parcel to Grace Young',
    'Grace Young',
  ]);
});
