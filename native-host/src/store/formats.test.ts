import fc from 'fast-check';
import { expect, test } from 'vitest';
import { namer } from './entries.ts';
import { parseBirthDate, parseCardNumber, parseExpiry, parseHosts, parseTotp } from './formats.ts';

const QUICK = { seed: 5, numRuns: 300 };

test('a birth date is read rightly in each usual spelling, or refused if it could be two', () =>
  fc.assert(
    fc.property(fc.date({ min: new Date('1900-01-01'), max: new Date('2025-01-01'), noInvalidDate: true }), (date) => {
      const iso = date.toISOString().slice(0, 10);
      const [year, month, day] = iso.split('-');
      const spelt = (locale, dateStyle) => date.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' });
      for (const text of [
        iso,
        year + month + day,
        `${iso}T00:00:00Z`,
        spelt('en-GB', 'long'),
        spelt('en-US', 'medium'),
      ])
        expect(parseBirthDate(text)).toBe(iso);
      for (const text of [`${day}.${month}.${year}`, `${month}/${day}/${year}`])
        if (Number(day) > 12 || day === month) expect(parseBirthDate(text)).toBe(iso);
        else expect(() => parseBirthDate(text)).toThrow('day first or month first. Write it as YYYY-MM-DD');
    }),
    QUICK,
  ));

test.each(['1990-02-30', '1990-13-01', '31/12/90', '1990', 'May 1990', '13/13/1990', '2990-01-01', '0090-01-01'])(
  '%s is no birth date',
  (text) => expect(() => parseBirthDate(text)).toThrow('The birth date is'),
);

test('an expiry is read in each usual spelling', () =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 20, max: 60 }), (m, yy) => {
      const mm = String(m).padStart(2, '0');
      for (const text of [`${mm}/${yy}`, `${m} / ${yy}`, `${mm}${yy}`, `${mm}20${yy}`, `${m}-20${yy}`, `20${yy}-${mm}`])
        expect(parseExpiry(text)).toBe(`20${yy}-${mm}`);
    }),
    QUICK,
  ));

test.each(['13/29', '2029', '29/04', '0/29', '4/', '/2029', '04/29/31'])('%s is no expiry', (text) =>
  expect(() => parseExpiry(text)).toThrow('MM/YY'),
);

test('a card number is stored as digits, and one slip is caught', () => {
  expect(parseCardNumber('3782-822463 10005')).toBe('378282246310005');
  expect(() => parseCardNumber('4111 1111 1111 1121')).toThrow('check digit');
  expect(() => parseCardNumber('4.11111E+15')).toThrow('12 to 19 digits');
});

test('sites become hosts', () => {
  expect(parseHosts('https://Shop.example:443/a?b, shop.example localhost:8080;bücher.example')).toEqual([
    'shop.example',
    'localhost:8080',
    'xn--bcher-kva.example',
  ]);
  for (const text of ['*.shop.example', 'me@post.example', 'ftp://shop.example', 'https://', '12'])
    expect(() => parseHosts(text), text).toThrow('not a web address');
});

test('a key for one-time codes becomes a URI that keeps its settings', () => {
  expect(parseTotp('jbsw y3dp ehpk 3pxp')).toMatch(
    /^otpauth:\/\/totp\/.*secret=JBSWY3DPEHPK3PXP&algorithm=SHA1&digits=6&period=30$/,
  );
  const own = 'otpauth://totp/Shop:me?secret=JBSWY3DPEHPK3PXP&algorithm=SHA256&digits=8&period=60';
  expect(parseTotp(own)).toContain('algorithm=SHA256&digits=8&period=60');
  for (const text of [
    '234567',
    'JBSWY3DPEHPK3PX1',
    'steam://JBSWY3DPEHPK3PXP',
    'otpauth://hotp/a?secret=JBSWY3DPEHPK3PXP&counter=1',
    'otpauth://totp/a',
  ])
    expect(() => parseTotp(text), text).toThrow('not a key for one-time codes');
});

test('any texts become names that are short and all different', () =>
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[aA][aA 2\n]{0,50}$/), { maxLength: 30 }), (texts) => {
      const names = texts.map(namer(['a']));
      expect(new Set(['a', ...names.map((name) => name.toLowerCase())]).size).toBe(names.length + 1);
      for (const name of names) expect(name).toMatch(/^\S(.{0,38}\S)?$/);
    }),
    QUICK,
  ));
