import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Control, Item, Page } from '../page.ts';
import type { Raw } from '../text.ts';
import { CLASSES } from './classes.ts';
import type { Hints } from './hints.ts';
import { recognise } from './recognise.ts';
import weights from './weights.json' with { type: 'json' };

type Markup = Partial<Hints> & { options?: string[]; aria?: string; width?: number };

const text = (words: string, style?: 'heading'): Item => ({
  kind: 'text',
  text: words as Raw,
  style,
  join: 'line',
  box: { x: 0, y: 0, width: 200, height: 20 },
});

/** A field, after its tied label if it has one. */
function field(label: string, { options, aria, width = 200, ...hints }: Markup = {}): Item[] {
  const type = hints.type ?? (options ? 'select' : 'text');
  const blank = { autocomplete: '', name: '', id: '', placeholder: '', pattern: '' };
  const control: Control = {
    kind: 'control',
    document: 'top',
    ref: 0,
    role: type === 'select' || type === 'textarea' ? type : 'input',
    name: { text: (aria ?? label) as Raw },
    states: [],
    options: options as Raw[],
    hints: { ...blank, type, password: type === 'password', label, ...hints },
    join: 'line',
    box: { x: 0, y: 0, width, height: 20 },
  };
  return label ? [text(label), control] : [control];
}

const typesOf = (...parts: (Item | Item[])[]) => [...recognise({ items: parts.flat() } as Page).values()];
const labelled = (labels: string) => typesOf(...labels.split(', ').map((label) => field(label)));
const boxes = (label: string, count: number, markup: Markup) =>
  Array.from({ length: count }, (_, i) => field(i ? '' : label, markup)).flat();
const seeded = { seed: 1, numRuns: 100 };

test('the weights were trained for these classes', () => expect(weights.classes).toBe(CLASSES.join(' ')));

describe('labels', () => {
  test.each([
    'First name, Last name, Email address, Phone, Postcode, City',
    'Vorname, Nachname, E-Mail-Adresse, Telefonnummer, PLZ, Ort',
    'Prénom, Nom, Adresse e-mail, Téléphone, Code postal, Ville',
    'Nombre, Apellidos, Correo electrónico, Teléfono, Código postal, Ciudad',
    'Imię, Nazwisko, Adres e-mail, Numer telefonu, Kod pocztowy, Miejscowość',
    'Имя, Фамилия, Электронная почта, Телефон, Индекс, Город',
    'الاسم الأول, اسم العائلة, البريد الإلكتروني, رقم الهاتف, الرمز البريدي, المدينة',
    '名, 姓, メールアドレス, 電話番号, 郵便番号, 市区町村',
  ])('%s', (labels) => {
    expect(labelled(labels)).toEqual(['given-name', 'family-name', 'email', 'tel', 'postal-code', 'address-level2']);
  });

  test('neighbours settle a loose word', () => {
    expect(labelled('Name, Email')[0]).toBe('name');
    expect(labelled('Name, Surname, Email')[0]).toBe('given-name');
    expect(labelled('Street, Number, Postcode, City').slice(0, 2)).toEqual(['x-streetname', 'x-housenumber']);
    expect(labelled('Card number, Month, Year, CVC')).toEqual(['cc-number', 'cc-exp-month', 'cc-exp-year', 'cc-csc']);
  });

  test('with no label, the markup and the example speak', () => {
    expect(typesOf(field('', { name: 'billing[postcode]' }))).toEqual(['postal-code']);
    expect(typesOf(field('', { autocomplete: 'shipping family-name' }))).toEqual(['family-name']);
    expect(typesOf(field('', { placeholder: 'name@example.com' }))).toEqual(['email']);
  });

  test("a label drawn after its field is not the next field's", () => {
    const lastName = field('', { aria: 'Last name', caption: 'Last name' });
    expect(typesOf(lastName, text('Last name'), field('', { name: 'country' }))).toEqual(['family-name', 'country']);
  });

  test("someone else's details are not the user's", () => {
    expect(labelled("Your email, Friend's email")).toEqual(['email', 'none']);
    expect(typesOf(text('Emergency contact', 'heading'), field('Name'), field('Phone'))).toEqual(['none', 'none']);
  });

  test('a password is new where the form asks for it twice', () => {
    const [password, again] = ['Password', 'Repeat password'].map((label) => field(label, { type: 'password' }));
    expect(typesOf(field('Username'), password)).toEqual(['username', 'current-password']);
    expect(typesOf(field('Username'), password, again)).toEqual(['username', 'new-password', 'new-password']);
  });
});

describe('small boxes', () => {
  test.each([
    ['Card number', 4, { maxLength: 4 }, 'cc-number'],
    ['Verification code', 6, { maxLength: 1 }, 'one-time-code'],
    ['Verification code', 6, { width: 40 }, 'one-time-code'],
    ['', 6, { maxLength: 1 }, 'one-time-code'],
    ['Phone', 3, { maxLength: 4 }, 'tel'],
    ['Postcode', 2, { size: 4 }, 'postal-code'],
  ])('"%s" over %i of %o', (label, count, markup, type) => {
    expect(typesOf(boxes(label, count, markup))).toEqual(Array(count).fill(type));
  });

  test('a box with a label of its own ends the row', () => {
    expect(typesOf(boxes('Card number', 4, { maxLength: 4 }), field('CVC', { maxLength: 4 })).at(-1)).toBe('cc-csc');
  });

  test('`size=1` does not make a wide field a box', () => {
    expect(typesOf(field('Phone', { size: 1 }), field('', { size: 1, type: 'email' }))).toEqual(['tel', 'email']);
  });
});

describe('what the user sees outweighs the markup', () => {
  const CARD = { autocomplete: 'cc-number', name: 'cardNumber', id: 'card-number' };

  test.each([
    ['a label', field('Search', CARD), 'x-search'],
    ['a placeholder', field('', { ...CARD, placeholder: 'Comment' }), 'none'],
    ['a label that ARIA contradicts', field('Comment', { ...CARD, aria: 'Card number' }), 'none'],
    ['a placeholder that a label contradicts', field('Card number', { ...CARD, placeholder: 'Search' }), 'x-search'],
    ['loose text', [text('Coupon code'), ...field('', CARD)], 'none'],
    ['a text area', field('', { ...CARD, type: 'textarea' }), 'none'],
  ])('%s', (_, items, type) => expect(typesOf(items)).toEqual([type]));

  test('a relabelled field of a shop platform', () => {
    const house = field('Huisnummer', { name: 'address2' });
    expect(typesOf(field('Straat', { name: 'address1' }), house, field('Postcode'))[1]).toBe('x-housenumber');
  });

  test('no markup makes a secret of a field that is labelled as something else', () => {
    const label = fc.constantFrom('Search', 'Comment', 'Quantity', 'Website', 'Email', 'City', 'Vorname', 'Téléphone');
    const secret = fc.constantFrom('cc-number', 'cc-csc', 'one-time-code', 'current-password', 'passport number');
    const markup = fc.record({ autocomplete: secret, name: secret, id: secret, aliases: secret, classes: secret });
    fc.assert(
      fc.property(label, markup, (shown, hints) => {
        const [, type] = typesOf(field('Name on card'), field(shown, hints), field('Expiry'));
        expect(type).not.toMatch(/^(cc-(number|csc)|one-time-code|x-id-number)$|password/);
      }),
      seeded,
    );
  });
});

test('any page gets one type for each field, whatever the fields hold', () => {
  const words = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('Name', 'zip', 'Card number', '__proto__'));
  const markup = fc.record(
    { name: words, placeholder: words, autocomplete: words, maxLength: fc.nat(20), options: fc.array(words) },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(words, markup)), words, (fields, value) => {
      const items = fields.flatMap(([label, hints]) => field(label, hints));
      const filled = items.map((item) => (item.kind === 'control' ? { ...item, value: { text: value as Raw } } : item));
      expect(typesOf(items)).toHaveLength(fields.length);
      expect(typesOf(filled)).toEqual(typesOf(items));
    }),
    seeded,
  );
});

test.each(['Code from your authenticator app', 'Enter the 6-digit code', 'Two-factor code', 'Code à usage unique'])(
  '"%s" asks for a one-time code',
  (label) => expect(typesOf(field(label, { name: 'code', maxLength: 6 }))).toEqual(['one-time-code']),
);
