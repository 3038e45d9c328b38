import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { escapeUntrusted } from './escape.ts';
import { keyOf } from './fold.ts';
import { createGate } from './gate.ts';
import { applyMarks, Masker } from './masker.ts';

fc.configureGlobal({ seed: 7, numRuns: 300 });

const HOME = 'https://shop.example';
const FIELDS = {
  firstName: 'Zoë',
  lastName: 'Müller-Brandvold',
  username: 'quietheron88',
  email: 'zoe.mb@post.example',
  phone: '+44 20 7946 0958',
  street: '14 Larkspur Avenue',
  city: 'York',
  region: 'OR',
  postcode: 'YO1 7HH',
  country: 'Norway',
};
const maskerOf = (fields = FIELDS, words = undefined) =>
  new Masker({ profiles: [{ id: 'a', name: 'Personal', fields }], words });
const mask = (text, fields = FIELDS, setting = {}) => maskerOf(fields).mask(text, HOME, setting);

describe('vault values', () => {
  test.each([
    ['Signed in as Zoë.', 'Signed in as {{firstName}}.'],
    ['ZOE MULLER-BRANDVOLD', '{{fullName}}'],
    ['for Mueller-Brandvold', 'for {{lastName}}'],
    ['/u?mail=zoe.mb%40post.example&n=Zo%C3%AB', '/u?mail={{email}}&n={{firstName}}'],
    ['?next=%2Fu%3Fm%3Dzoe.mb%2540post.example', '?next=%2Fu%3Fm%3D{{email}}'],
    ['Call 020 7946 0958 or +44 (0)20 7946-0958', 'Call {{phone}} or {{phone}}'],
    ['Call 0044 2079460958', 'Call {{phone}}'],
    ['Phone ending in 0958', 'Phone ending in {{phone}}'],
    ['14 LARKSPUR AVE, York, yo17hh, Norway', '{{street}}, {{city}}, {{postcode}}, {{country}}'],
    ['ｑｕｉｅｔ\u200bheron８８', '{{username}}'],
    ['zoe@other.example', '{{email_1}}'],
  ])('%s', (text, expected) => expect(mask(text)).toBe(expected));

  test.each([
    [{ lastName: 'Иванов' }, 'письмо ИВАНОВУ', 'письмо {{lastName}}У'],
    [{ firstName: '太郎', lastName: '山田' }, 'こんにちは山田太郎さん', 'こんにちは{{fullName}}さん'],
    [{ firstName: '민준', lastName: '김' }, '김민준 고객님', '{{fullName}} 고객님'],
    [{ firstName: 'प्रिया' }, 'नमस्ते प्रिया!', 'नमस्ते {{firstName}}!'],
    [{ firstName: 'محمد' }, 'مرحبا مُحَمَّد', 'مرحبا {{firstName}}'],
    [{ lastName: 'Παπαδόπουλος' }, 'ΠΑΠΑΔΟΠΟΥΛΟΣ', '{{lastName}}'],
    [{ phone: '+20 100 123 4567' }, '٠١٠٠١٢٣٤٥٦٧', '{{phone}}'],
  ])('in any script: %j', (fields, text, expected) => expect(mask(text, fields)).toBe(expected));

  test('a common value is a token only where it is plainly the user’s', () => {
    const fields = { firstName: 'May', lastName: 'Brown', city: 'York', region: 'OR', username: 'admin' };
    for (const text of ['You may order brown shoes or boots', 'Due on 5 May', 'The admin panel', 'Flights to New York'])
      expect(mask(text, fields)).toBe(text);
    expect(mask('Hello, May', fields)).toBe('Hello, {{firstName}}');
    expect(mask('may brown', fields)).toBe('{{fullName}}');
    expect(mask('York, OR', fields)).toBe('{{city}}, {{region}}');
    expect(mask('York', fields, { field: true })).toBe('{{city}}');
    expect(mask('York', fields, { cue: 'City' })).toBe('{{city}}');
    expect(mask('York', fields, { choice: true })).toBe('York');
  });

  test('another profile has a prefix, unless its name would give a value away', () => {
    const profiles = [
      ['Personal', { email: 'a@one.example' }],
      ['Work', { email: 'b@two.example' }],
      ['Ingrid', { firstName: 'Ingrid', email: 'c@three.example' }],
    ];
    const masker = new Masker({ profiles: profiles.map(([name, fields]) => ({ id: name, name, fields })) });
    expect(masker.mask('a@one.example b@two.example c@three.example', HOME)).toBe(
      '{{email}} {{work.email}} {{profile3.email}}',
    );
  });

  test('text from OCR is matched loosely', () => {
    const [marks] = maskerOf().mark([{ text: 'user quletheronB8 here', home: HOME, misread: true }]);
    expect(marks).toMatchObject([{ token: 'username' }]);
  });

  const distinctive = fc.constantFrom('lastName', 'username', 'email', 'phone', 'street').map((key) => FIELDS[key]);
  const respellings = [
    (c) => c,
    (c) => c.toUpperCase(),
    (c) => c.normalize('NFD'),
    (c) => `${c}\u200b`,
    (c) => (/\w/.test(c) ? c : encodeURIComponent(c)),
    (c) => (/[\p{L}\d]/u.test(c) ? c : ' '),
  ];
  const prose = fc.stringMatching(/^[a-z .,:()%-]{0,20}$/);

  test('no spelling and no split of a distinctive value survives, and the gate has nothing to catch', () => {
    const masker = maskerOf();
    const gate = createGate(masker.values);
    fc.assert(
      fc.property(
        distinctive,
        fc.infiniteStream(fc.constantFrom(...respellings)),
        prose,
        prose,
        fc.nat(),
        (value, styles, before, after, cut) => {
          const characters = [...value].map((character) => styles.next().value(character));
          const at = cut % characters.length;
          const passages = [
            `${before} ${characters.slice(0, at).join('')}`,
            `${characters.slice(at).join('')} ${after}`,
          ].map((text) => ({ text, home: HOME }));
          const shown = masker
            .mark(passages)
            .map((marks, i) => applyMarks(passages[i].text, marks))
            .join('\n');
          const rest = keyOf(shown.replace(/\{\{[\w.]+\}\}/g, ''));
          expect(rest.length).toBeLessThanOrEqual(keyOf(before + after).length + 4);
          expect(rest).not.toContain(keyOf(value).slice(-6));
          expect(gate(shown).faults).toEqual([]);
        },
      ),
    );
  });

  test('marks are sorted, apart and inside any text', () => {
    const masker = maskerOf();
    const pieces = fc.array(
      fc.oneof(
        fc.constantFrom(...Object.values(FIELDS), 'Alice Wong', '4111 1111 1111 1111', ' ', '\n'),
        fc.string({ unit: 'binary', maxLength: 4 }),
      ),
    );
    fc.assert(
      fc.property(pieces, (parts) => {
        const text = parts.join('');
        const edges = [
          0,
          ...masker.mark([{ text, home: HOME }])[0].flatMap(({ start, end }) => [start, end]),
          text.length,
        ];
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      }),
    );
  });
});

describe('aliases', () => {
  test('are stable, and names go word by word', () => {
    const masker = maskerOf();
    expect(masker.mask('From: Priya Raman <P.Raman@firm.example>', HOME)).toBe(
      'From: {{name_1}} {{name_2}} ‹{{email_1}}>',
    );
    expect(masker.maskTask('reply to priya at p.raman@firm.example, from {{email}}')).toBe(
      'reply to {{name_1}} at {{email_1}}, from {{email}}',
    );
    expect(masker.legend('{{name_2}} {{nobody_1}}')).toEqual({
      name_2: { value: 'Raman', kind: 'name', vault: false },
    });
  });

  test('a long list of countries is shown whole, and one of people is not', () => {
    const masker = maskerOf();
    const regions = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
    const countries = Array.from({ length: 676 }, (_, i) =>
      regions.of(String.fromCharCode(65 + i / 26, 65 + (i % 26))),
    ).filter(Boolean);
    const shown = (entries) => entries.map((entry) => masker.mask(entry, HOME, masker.settingOfList(entries)));
    expect(shown(countries)).toEqual(countries);
    expect(shown(Array(50).fill('Priya Raman'))[0]).toBe('{{name_1}} {{name_2}}');
  });

  test('invisible characters hide nothing', () => expect(mask('sal\u00ades@\u200bfirm.example')).toBe('{{email_1}}'));

  test('amounts, dates and products stay', () => {
    const text = 'Stoneware mug, $1,249.00, order 20270105, due 2027-03-04';
    expect(mask(text)).toBe(text);
  });

  test('the user adds and excepts words, but cannot except the vault', () => {
    const masker = maskerOf(FIELDS, { always: ['Project Kestrel'], never: ['Priya Raman', 'quietheron88'] });
    expect(masker.mask('Dear Priya Raman, PROJECT KESTREL is for quietheron88', HOME)).toBe(
      'Dear Priya Raman, {{word_1}} is for {{username}}',
    );
  });
});

test('the gate masks what the masker missed, and records a fault', () => {
  expect(createGate(maskerOf().values)('{{email}} and Quiet Heron 88')).toEqual({
    text: '{{email}} and {{username}}',
    faults: ['username'],
  });
  expect(createGate(maskerOf().values)('Call 020 7946 0958 now').text).toBe('Call {{phone}} now');
});

test('escaped text spells no token, tag or control token, however it is put together', () => {
  const parts = fc.array(
    fc.constantFrom(
      '{',
      '}',
      '<',
      '>',
      '|',
      '/',
      '[',
      'img',
      'email',
      'think',
      '\u200b',
      ' ',
      'untrusted-page-content',
    ),
  );
  fc.assert(
    fc.property(
      parts,
      (pieces) =>
        void expect(escapeUntrusted(pieces.join(''))).not.toMatch(/\{\{|\}\}|<[a-z|/]|\[img|<\s*\/?\s*untrusted/),
    ),
  );
});
