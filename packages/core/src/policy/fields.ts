import type { Control } from '../page.ts';
import type { ProfileKey } from '../profile.ts';

export type FieldKind = ProfileKey | 'password' | 'card' | 'search' | 'other';

const AUTOCOMPLETE: Record<string, FieldKind> = {
  name: 'fullName',
  'given-name': 'firstName',
  'additional-name': 'middleName',
  'family-name': 'lastName',
  username: 'username',
  email: 'email',
  tel: 'phone',
  'tel-national': 'phone',
  'street-address': 'street',
  'address-line1': 'street',
  'address-level2': 'city',
  'address-level1': 'region',
  'postal-code': 'postcode',
  country: 'country',
  'country-name': 'country',
  'cc-name': 'fullName',
  'cc-number': 'card',
  'cc-csc': 'card',
  'cc-exp': 'card',
};

/** The first that matches wins, so the words that rule a field out come first. */
const WORDS: [FieldKind, RegExp][] = [
  ['search', /search|\bfind\b|^q$|query|suche|recherche|buscar/],
  ['card', /card ?(number|no\b)|\bcv[vc]|security code|\bcc ?num/],
  ['other', /coupon|promo|voucher|company|business|recipient|friend|message|comment|subject|\bnotes?\b|review|captcha/],
  ['email', /e ?mail|courriel|correo/],
  ['phone', /phone|mobile|\btel\b|tel[eé]fon|téléphone/],
  ['username', /user ?(name|id)|\blogin\b|benutzer/],
  ['fullName', /full name|first and last/],
  ['firstName', /first ?name|given ?name|forename|\bfname|vorname|prénom/],
  ['middleName', /middle/],
  ['lastName', /last ?name|family ?name|surname|\blname|nachname|apellido/],
  ['postcode', /\bzip|post ?code|postal|\bplz\b|postleitzahl/],
  ['city', /\bcity|\btown|stadt|\bort\b|ville|ciudad/],
  ['country', /country|\bland\b|\bpays\b|país/],
  ['region', /\bstate\b|region|province|county/],
  ['street', /street|address|stra(ß|ss)e|adresse|dirección/],
  ['fullName', /^(your |contact )?name\b|name on card|^nom\b|^nombre\b/],
];

function kindByWords(text: string): FieldKind | undefined {
  const words = text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[_\-.[\]]+/g, ' ')
    .toLowerCase()
    .trim();
  return WORDS.find(([, pattern]) => pattern.test(words))?.[0];
}

/** What a field is for. A label that rules it out outweighs the markup, which the user cannot see. */
export function kindOf({ role, name, hints, form }: Control): FieldKind {
  if (!hints) return 'other';
  if (hints.password) return 'password';
  const labelled = kindByWords(name.text);
  if (hints.type === 'search' || form?.search) return 'search';
  if (labelled === 'search' || labelled === 'card' || labelled === 'other') return labelled;
  const declared = hints.autocomplete
    .split(/\s+/)
    .flatMap((word) => (Object.hasOwn(AUTOCOMPLETE, word) ? [AUTOCOMPLETE[word]] : []))[0];
  const typed = hints.type === 'email' ? 'email' : hints.type === 'tel' ? 'phone' : undefined;
  const kind = declared ?? labelled ?? typed ?? kindByWords(hints.name || hints.id) ?? 'other';
  return role === 'textarea' && kind !== 'street' ? 'other' : kind;
}

const ALSO_FITS: Partial<Record<FieldKind, string[]>> = {
  fullName: ['firstName', 'middleName', 'lastName'],
  username: ['email'],
  street: ['address'],
};

export const fits = (key: string, kind: FieldKind): boolean => key === kind || Boolean(ALSO_FITS[kind]?.includes(key));
