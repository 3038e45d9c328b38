import fc from 'fast-check';
import { expect, test } from 'vitest';
import { detect } from '../detect/index.ts';
import { detectMisread } from './misread.ts';

const masked = (text: string, cue = '') =>
  detectMisread(text, cue)
    .reduceRight((rest, { start, end }) => `${rest.slice(0, start)}#${rest.slice(end)}`, text)
    .replace(/#(?:[ ,]*#)*/g, '#');

test.each([
  ['Write to jane. doe@example.com today', '', 'Write to # today'],
  ['Write to jane doe @erample.com today', '', 'Write to # today'],
  ['Write to jane.doeQgmail.com today', '', 'Write to # today'],
  ['Paid with 4111 1111 1711 1111 online', '', 'Paid with # online'],
  ['GBO03 DFCY 0500 0796 9014 06', 'IBAN', '#'],
  ['IDWEBER<<LINCOLN<962055250<<<<', '', '#'],
  ['oct10,1955', '', '#'],
  ['Dear Nr Stark,', '', 'Dear #,'],
  ['Easter Hermiston', '', '#'],
  ['1119/76', 'Date of birth', '#'],
  ['Hello Sincere, welcome', '', 'Hello #, welcome'],
  ['Transfer to lvy Beatty', '', 'Transfer to #'],
  ['Beaulahmouth, CA ©8537', '355 Nolan Curve', '#'],
])('%s', (text, cue, expected) => {
  expect(masked(text, cue)).toBe(expected);
});

test.each([
  'Balance $12,480.50 on 12/03/2026 at 10:45',
  'Order number 112-4455667-1234567',
  '0 100 200 300 400 500',
  'Monthly Sales Report',
  'Dear Customer,',
  '3 New Messages',
  'Save 20% on 4 items @ 9.99 each',
])('%s stays', (text) => {
  expect(masked(text)).toBe(text);
});

test('it keeps all that detect finds, sorted and apart', () => {
  const piece = fc.constantFrom(
    'Jane',
    'Doe',
    'ana@example.org',
    '4111 1111 1111 1111',
    '12 Main Street',
    '@',
    'to',
    '+44 20 7946 0958',
    '1987',
    '<<',
    'IL 62704',
  );
  fc.assert(
    fc.property(fc.array(piece), fc.constantFrom('', 'Name', 'Address'), (pieces, cue) => {
      const text = pieces.join(' ');
      const found = detectMisread(text, cue);
      expect(
        found.every(({ start, end }, i) => (found[i - 1]?.end ?? 0) <= start && start < end && end <= text.length),
      ).toBe(true);
      expect(
        detect(text, cue).every((sure) => found.some(({ start, end }) => start <= sure.start && sure.end <= end)),
      ).toBe(true);
    }),
    { seed: 3 },
  );
});
