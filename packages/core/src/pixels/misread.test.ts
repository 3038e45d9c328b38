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
  ['Member AB123456', '', 'Member #'],
  ['ping @quietheron about it', '', 'ping @# about it'],
  ['14 MAR/MARS 87', '', '#'],
  ['9/26/77', '', '#'],
  // Capitals that OCR lost.
  ['Paid to 0liver Brandvold', '', 'Paid to #'],
  ['sallie Young', '', '#'],
  // Names that are ordinary words too.
  ['Grace', '', '#'],
  ['Stone', 'FN', '#'],
  ['Hills', 'Alexandra Hoeger', '#'],
  ['Call River', '', 'Call #'],
  ['Driver Oral', '', '#'],
  ['Prosper is typing', '', '# is typing'],
  ['[17:24] Penny: on my way', '', '[17:24] #: on my way'],
  ['Assigned to A. Swift', '', 'Assigned to #'],
  ['Kick de Leeuw', '', '#'],
  ['SEP VAN DE VEN', '', '#'],
  // Addresses, and what a finding lacks of them.
  ['Lado Miguel Angel, 67', '', '#'],
  ['Partida Roser Delagarza s/n', '', '#'],
  ['Am Hollers Eck 15b', '', '#'],
  ['2 Place des Lombards', '', '#'],
  ['58489 Roberta terme', '', '#'],
  ['30836 Settimo Lidio a mare', 'Postcode and town', '#'],
  ['603 7TH STREET', 'STATE IDENTIFICATION', '#'],
  ['Molenaarplantsoen 828b', '', '#'],
  ['94797 Quarto Acacio lido 19:24', '', '# 19:24'],
  ['or try +49 30', '', 'or try #'],
  ['near B1L OR7', '', 'near #'],
  ['in Lake Websterfort, 0K 49252', '', 'in #'],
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
  'Pay Bill',
  'Price',
  'A. Introduction',
  'Step 2',
  'Date de naissance',
  'Due 14 March 2026',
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
