// What each label of the corpus, or the lack of one, allows the model to answer.
import type { Concept } from '../../src/fields/concepts.ts';
import type { Field } from '../../src/fields/field.ts';
import { CLASSES, type Class } from '../../src/fields/classes.ts';
import { declaredBy } from '../../src/fields/rules.ts';

const STREET: Class[] = ['address-line1', 'street-address', 'x-streetname'];
const BIRTHDAY: Class[] = ['bday', 'bday-day', 'bday-month', 'bday-year'];

const OPEN: Record<string, Class[]> = {
  'country-name': ['country'],
  'x-password': ['current-password'],
  'new-password': ['current-password'],
  'x-username-or-email': ['username'],
  'x-address-extra': ['address-line2', 'address-line3'],
  'x-floor': ['floor'],
  'x-stair': ['building'],
  'x-block': ['building'],
  'x-building': ['building'],
  'x-reference-point': ['landmark'],
  'x-address-lookup': ['lookup'],
  'x-vat-number': ['vat'],
  'x-phonetic-name': ['phonetic'],
  'x-phonetic-given-name': ['phonetic'],
  'x-phonetic-family-name': ['phonetic'],
  'x-postal-code-lookup': ['postal-code'],
  'x-postal-code-and-city': ['postal-code'],
  'x-postal-code-or-suburb': ['postal-code'],
};

/** DuckDuckGo's labels are coarser. */
const COARSE: Record<string, Class[]> = {
  'address-line1': STREET,
  'address-line2': ['address-line2', 'x-apartment'],
  tel: ['tel', 'tel-national'],
};

type Overlooked = Partial<Record<Concept, Class[]>>;

/** Types that labellers passed over. An unlabelled field may be one of these if its words say so. */
const OVERLOOKED: Overlooked = {
  birth: BIRTHDAY,
  day: BIRTHDAY,
  month: BIRTHDAY,
  year: BIRTHDAY,
  salutation: ['honorific-prefix'],
  title: ['honorific-prefix', 'organization-title'],
  job: ['organization-title'],
  idNumber: ['x-id-number'],
  oneTimeCode: ['one-time-code'],
  username: ['username'],
  password: ['current-password'],
  cardCode: ['cc-csc'],
  securityCode: ['cc-csc', 'one-time-code'],
  floor: ['floor'],
  building: ['building'],
  landmark: ['landmark'],
  lookup: ['lookup'],
  vatNumber: ['vat'],
};

const OVERLOOKED_BY_DUCKDUCKGO: Overlooked = {
  ...OVERLOOKED,
  company: ['organization'],
  line3: ['address-line3'],
  houseNumber: ['x-housenumber'],
  district: ['address-level3'],
  dialCode: ['tel-country-code'],
  countryCode: ['tel-country-code'],
  phone: ['tel-country-code', 'tel-area-code', 'tel-local', 'tel-local-prefix', 'tel-local-suffix'],
  areaCode: ['tel-area-code'],
  extension: ['tel-extension'],
  cardType: ['cc-type'],
  cardBrand: ['cc-type'],
};

function allowedUnlabelled({ control, seen, texts }: Field, set: string): Class[] {
  if (control.hints?.type === 'password') return ['current-password', 'one-time-code', 'cc-csc', 'x-id-number'];
  const overlooked = set === 'duckduckgo' ? OVERLOOKED_BY_DUCKDUCKGO : OVERLOOKED;
  const concepts = [seen, texts.name, texts.id, texts.options].flatMap((phrase) => phrase.concepts);
  return [...new Set<Class>(['none', ...concepts.flatMap((concept) => overlooked[concept] ?? [])])];
}

export function allowedFor(field: Field, label: string | undefined, set: string): Class[] {
  if (!label || label === 'none') return allowedUnlabelled(field, set);
  // The email box of a login is both.
  if (label === 'username' && (field.seen.concepts.includes('email') || declaredBy(field.control.hints) === 'email'))
    return ['username', 'email'];
  return (
    (set === 'duckduckgo' ? COARSE[label] : undefined) ??
    OPEN[label] ?? [CLASSES.find((name) => name === label) ?? 'none']
  );
}
