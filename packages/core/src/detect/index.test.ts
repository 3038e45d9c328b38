import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { detect } from './index.ts';

/** The text with each finding as `[kind value]`. */
function marked(text: string, cue?: string): string {
  return detect(text, cue).reduceRight(
    (rest, { start, end, kind }) => `${rest.slice(0, start)}[${kind} ${text.slice(start, end)}]${rest.slice(end)}`,
    text,
  );
}

/** Each line shows what should be found in it. A cue may come first, before ` | `. */
function examples(name: string, lines: string[]): void {
  describe(name, () => {
    test.each(lines)('%s', (line) => {
      const [expected = '', cue] = line.split(' | ').reverse();
      expect(marked(expected.replace(/\[[a-z]+ ([^\]]+)\]/g, '$1'), cue)).toBe(expected);
    });
  });
}

examples('names', [
  '[name Priya Raghunathan]',
  '[name Olivia]',
  'Hi [name Mark], the plan is fine',
  'Dear Mrs [name Green],',
  'Dr. [name Ludwig van der Berg] will see you',
  "[name MARGARET O'CONNELL]",
  '[name J. R. Whitfield]',
  '[name Smith], [name Joanna]',
  "Find [name John]'s reply",
  'Unlike [name Mary], the others stayed.',
  'send it to [name alice wong] today',
  'Invoice_[name John_Smith]_2025.pdf',
  '/search?q=[name Alice%20Wong]',
  '[name JOHN DOE] CARD PAYMENT',
  '[name Иван Петров]',
  'family-name | [name Quillfeather]',
  'From | [name Rose]',
  '氏名 | [name 山田 太郎]',
]);

examples('words that are not names', [
  'Mark as Read',
  'Pay Bill',
  'Dear Customer,',
  'Calvin Klein Modern Cotton Bralette',
  'Olivia Wrap Midi Dress',
  'Flights to San Francisco',
  'First name | Last name',
  'Vorname | Nachname',
  'Это обязательное поле',
  'تسجيل الدخول',
]);

examples('products', [
  'Levoit Vantara Air Purifier',
  'Melissa & Doug Wooden Puzzle',
  'Zorelli Mirante Eau de Toilette',
  "Men's Jackson Chelsea Boot",
  'Benjamin Moore Interior Paint',
  'Ava midi skirt',
  'Pair it with our Harper trousers.',
  'Colour | Sienna',
  'Shade: Chelsea',
  'A soft shirt that is finished in Corozo, then washed.',
]);

examples('people beside products', [
  '[name David Jones]',
  '[name Paul Smith] Senior Engineer',
  '[name Sarah Johnson] Wireless Mouse',
  '[name Zhang Wei] Laptop',
  '[name Julcsa Kárpáthy]\nDesk 4',
  'Colour | [name Sarah Johnson]',
  'I want to buy [name Ava] shoes',
  'Ship the lamp to [name Oyelaran] today',
]);

examples('empty forms', ['name@example.com', 'Nom de famille | Rue']);

examples('addresses', [
  'Ship to [address 221B Baker Street, London NW1 6XE]. Then pay.',
  '[name Erin Walsh]\n[address 4510 N Maple Dr Unit 12\nBoise, ID 83704-1123]\nPhone: [phone 208-555-0148]',
  '> [address 18 Willow Way\n> Bristol\n> BS6 5QA]',
  '[address 12 Elm Street]\nEdit\nRemove\nOrder 12345',
  '[address Lindenstraße 12a\n10969 Berlin]',
  '[address 12, rue de la Paix, 75002 Paris]',
  '[address Via Garibaldi, 18, 10122 Torino]',
  '[address One Harbor Way, Redmond, WA 98052]',
  '[address PO Box 4471, Portland, OR 97208]',
  'Wait at [address the corner of Elm Street and 5th Avenue].',
  'deliver it to [address 14 elm street, leeds] by friday',
  '[address 東京都渋谷区渋谷3-5-12]',
  'Lindenstraße 12a | [address 37154 Northeim]',
  'Postcode | [address 90210]',
  'We met on [address Baker Street]',
  '[address 8 impasse des Lilas, 69003 Lyon]',
  'Address: [address 12 Acme ][email a@b.org][address  Apt 4, Berlin]',
  'Baker Street',
  'Seagate 2 TB Portable Hard Drive',
  '26 Inch Road Bike',
  'Order ID 83704',
]);

examples('emails and phones', [
  'Write to [email ana.o+news@mail.example.org].',
  '/u?to=[email bob%40corp.example]&lang=en',
  'logo@2x.png and vite@8.4.6',
  'Call [phone +44 20 7946 0958] today',
  '2026-01-05 [phone (415) 555-0132 ext. 12]',
  '[phone 06\u00a012\u00a034\u00a056\u00a078]',
  '[phone ０９０－１２３４－５６７８]',
  'Mobile | [phone 9876543210]',
  'Phone | 000-000-0000',
]);

examples('cards, accounts and identity numbers', [
  '[card 4111 1111 1111 1111] 12/28',
  '[card 378282246310005]',
  '378282246310006',
  '7,[name John],[name Smith],[card 4111111111111111],12',
  'Visa ending in 4242',
  '[account BE68 5390 0754 7034] from now on',
  'Sort code [account 60-16-13], account [account 31926819]',
  '[id 078-05-1120]',
  'Passport no. [id X4829173]',
  'Driving licence | [id 6940579]',
]);

examples('dates and other numbers', [
  'Born on [birthdate March 3rd, 1980] and married on 4 May 2010',
  'Date of birth (DD/MM/YYYY) | [birthdate 03/04/1980]',
  'bday | [birthdate 1987-03-14]',
  'Delivered | 03/04/2026',
  'Birthday sale ends 12 March 2026',
  'Order number | 123-456-7890',
  'Order #112-4839201-7765432',
  'EAN | 4548736132580',
  'Account balance 1234567.89',
  '12 480 550 €',
  '© 2009-2026',
]);

examples('addresses of machines, and secrets', [
  'Signed in from [ip 203.0.113.42] and [ip 2001:db8::8a2e:370:7334].',
  'Firmware version 2.14.0.3 at 12:30:45 on 127.0.0.1',
  'https://app.example/reset?token=[secret 9f86d081884c7d65]&lang=en',
  'redis://cache:[secret s3cr3t]@db.example',
  'Authorization: Bearer [secret 7c1e4b9a02d85f36e1aa40]',
  `use [secret ghp_${'a1B2'.repeat(9)}] to push`,
  'API key | [secret 3f9a1c7e5b2d4f6a8c0e]',
  'Password: [secret swordfish]',
  'Your verification code is [secret 482913]',
  '/d/[secret q7XbT2mKz9LwP4vRc8NhY1sJ]/edit',
  '/p/HP-15-dy2021nr-i5-8GB-256GB-SSD',
  'Password: required',
  'commit a8f5f167f44f4964e6c998dee827110c5a8f5f16',
]);

describe('for any input', () => {
  const seeded = { seed: 1, numRuns: 500 };
  const pieces = `Anna Smith van J. Mr Street rue Apt PO Box corner of and the Berlin IL NW1 6XE 12 62704 4111 +44 born
    card token= a@b.org 東京都渋谷区 é 𝒜 İ %20 's`.split(/\s+/);
  const gaps = [' ', ' ', ', ', '\n', '-', '. ', ': ', '/', ''];
  const lifelike = fc
    .array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(...gaps)), { maxLength: 30, size: 'max' })
    .map((parts) => parts.flat().join(''));
  const anyText = fc.oneof(lifelike, fc.string({ unit: 'binary' }));
  const digits = (length: number) => fc.stringMatching(new RegExp(`^\\d{${length}}$`));

  test('findings are sorted, apart, not empty and inside the text', () => {
    fc.assert(
      fc.property(anyText, anyText, (text, cue) => {
        let position = 0;
        for (const { start, end } of detect(text, cue)) {
          expect(start).toBeGreaterThanOrEqual(position);
          expect(end).toBeGreaterThan(start);
          position = end;
        }
        expect(position).toBeLessThanOrEqual(text.length);
      }),
      seeded,
    );
  });

  test('one call leaves nothing behind for the next', () => {
    fc.assert(
      fc.property(anyText, anyText, (text, other) => {
        const first = detect(text);
        detect(other, text);
        expect(detect(text)).toEqual(first);
      }),
      seeded,
    );
  });

  test('exactly one check digit makes a card of an unlabelled number', () => {
    fc.assert(
      fc.property(digits(14), (body) => {
        const cards = [...'0123456789'].filter((check) => detect(`4${body}${check}`)[0]?.kind === 'card');
        expect(cards).toHaveLength(1);
      }),
      seeded,
    );
  });

  test('a valid IBAN is found whole, in groups or not', () => {
    fc.assert(
      fc.property(digits(18), fc.constantFrom('', ' '), (account, gap) => {
        const check = String(98n - (BigInt(`${account}131400`) % 97n)).padStart(2, '0');
        const iban = `DE${check}${account}`.replace(/.{4}/g, `$&${gap}`);
        expect(marked(`Pay ${iban} now`)).toBe(`Pay [account ${iban}] now`);
      }),
      seeded,
    );
  });

  test('dates and amounts stay', () => {
    const day = fc.date({ min: new Date('1950-01-01'), max: new Date('2039-12-31'), noInvalidDate: true });
    fc.assert(
      fc.property(day, fc.nat(), fc.constantFrom('en-US', 'en-GB', 'de', 'fr', 'sv'), (date, cents, locale) => {
        const amount = (cents / 100).toLocaleString(locale, { style: 'currency', currency: 'EUR' });
        expect(detect(date.toLocaleDateString(locale, { timeZone: 'UTC' }))).toEqual([]);
        expect(detect(amount)).toEqual([]);
      }),
      seeded,
    );
  });

  // Quadratic work on a line of this length would outlast the test's time limit many times over.
  test.each(['a', '1', '1 ', '1-', 'a.', 'a@', ' ', 'Anna, ', 'Apt 1 ', 'token=', 'sk-', '市', '(1)'])(
    'a value is still found after a very long run of "%s"',
    (unit) => {
      const text = `${unit.repeat(200_000 / unit.length)}\nWrite to ana@example.org`;
      expect(detect(text, 'Password').at(-1)).toEqual({ start: text.length - 15, end: text.length, kind: 'email' });
    },
  );
});

test.each(['Open on Tuesdays and Fridays.', 'Popular with Italians.'])('a plural is no name in "%s"', (text) => {
  expect(detect(text)).toEqual([]);
});
