import type { Hints } from './hints.ts';
import type { Concept } from './concepts.ts';
import { FieldType } from './types.ts';

/** What a text that names these concepts usually asks for. The first rule whose concepts are all there wins. */
const RULES: [FieldType, ...Concept[]][] = [
  ['none', 'coupon'],
  ['none', 'captcha'],
  ['none', 'stranger'],
  ['none', 'recipient', 'email'],
  ['none', 'origin'],
  ['none', 'phonetic'],
  ['none', 'nickname'],
  ['one-time-code', 'oneTimeCode'],
  ['current-password', 'password'],
  ['username', 'username'],
  ['email', 'email'],
  ['cc-csc', 'cardCode'],
  ['cc-csc', 'securityCode'],
  ['cc-given-name', 'card', 'givenName'],
  ['cc-family-name', 'card', 'familyName'],
  ['cc-given-name', 'cardName', 'givenName'],
  ['cc-given-name', 'cardName', 'first'],
  ['cc-family-name', 'cardName', 'familyName'],
  ['cc-family-name', 'cardName', 'last'],
  ['address-line1', 'cardName', 'street'],
  ['address-line1', 'cardName', 'address'],
  ['address-level1', 'cardName', 'region'],
  ['address-level2', 'cardName', 'city'],
  ['postal-code', 'cardName', 'postcode'],
  ['cc-name', 'cardName'],
  ['cc-number', 'cardNumber'],
  ['cc-type', 'cardType'],
  ['cc-exp', 'monthAndYear'],
  ['cc-exp', 'expiry', 'month', 'year'],
  ['cc-exp-month', 'expiry', 'month'],
  ['cc-exp-year', 'expiry', 'year'],
  ['cc-exp', 'expiry'],
  ['bday', 'birth', 'wholeDate'],
  ['bday-day', 'birth', 'day'],
  ['bday-month', 'birth', 'month'],
  ['bday-year', 'birth', 'year'],
  ['bday', 'birth'],
  ['x-id-number', 'idNumber'],
  ['none', 'vatNumber'],
  ['none', 'fax'],
  ['tel-country-code', 'dialCode'],
  ['tel-area-code', 'areaCode'],
  ['tel-extension', 'extension'],
  ['tel', 'phone'],
  ['tel-country-code', 'countryCode'],
  ['honorific-prefix', 'salutation'],
  ['name', 'fullName'],
  ['given-name', 'givenName'],
  ['family-name', 'familyName'],
  ['additional-name', 'middleName'],
  ['postal-code', 'postcode'],
  ['address-level2', 'city'],
  ['country', 'country'],
  ['address-level1', 'region'],
  ['address-level2', 'suburb'],
  ['address-level3', 'district'],
  ['address-line3', 'line3'],
  ['address-line2', 'line2'],
  ['address-line1', 'line1'],
  ['address-line1', 'streetAndNumber'],
  ['x-housesuffix', 'houseSuffix'],
  ['x-housenumber', 'houseNumber'],
  ['x-apartment', 'apartment'],
  ['address-line2', 'addressExtra'],
  ['none', 'floor'],
  ['none', 'building'],
  ['none', 'landmark'],
  ['none', 'message'],
  ['x-streetname', 'streetName'],
  ['address-line1', 'street'],
  ['address-line1', 'address'],
  ['organization-title', 'job'],
  ['organization', 'company'],
  ['none', 'search'],
  ['none', 'quantity'],
  ['none', 'thing'],
  ['none', 'setting'],
  ['none', 'bank'],
  ['none', 'gender'],
  ['honorific-prefix', 'title'],
  ['given-name', 'nameOrGiven'],
  ['family-name', 'nameOrFamily'],
  ['name', 'name'],
  ['name', 'recipient'],
  ['country', 'someCountry'],
  ['address-level1', 'someRegion'],
  ['cc-type', 'cardBrand'],
];

const NEEDS = RULES.map(([type, ...needed]) => ({ type, needed }));

export function ruleFor(concepts: Concept[]): FieldType | undefined {
  if (!concepts.length) return undefined;
  const isNamed = (concept: Concept) => concepts.includes(concept);
  return NEEDS.find(({ needed }) => needed.every(isNamed))?.type;
}

const TYPES = new Map<string, FieldType>([
  ...FieldType.options.filter((type) => !/^(x-|none)/.test(type)).map((type) => [type, type] as const),
  ['country-name', 'country'],
]);

/** The type that a valid `autocomplete` token gives a field. */
export const declaredBy = (hints: Hints | undefined): FieldType | undefined =>
  hints?.autocomplete.split(/\s+/).flatMap((token) => TYPES.get(token) ?? [])[0];
