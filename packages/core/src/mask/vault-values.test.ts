import { expect, test } from 'vitest';
import { createGate } from './gate.ts';
import { Masker } from './masker.ts';

const fields = {
  firstName: 'Odalys',
  birthDate: '1988-03-07',
  company: 'Quillmark',
  city: 'Akron',
  region: 'Ohio',
  country: 'Germany',
};
const masker = new Masker({
  profiles: [
    { id: 'p', name: 'Personal', fields, custom: { 'Flyer number': 'QF88213077', Email: 'x', 'Shoe size': '41' } },
  ],
  items: [
    {
      kind: 'login',
      id: 'l',
      name: 'Dating site',
      hosts: ['date.example'],
      username: 'heronwings',
      password: 'tulip-Gantry-93',
      totp: 'otpauth://totp/x?secret=JBSWY3DPEHPK3PXP',
    },
    {
      kind: 'card',
      id: 'c',
      name: 'Visa 1881',
      holder: '',
      number: '4012888888881881',
      expiry: '2031-04',
      code: '737',
    },
    { kind: 'id', id: 'i', name: "Odalys's passport", number: 'C01X00T47' },
    { kind: 'file', id: 'f', name: 'CV', fileName: 'brandvold-cv.pdf' },
  ],
});

test('a token is named after its entry, unless the name gives something away', () => {
  expect(masker.values.map(({ token }) => token).slice(7)).toEqual([
    'flyerNumber',
    'custom2',
    'shoeSize',
    'datingSite.username',
    'datingSite.password',
    'datingSite.oneTimeCode',
    'visa.cardNumber',
    'visa.cardExpiry',
    'visa.cardCode',
    'id3.idNumber',
    'cv.file',
  ]);
});

test.each([
  ['07/03/1988, born 3/7/88 or 1988-03-07', '{{birthDate}}, born {{birthDate}} or {{birthDate}}'],
  ['March 7th, 1988; 7. März 1988', '{{birthDate}}; {{birthDate}}'],
  ['Akron, Deutschland', '{{city}}, {{country}}'],
  ['at QUILLMARK', 'at {{company}}'],
  ['4012 8888 8888 1881', '{{visa.cardNumber}}'],
  ['Visa ending in 1881, expires 04/31', 'Visa ending in {{visa.cardNumber}}, expires {{visa.cardExpiry}}'],
  ['A Boeing 737 with 41 seats', 'A Boeing 737 with 41 seats'],
  ['Shoe size: 41, qf 8821 3077', 'Shoe size: {{shoeSize}}, {{flyerNumber}}'],
  ['heronwings / TULIP-gantry-93', '{{login1.username}} / {{login1.password}}'],
  ['JBSW Y3DP EHPK 3PXP', '{{login1.oneTimeCode}}'],
  ['c01x00t47 in brandvold-cv.pdf', '{{id3.idNumber}} in {{cv.file}}'],
])('%s', (text, expected) => expect(masker.mask(text, 'https://a.example')).toBe(expected));

test('a secret is in no legend', () => {
  expect(JSON.stringify(masker.legend('{{login1.password}} {{login1.oneTimeCode}} {{visa.cardCode}}'))).not.toMatch(
    /tulip|JBSW|737/,
  );
});

test('the gate watches passwords, cards and ID numbers too', () => {
  expect(createGate(masker.values)('tulip-Gantry-93, 4012-8888-8888-1881, C01X00T47').text).toBe(
    '{{login1.password}}, {{visa.cardNumber}}, {{id3.idNumber}}',
  );
});

test("a name that two profiles share is the active one's, with or without its middle part", () => {
  const fields = { firstName: 'Odalys', lastName: 'Brandvold' };
  const profiles = [
    { id: 'home', name: 'Home', fields: { ...fields, middleName: 'Renée' } },
    { id: 'work', name: 'Work', fields },
  ];
  expect(new Masker({ profiles }).mask('For Odalys Brandvold', '')).toBe('For {{fullName}}');
});
