import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { saveProfile } from '../store/profiles.ts';
import { emptyVault, VaultData } from '../store/vault-data.ts';
import { MAX_ENTRIES, placeDrafts, readDrafts } from './import.ts';

const SAMPLES = [
  'android-2.1.vcf',
  'apple-3.vcf',
  'two-4.vcf',
  'bitwarden.json',
  'chrome.csv',
  'firefox.csv',
  'safari.csv',
];
const QUICK = { seed: 5, numRuns: 200 };

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));
const card = (...lines) => ['BEGIN:VCARD', ...lines, 'END:VCARD', ''].join('\r\n');

function imported(file, options = {}, data = emptyVault()) {
  const arrivals = placeDrafts(data, readDrafts(Buffer.from(file)), options);
  return { ...VaultData.parse(data), arrivals, notes: arrivals.flatMap(({ notes }) => notes).join('\n') };
}

describe('vCard', () => {
  test('2.1, with bare types, quoted-printable text and a photo', () => {
    const { profiles, notes } = imported(sample('android-2.1.vcf'));
    expect(profiles).toMatchObject([{ name: 'Personal', custom: { 'Home phone': '030 23125 100' } }]);
    expect(profiles[0].fields).toEqual({
      firstName: 'Jürgen',
      lastName: 'Müller',
      birthDate: '1984-03-09',
      email: 'j.mueller@post.example',
      phone: '+49 171 3920012',
      street: 'Lindenstraße 5',
      city: 'Köln',
      postcode: '50674',
      country: 'Germany',
    });
    expect(notes).toBe('Left out: PHOTO.');
  });

  test('spaces after a soft line break do not cut the line', () => {
    const plain = sample('android-2.1.vcf').toString();
    const [padded, original] = [imported(plain.replaceAll('\r\n', ' \r\n')), imported(plain)];
    expect([padded.profiles[0].fields, padded.notes]).toEqual([original.profiles[0].fields, original.notes]);
  });

  test('3, whose second email, fax and address become custom fields', () => {
    const { profiles, notes } = imported(sample('apple-3.vcf'));
    expect(profiles[0].fields).toMatchObject({
      title: 'Dr',
      middleName: 'Zoë',
      company: 'Heron, Wren & Co',
      jobTitle: 'Surveyor',
      email: 'o.brandvold@post.example',
      phone: '+1 415 555 0142',
      street: '2841 Larkspur Avenue',
      street2: 'Apt 4',
      country: 'United States',
    });
    expect(profiles[0].custom).toEqual({
      Department: 'Research',
      'Work email': 'odalys@firm.example',
      Fax: '+1 415 555 0199',
      'Work address': '9 Pier Road, Oakland, CA 94607, United States',
    });
    expect(notes).toBe('Left out: NOTE.');
  });

  test('4, with two people', () => {
    const { profiles, notes } = imported(sample('two-4.vcf'));
    expect(profiles).toMatchObject([
      {
        name: 'Contact 1',
        fields: { email: 'ines@post.example', phone: '+44-7700-900123', street2: 'Flat 2', birthDate: '1987-11-30' },
      },
      { name: 'Contact 2', fields: { firstName: 'Tomás Rui', lastName: 'Vale' }, custom: { Birthday: '--04-12' } },
    ]);
    expect(notes).toContain('Check how it was split');
  });

  test("Outlook's character set is honoured, and bytes that are in none are reported", () => {
    const bytes = Buffer.from(
      card('VERSION:2.1', 'N;CHARSET=Windows-1252:\x8aimek;Ren\xe9', 'TITLE:G\xe9rant'),
      'latin1',
    );
    const { profiles, notes } = imported(bytes);
    expect(profiles[0].fields).toEqual({ firstName: 'René', lastName: 'Šimek' });
    expect(notes).toContain('Left out: TITLE. The text is not UTF-8');
  });

  test('an ambiguous birthday, a bad line and a cut card each cost only themselves', () => {
    const text = `${card('VERSION:3.0', 'N:Vale;Rui', 'BDAY:01/02/1990', 'nonsense')}BEGIN:VCARD\r\nN:Cut;Short`;
    const { profiles, arrivals, notes } = imported(text);
    expect(profiles.map(({ fields }) => fields)).toEqual([{ firstName: 'Rui', lastName: 'Vale' }]);
    expect(arrivals.map(({ outcome }) => outcome)).toEqual(['added', 'skipped']);
    expect(notes).toMatch(/day first or month first[^]*line 5[^]*cut short/);
  });

  test("an agent's card does not become the person's", () => {
    const text = card(
      'VERSION:2.1',
      'N:Vale;Rui',
      'AGENT:',
      card('VERSION:2.1', 'TEL:555 0100').trim(),
      'EMAIL:rui@post.example',
    );
    expect(imported(text).profiles.map(({ fields }) => fields)).toEqual([
      { firstName: 'Rui', lastName: 'Vale', email: 'rui@post.example' },
    ]);
  });

  const value = fc
    .string({ unit: fc.constantFrom(...'aZ9 ;,:="é東😀n\\'), minLength: 1, maxLength: 30 })
    .filter((text) => text === text.trim());
  const jobAndCity = (bytes) => {
    const { jobTitle, city } = imported(bytes).profiles[0].fields;
    return [jobTitle, city];
  };

  test('any text survives escaping, and folding at any byte', () =>
    fc.assert(
      fc.property(value, fc.integer({ min: 3, max: 75 }), (text, width) => {
        const escaped = Buffer.from(text.replace(/[\\;,]/g, '\\$&')).toString('latin1');
        const folded = (line) => line.match(new RegExp(`[^]{1,${width}}`, 'g')).join('\r\n ');
        const file = card('VERSION:4.0', folded(`TITLE:${escaped}`), folded(`ADR:;;;${escaped};;;X`));
        expect(jobAndCity(Buffer.from(file, 'latin1'))).toEqual([text, text]);
      }),
      QUICK,
    ));

  test('any text survives quoted-printable, with soft breaks anywhere', () =>
    fc.assert(
      fc.property(value, fc.integer({ min: 1, max: 25 }), (text, width) => {
        const bytes = Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '=$&');
        const encoded = bytes.match(new RegExp(`(=..){1,${width}}`, 'g')).join('=\r\n');
        const file = card(
          'VERSION:2.1',
          `TITLE;QUOTED-PRINTABLE:${encoded}`,
          `ADR;ENCODING=QUOTED-PRINTABLE:;;;${encoded}`,
        );
        expect(jobAndCity(file)).toEqual([text, text]);
      }),
      QUICK,
    ));
});

test('Bitwarden: a login, a card, an identity and its passport, and what is left out by name', () => {
  const { profiles, items, arrivals, notes } = imported(sample('bitwarden.json'));
  expect(items).toMatchObject([
    {
      name: 'Shop',
      hosts: ['shop.example', 'id.shop.example'],
      password: 'Tr0ub4dor&3é',
      totp: expect.stringMatching(/^otpauth:\/\/totp\/.*secret=JBSWY3DPEHPK3PXP/),
    },
    { name: 'Visa', holder: 'O Brandvold', number: '4111111111111111', expiry: '2031-04', code: '037' },
    { name: 'Home passport', number: 'X4821907' },
  ]);
  expect(profiles).toMatchObject([
    { name: 'Home', fields: { street2: 'Apt 4, Rear', region: 'CA' }, custom: { 'Loyalty number': 'LN-20931' } },
  ]);
  expect(arrivals[1]).toMatchObject({ name: 'Wi-Fi', outcome: 'skipped' });
  expect(notes).toMatch(/notes, the field "PIN", address 3 .*address 4/);
});

describe('passwords in CSV', () => {
  test('from Chrome and Edge, exactly as they are', () => {
    const { items, arrivals, notes } = imported(sample('chrome.csv'));
    expect(items).toMatchObject([
      { name: 'shop.example', hosts: ['shop.example'], username: 'quietheron88', password: 'pä,ss"word ' },
      { hosts: ['mail.example:8443'], password: '007;=1+1' },
    ]);
    expect(arrivals[2]).toMatchObject({ name: 'app', outcome: 'skipped' });
    expect(notes).toContain('Left out: note.');
  });

  test('from Firefox and Safari', () => {
    const login = { name: 'shop.example', hosts: ['shop.example'], username: 'quietheron88', password: 'Tr0ub4dor&3' };
    expect(imported(sample('firefox.csv'))).toMatchObject({ items: [login], notes: '' });
    expect(imported(sample('safari.csv')).items).toMatchObject([
      { ...login, totp: expect.stringContaining('issuer=Shop') },
    ]);
  });

  test('as a spreadsheet saves it, under a title', () => {
    const { items } = imported('\ufeffMy logins\r\n\r\nURL; Username ;PASSWORD\r\nshop.example;me;a,b\r\n;;\r\n');
    expect(items).toMatchObject([{ hosts: ['shop.example'], username: 'me', password: 'a,b' }]);
  });

  test('a space after each separator is no part of a password, and one that is quoted or alone is', () => {
    const passwords = (file) => imported(file).items.map(({ password }) => password);
    expect(passwords('url, username, password\na.example, me, pw\nb.example, me, " pw"\n')).toEqual(['pw', ' pw']);
    expect(passwords('url,username,password\na.example,me, pw\n')).toEqual([' pw']);
  });

  test("Safari's title loses the username, however it is spaced", () => {
    const { items } = imported('Title,URL,Username,Password\nShop\u00a0(heron),shop.example,heron ,pw\n');
    expect(items).toMatchObject([{ name: 'Shop', username: 'heron' }]);
  });

  test('a row whose password spills into another column is not guessed at', () => {
    expect(imported('url,username,password\nshop.example,me,a,b\n').arrivals).toMatchObject([
      { name: 'Line 2', outcome: 'skipped' },
    ]);
  });
});

describe('into a vault that has things', () => {
  function vaultWith(fields) {
    const data = emptyVault();
    saveProfile(data, { name: 'Me', fields });
    return data;
  }

  test.each([undefined, 'Me', 'New'])('importing twice adds nothing twice (profile: %s)', (profile) => {
    const data = vaultWith({ firstName: 'Odalys', email: 'first@post.example', city: 'Bergen' });
    const importAll = () => SAMPLES.flatMap((name) => imported(sample(name), { profile }, data).arrivals);
    importAll();
    const once = structuredClone(data);
    expect(new Set(importAll().map(({ outcome }) => outcome))).toEqual(new Set(['present', 'skipped']));
    expect(data).toEqual(once);
  });

  test('what is stored stays, the other value is kept beside it, and addresses are not mixed', () => {
    const stored = { email: 'first@post.example', phone: '+1 (415) 555-0142', city: 'Bergen' };
    const { profiles, arrivals } = imported(sample('apple-3.vcf'), { profile: 'me' }, vaultWith(stored));
    expect(profiles).toMatchObject([{ fields: { ...stored, firstName: 'Odalys' } }]);
    expect(profiles[0].fields.street).toBeUndefined();
    expect(profiles[0].custom).toMatchObject({
      'Other email': 'o.brandvold@post.example',
      'Other address': expect.stringContaining('Larkspur'),
    });
    expect(arrivals[0]).toMatchObject({
      outcome: 'merged',
      notes: [expect.stringContaining('address'), expect.stringContaining('email'), expect.anything()],
    });
  });

  test('another person gets a profile of their own', () => {
    const { profiles } = imported(sample('two-4.vcf'), { profile: 'Me' }, vaultWith({ firstName: 'Ines' }));
    expect(profiles.map(({ name, fields }) => [name, fields.lastName])).toEqual([
      ['Me', 'Okafor'],
      ['Me 2', 'Vale'],
    ]);
  });

  test('a login with another password is kept beside the stored one', () => {
    const data = emptyVault();
    imported(sample('firefox.csv'), {}, data);
    const { items, notes } = imported(sample('chrome.csv'), { picks: [0] }, data);
    expect(items.map(({ name, password }) => [name, password])).toEqual([
      ['shop.example', 'Tr0ub4dor&3'],
      ['shop.example 2', 'pä,ss"word '],
    ]);
    expect(notes).toBe('It differs from "shop.example" in: password. Both are kept.');
  });
});

test.each(
  [
    ['', 'is empty'],
    ['Dear Sir', 'not a file that Standin imports'],
    ['{"encrypted":true,"data":"2.abc"}', 'is encrypted'],
    ['{"items":[{"password":"hunter2"', 'not valid JSON'],
    ['[1]', 'not a Bitwarden export'],
    ['name,password\na,hunter2', 'one column named "url"'],
    ['url,username,password\na.example,me,hunter2"x\n', 'Line 2 has a quotation mark'],
    [Buffer.from('url,username,password\na.example,me,hunter2\xe9', 'latin1'), 'not UTF-8'],
    [Buffer.from('\ufeffurl,username,password', 'utf16le'), 'not UTF-8'],
    [`url,username,password\n${'a.example,me,x\n'.repeat(MAX_ENTRIES + 1)}`, 'the limit is 5000'],
    [Buffer.alloc(10_000_001, 'a'), 'the limit is 10 MB'],
  ].map(([file, cause]) => ({ file, cause })),
)('a refusal says "$cause" and quotes nothing', ({ file, cause }) => {
  expect(() => imported(file)).toThrow(cause);
  expect(() => imported(file)).not.toThrow('hunter2');
});

test('a file that is cut or damaged anywhere is read or refused, and never crashes', () =>
  fc.assert(
    fc.property(
      fc.constantFrom(...SAMPLES),
      fc.nat(1500),
      fc.nat(40),
      fc.uint8Array({ maxLength: 4 }),
      (name, at, cut, noise) => {
        const bytes = sample(name);
        const start = at % bytes.length;
        try {
          imported(Buffer.concat([bytes.subarray(0, start), noise, bytes.subarray(start + cut)]));
        } catch (error) {
          expect(error).toMatchObject({ code: 'bad_input' });
        }
      },
    ),
    { ...QUICK, numRuns: 1000 },
  ));
