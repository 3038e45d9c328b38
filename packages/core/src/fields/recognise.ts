import { controlsOf, type Control, type Page } from '../page.ts';
import { conceptsIn, type Concept } from './concepts.ts';
import { FieldType } from './types.ts';
import { wordsOf } from './words.ts';

/** The first rule whose concepts are all there wins. */
const RULES: [FieldType, ...Concept[]][] = [
  ['x-search', 'search'],
  ['none', 'coupon'],
  ['none', 'message'],
  ['none', 'captcha'],
  ['none', 'quantity'],
  ['none', 'stranger'],
  ['none', 'recipient', 'email'],
  ['one-time-code', 'oneTimeCode'],
  ['new-password', 'password', 'new'],
  ['new-password', 'password', 'confirm'],
  ['current-password', 'password'],
  ['email', 'email'],
  ['username', 'username'],
  ['cc-csc', 'cardCode'],
  ['cc-csc', 'securityCode'],
  ['cc-name', 'cardName'],
  ['cc-number', 'cardNumber'],
  ['cc-type', 'cardType'],
  ['cc-exp-month', 'expiry', 'month'],
  ['cc-exp-year', 'expiry', 'year'],
  ['cc-exp', 'expiry'],
  ['cc-exp', 'monthAndYear'],
  ['bday-day', 'day'],
  ['bday-month', 'month'],
  ['bday-year', 'year'],
  ['bday', 'birth'],
  ['x-id-number', 'idNumber'],
  ['tel-country-code', 'dialCode'],
  ['tel-country-code', 'countryCode'],
  ['tel-area-code', 'areaCode'],
  ['tel', 'phone'],
  ['organization-title', 'job'],
  ['organization', 'company'],
  ['honorific-prefix', 'salutation'],
  ['honorific-prefix', 'title'],
  ['name', 'fullName'],
  ['given-name', 'givenName'],
  ['additional-name', 'middleName'],
  ['family-name', 'familyName'],
  ['postal-code', 'postcode'],
  ['address-level2', 'city'],
  ['country', 'country'],
  ['address-level1', 'region'],
  ['address-line3', 'line3'],
  ['address-line2', 'line2'],
  ['address-line2', 'apartment'],
  ['x-housenumber', 'houseNumber'],
  ['address-line1', 'line1'],
  ['address-line1', 'streetAndNumber'],
  ['x-streetname', 'streetName'],
  ['address-line1', 'street'],
  ['address-line1', 'address'],
  ['given-name', 'nameOrGiven'],
  ['family-name', 'nameOrFamily'],
  ['name', 'name'],
];

function worded(text = ''): FieldType | undefined {
  const concepts = conceptsIn(wordsOf(text));
  return RULES.find(([, ...needed]) => needed.every((concept) => concepts.includes(concept)))?.[0];
}

function typeOf({ role, name, hints, form }: Control): FieldType {
  if (role === 'file') return 'x-file';
  if (!['input', 'select', 'textarea', 'combobox'].includes(role)) return 'none';
  if (hints?.type === 'search' || form?.search) return 'x-search';
  const seen = worded(name.text);
  if (seen === 'none' || seen === 'x-search') return seen;
  const declared = FieldType.safeParse(hints?.autocomplete.split(/\s+/).at(-1)).data;
  const typed = FieldType.safeParse(hints?.type).data;
  return declared ?? seen ?? worded(hints?.name) ?? worded(hints?.id) ?? worded(hints?.caption) ?? typed ?? 'none';
}

/** What each field of a page asks for, in reading order. */
export const recognise = (page: Page): Map<Control, FieldType> =>
  new Map(
    controlsOf(page)
      .filter(({ hints, role }) => hints || role === 'combobox')
      .map((control) => [control, typeOf(control)]),
  );
