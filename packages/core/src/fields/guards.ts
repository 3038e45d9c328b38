// What holds whatever the model says. A page writes its own markup, so what the user can see outweighs it.
import type { Concept } from './concepts.ts';
import type { Field, Phrase } from './field.ts';
import { ruleFor } from './rules.ts';
import { FieldType } from './types.ts';

const NOT_PERSONAL = new Set<Concept>(['search', 'coupon', 'message', 'captcha', 'quantity']);
const PLACES = new Set<Concept>([
  'address',
  'street',
  'streetAndNumber',
  'postcode',
  'city',
  'country',
  'region',
  'lookup',
]);
const YOUR = /^(your|my|ihre?|deine?|votre|vos|tu|su|seu|sua|tuo|tua|uw|je|jouw)$/;
/** A longer text is a sentence, whose words need not be about the field. */
const LABEL_WORDS = 5;

const isShort = ({ words }: Phrase) => words.length <= LABEL_WORDS;

/** The texts that are drawn at the field, or else the name that a screen reader gives it. */
function shownAt({ texts: { tied, label, placeholder, caption, before } }: Field): Phrase[] {
  const near = caption.words.length ? caption : placeholder.words.length ? undefined : before;
  const shown = [tied.words.length ? tied : near && isShort(near) ? near : undefined, placeholder];
  const telling = shown.filter((phrase) => phrase !== undefined).filter(({ concepts }) => concepts.length);
  // Text that merely comes before a named field may belong to the one above it.
  const borrowed = telling[0] === before && label.concepts.length > 0 && before.words.length > 2;
  return telling.length && !borrowed ? telling : [label];
}

function isSomeoneElses(field: Field, shown: Phrase[]): boolean {
  const { heading, label } = field.texts;
  const says = (concept: Concept) => [...shown, label].some(({ concepts }) => concepts.includes(concept));
  if (
    says('stranger') &&
    [...shown, label].some((text) => text.words.length <= 8 && text.concepts.includes('stranger'))
  )
    return true;
  if (says('recipient') && (says('email') || says('gift') || heading.concepts.includes('gift'))) return true;
  return isShort(heading) && heading.concepts.includes('stranger') && !YOUR.test(field.seen.words[0] ?? '');
}

function isSearch({ control: { hints, form } }: Field): boolean {
  return hints?.type === 'search' || form?.search === true;
}

/** The type of a field that plainly does not ask for the user's own details. */
export function ruledOut(field: Field): 'none' | 'x-search' | undefined {
  const shown = shownAt(field);
  const concepts = shown.flatMap((phrase) => phrase.concepts);
  const loose = concepts.find((concept) => NOT_PERSONAL.has(concept));
  const place = concepts.some((concept) => PLACES.has(concept));
  if (isSearch(field) && (!place || (field.control.form?.search && loose))) return 'x-search';
  if (isSomeoneElses(field, shown)) return 'none';
  if (!loose || place) return undefined;
  // "Email for your coupon" asks for an email, and "Search by email" does not.
  const personal = (ruleFor(concepts.filter((concept) => !NOT_PERSONAL.has(concept))) ?? 'none') !== 'none';
  const leads = shown.some((phrase) => phrase.concepts[0] === loose && isShort(phrase));
  if (personal && !leads) return undefined;
  return loose === 'search' ? 'x-search' : 'none';
}

const SECRETS = /password$|^(one-time-code|cc-csc|cc-number|x-id-number)$/;
const ADDRESS = /^(street-address|address-l.*|x-(streetname|housenumber|apartment)|postal-code|country)$/;
const STREET = /^(street-address|address-line\d)$/;
const LISTS =
  /^(honorific-prefix|bday-.*|organization-title|tel-(country|area)-code|address-level\d|postal-code|country|cc-exp-.*|cc-type)$/;
const DATES = /^(bday|cc-exp)$/;

/** Shops declare `new-password` on ordinary fields to switch autofill off. Such a field is neither masked nor so labelled. */
function isPlainlyNoSecret({ control: { hints }, seen, texts }: Field): boolean {
  const said = ruleFor(seen.concepts) ?? ruleFor(texts.name.concepts) ?? 'none';
  return hints?.type !== 'password' && said !== 'none' && !SECRETS.test(said);
}

/** Types that labels confuse with each other. A type can be in several groups. */
const GROUPS = [
  /^((cc-)?(given-|additional-|family-)?name|honorific-prefix|organization.*|username)$/,
  /^(email|username|tel|tel-national)$/,
  /^(tel.*|country)$/,
  /^(street-address|address-l.*|x-(streetname|house.*|apartment)|postal-code|country|organization)$/,
  /^(cc-(exp.*|type)|bday.*)$/,
  /^cc-(number|type)$/,
  /^(cc-csc|one-time-code|.*password)$/,
  /^(x-id-number|username)$/,
];

/** What a label such as "Building" or "Nickname" can still be asking for. */
const VAGUE =
  /name$|^(honorific-prefix|organization.*|street-address|address-l.*|x-(house.*|apartment)|postal-code|country)$/;

/** Every type that some part of a label may stand for. "Your address" can be an email address. */
const readingsOf = ({ concepts }: Phrase): FieldType[] => [
  ...[concepts, ...concepts.map((concept) => [concept])].flatMap((some) => ruleFor(some) ?? []),
  ...(concepts.includes('address') ? ['email' as const] : []),
];

/** The types that agree with the short texts drawn at the field, unless those name nothing. */
function agreeingWith({ texts: { tied, placeholder, caption }, control }: Field): RegExp[] | undefined {
  const said = [tied, caption, ...(control.options ? [] : [placeholder])].filter(isShort).flatMap(readingsOf);
  if (!said.length || control.hints?.type === 'password') return undefined;
  const groups = GROUPS.filter((group) => said.some((reading) => group.test(reading)));
  return said.includes('none') ? [...groups, VAGUE] : groups;
}

/** Whether a control of this kind can ask for this type at all. */
function suits(field: Field, type: FieldType): boolean {
  const { hints, role } = field.control;
  if (hints?.password && !isPlainlyNoSecret(field)) return SECRETS.test(type);
  if (type.endsWith('password')) return false;
  if (/^cc-exp-/.test(type) && role === 'input' && field.texts.placeholder.concepts.includes('monthAndYear'))
    return false;
  if (role === 'textarea') return STREET.test(type);
  if (role === 'select' || role === 'combobox') return LISTS.test(type);
  if (isSearch(field)) return ADDRESS.test(type);
  return hints?.type === 'date' || hints?.type === 'month' ? DATES.test(type) : true;
}

/** The types that a field may be given, which always include `none`. */
export function possibleFor(field: Field): Set<FieldType> {
  const agreeing = agreeingWith(field);
  const agrees = (type: FieldType) => agreeing?.some((group) => group.test(type)) ?? true;
  return new Set(FieldType.options.filter((type) => type === 'none' || (agrees(type) && suits(field, type))));
}
