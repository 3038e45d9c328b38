// Kinds of form that the corpus has few of, in the vocabulary's concepts. They are model-written.
import type { Concept } from '../../src/fields/concepts.ts';
import type { Hints } from '../../src/fields/hints.ts';
import type { Class } from '../../src/fields/classes.ts';

export interface Slot {
  type: Class;
  /** The ways to label it, each a row of concepts. */
  labels: Concept[][];
  /** The markup that it may have. `options` make it a list. */
  looks: (Partial<Hints> & { options?: string[] })[];
}

type Label = Concept | Concept[];
const slot = (type: Class, labels: Label[], ...looks: Slot['looks']): Slot => ({
  type,
  labels: labels.map((label) => [label].flat()),
  looks: looks.length ? looks : [{}],
});

const range = (from: number, count: number) => Array.from({ length: count }, (_, i) => String(from + i));
const MONTH_NAMES = range(0, 12).map((month) => new Date(2000, Number(month)).toLocaleString('en', { month: 'long' }));
const MONTHS = [{ options: range(1, 12) }, { options: MONTH_NAMES }, { maxLength: 2 }, {}];
const COUNTRIES = { options: ['Australia', 'Austria', 'Belgium', 'Canada', 'France', 'Germany', 'Ireland'] };
const DIAL_CODES = { options: ['+1', '+33', '+34', '+44', '+49', '+81'] };
const NAMED_CODES = { options: ['France (+33)', 'Germany (+49)', 'United Kingdom (+44)', 'United States (+1)'] };
const SECRET = { type: 'password', password: true };
const TEXT_OR_TEL = [{}, { type: 'tel' }];

const email = slot('email', ['email'], {}, { type: 'email' });
const emailAgain = slot('email', [['confirm', 'email']], {}, { type: 'email' });
const salutation = slot('honorific-prefix', ['salutation', 'title'], {}, { options: ['Mr', 'Mrs', 'Ms', 'Dr'] });
const fullName = slot('name', ['fullName', 'name', 'nameOrGiven', 'nameOrFamily', ['recipient', 'name']]);
const given = slot('given-name', ['givenName']);
const middle = slot('additional-name', ['middleName']);
const family = slot('family-name', ['familyName']);
const company = slot('organization', ['company']);
const job = slot('organization-title', ['job']);
const phone = slot('tel', ['phone'], ...TEXT_OR_TEL);
const country = slot('country', ['country'], {}, COUNTRIES);
const postcode = slot('postal-code', ['postcode']);
const city = slot('address-level2', ['city']);
const region = slot('address-level1', ['region']);
const line1 = slot('address-line1', ['address', 'line1', 'streetAndNumber', 'street']);
const line2 = slot('address-line2', ['line2', 'addressExtra']);
const street = slot('x-streetname', ['street', 'streetName']);
const house = slot('x-housenumber', ['houseNumber']);
const apartment = slot('x-apartment', ['apartment']);
const username = slot('username', ['username']);
const password = slot('current-password', ['password', ['new', 'password'], ['current', 'password']], SECRET);
const passwordAgain = slot('current-password', [['confirm', 'password']], SECRET);
const cardNumber = slot('cc-number', ['cardNumber'], ...TEXT_OR_TEL);
const cardName = slot('cc-name', ['cardName']);
const cardCode = slot('cc-csc', ['cardCode', 'cardCode', 'securityCode'], { password: true }, SECRET, { maxLength: 4 });
const expiry = slot('cc-exp', ['expiry', 'monthAndYear', ['expiry', 'monthAndYear']], ...TEXT_OR_TEL);
const YEARS = [{ options: range(2026, 12) }, { maxLength: 4 }, {}];
const expiryMonth = slot('cc-exp-month', [['expiry', 'month']], ...MONTHS);
const expiryYear = slot('cc-exp-year', [['expiry', 'year']], ...YEARS);
const birthday = slot('bday', ['birth', ['birth', 'wholeDate']], {}, { type: 'date' });
const day = slot('bday-day', ['day', ['birth', 'day']], { options: range(1, 31) }, { maxLength: 2 }, {});
const month = slot('bday-month', ['month', ['birth', 'month']], ...MONTHS);
const year = slot('bday-year', ['year', ['birth', 'year']], { options: range(1920, 100) }, { maxLength: 4 }, {});
const idNumber = slot('x-id-number', ['idNumber'], {}, {}, {}, SECRET);
const code = slot('one-time-code', ['oneTimeCode'], { maxLength: 6 }, { password: true }, ...TEXT_OR_TEL);
const message = slot('none', ['message', ['gift', 'message']], {}, { type: 'textarea' });
const other = slot('none', ['coupon', 'captcha', 'quantity', 'thing', 'setting', 'origin', 'nickname', 'bank', 'fax']);
const date = slot('none', ['date', ['delivery', 'date'], ['date', 'wholeDate']], {}, { type: 'date' });

/** A form is a row of parts, and a part is a choice between rows of slots. An empty row leaves the part out. */
type Part = Slot[][];
const maybe = (...row: Slot[]): Part => [row, [], []];

const NAME: Part = [
  [fullName],
  [fullName],
  [given, family],
  [family, given],
  [given, middle, family],
  [salutation, given, family],
  [slot('given-name', ['nameOrGiven', 'name']), family],
  [given, slot('family-name', ['nameOrFamily', 'name'])],
  [slot('family-name', ['nameOrFamily']), given],
  [family, given, slot('phonetic', [['familyName', 'phonetic']]), slot('phonetic', [['givenName', 'phonetic']])],
];
const EMAIL: Part = [[email], [email], [email, emailAgain]];
const PHONE: Part = [
  [],
  [phone],
  [phone],
  [slot('tel-country-code', ['dialCode', 'countryCode', 'prefix'], {}, DIAL_CODES, NAMED_CODES), phone],
  [slot('tel-country-code', ['phone', 'country', 'code'], DIAL_CODES, NAMED_CODES), phone],
  [slot('tel-area-code', ['areaCode'], ...TEXT_OR_TEL), slot('tel-local', ['phone', 'number'], ...TEXT_OR_TEL)],
  [phone, slot('tel-extension', ['extension', ['phone', 'extension']])],
];
const STREET: Part = [
  [line1],
  [slot('street-address', ['address', 'streetAndNumber', ['delivery', 'address']], {}, { type: 'textarea' })],
  [line1, line2],
  [line1, apartment],
  [line1, line2, slot('address-line3', ['line3'])],
  [street, house],
  [house, street],
  [street, slot('x-housenumber', ['number', 'house']), apartment],
  [street, house, slot('x-housesuffix', ['houseSuffix'])],
  [street, house, slot('floor', ['floor']), apartment],
];
const PLACE: Part = [
  [postcode, city],
  [city, postcode],
  [city, region, postcode],
  [slot('address-level3', ['district']), city, region, postcode],
];
const BIRTH: Part = [[], [birthday], [birthday], [day, month, year], [month, day, year], [year, month, day]];
const HOLDER: Part = [
  [],
  [cardName],
  [cardName],
  [
    slot('cc-given-name', [
      ['card', 'givenName'],
      ['givenName', 'card'],
      ['cardName', 'givenName'],
    ]),
    slot('cc-family-name', [
      ['card', 'familyName'],
      ['familyName', 'card'],
      ['cardName', 'familyName'],
    ]),
  ],
];
const EXPIRY: Part = [
  [expiry],
  [expiryMonth, expiryYear],
  [slot('cc-exp-month', ['month', 'expiry'], ...MONTHS), slot('cc-exp-year', ['year'], ...YEARS)],
];
const cardType = slot('cc-type', ['cardType', 'card'], { options: ['Visa', 'Mastercard', 'American Express'] });
const CARD: Part[] = [maybe(cardType), [[cardNumber]], EXPIRY, [[cardCode]]];

const LONE = [
  ...[email, fullName, given, family, phone, company, job, country, postcode, city, region, line1, username, password],
  ...[cardNumber, cardName, cardCode, expiry, expiryMonth, expiryYear, birthday, idNumber, code, code, message, other],
].map((each) => [each]);

export const TEMPLATES: Part[][] = [
  [EMAIL, NAME, maybe(company), STREET, PLACE, maybe(country), PHONE, maybe(message), maybe(other)],
  [maybe(country), NAME, STREET, PLACE, PHONE, maybe(email), maybe(date), maybe(cardNumber, expiry, cardCode)],
  [NAME, BIRTH, maybe(idNumber), EMAIL, PHONE, maybe(company, job), maybe(other), maybe(date), maybe(message)],
  [NAME, maybe(username), EMAIL, [[password], [password, passwordAgain]], BIRTH],
  [[[username], [email]], [[password]], maybe(code)],
  [HOLDER, ...CARD, maybe(postcode)],
  [...CARD, HOLDER, maybe(other)],
  [BIRTH],
  [LONE],
  [LONE],
  [LONE],
  [LONE, LONE, LONE],
];
