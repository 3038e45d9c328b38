// Which value a field gets, and in what spellings.
import type { FieldType } from '../fields/types.ts';
import { countryChoices, regionSpellings } from '../formats/places.ts';
import { keyOf } from '../mask/fold.ts';
import type { ValueKey, VaultValue } from '../mask/vault-values.ts';
import { fits } from '../policy/fields.ts';
import { keywords, sharedKeywords } from '../text.ts';
import { shareOf } from './boxes.ts';
import { spellDate } from './date.ts';
import { spellPhone } from './phone.ts';
import type { Slot } from './slot.ts';
import { spellStreet, STREET_TYPE } from './street.ts';

export interface Spelled {
  values: VaultValue[];
  /** Spellings of one value, the likeliest first. */
  texts: string[];
}

/** The first of these that is at hand is used. */
const SOURCES: [RegExp, ...ValueKey[]][] = [
  [/^honorific-prefix$/, 'title'],
  [/^name$/, 'fullName'],
  [/^given-name$/, 'firstName'],
  [/^additional-name$/, 'middleName'],
  [/^family-name$/, 'lastName'],
  [/^bday/, 'birthDate'],
  [/^organization$/, 'company'],
  [/^organization-title$/, 'jobTitle'],
  [/^email$/, 'email'],
  [/^username$/, 'username', 'email'],
  [/^tel/, 'phone'],
  [/^address-level1$/, 'region'],
  [/^address-level2$/, 'city'],
  [/^postal-code$/, 'postcode'],
  [/^country$/, 'country'],
  [/^cc-name$/, 'cardHolder', 'fullName'],
  [/^cc-given-name$/, 'cardHolder', 'firstName'],
  [/^cc-family-name$/, 'cardHolder', 'lastName'],
  [/^cc-(number|type)$/, 'cardNumber'],
  [/^cc-exp/, 'cardExpiry'],
  [/^cc-csc$/, 'cardCode'],
  [/^current-password$/, 'password'],
  [/^new-password$/, 'newPassword'],
  [/^one-time-code$/, 'oneTimeCode'],
];

const TITLES = [
  'Mr,Mister,Herr,Monsieur,M.,Sr,Señor,Signor,Sig,Dhr',
  'Ms,Frau,Madame,Mme,Sra,Señora,Signora,Mevr',
  'Mrs,Frau,Madame,Mme,Sra,Señora,Signora,Mevr',
].map((titles) => titles.split(','));

const BRANDS: [RegExp, ...string[]][] = [
  [/^4/, 'Visa', 'VI'],
  [/^(5[1-5]|2[2-7])/, 'Mastercard', 'MC', 'Master'],
  [/^3[47]/, 'American Express', 'Amex', 'AX'],
  [/^(6011|65)/, 'Discover'],
  [/^35/, 'JCB'],
  [/^3[0689]/, 'Diners Club', 'Diners'],
  [/^62/, 'UnionPay'],
];

/** Names that mean the same document, for telling which file or number a field wants. */
const DOCUMENTS = [
  /\b(cv|r[ée]sum[ée]|curr[ií]cul\w+|lebenslauf)(?!\p{L})/iu,
  /cover letter|anschreiben|motivation/i,
  /pass[ae]?port|pasaporte|reisepass/i,
  /licen[cs]e|führerschein|permis/i,
  /\bssn\b|social security/i,
];

const namesDocument = (label: string, name: string) =>
  DOCUMENTS.some((pattern) => pattern.test(label) && pattern.test(name)) ||
  sharedKeywords(keywords(label.replace(/\b(number|no|id|card|file)\b/gi, '')), name) > 0 ||
  keyOf(label) === keyOf(name);

/** The kind of value that a type of field is filled from, if it is one kind. */
export const sourceOf = (type: FieldType): ValueKey | undefined =>
  STREET_TYPE.test(type) ? 'street' : SOURCES.find(([pattern]) => pattern.test(type))?.[1];

function choose({ field }: Slot, pool: readonly VaultValue[]): VaultValue | undefined {
  const fitting = pool.filter((value) => fits(value, field));
  const [, ...keys] = SOURCES.find(([pattern]) => pattern.test(field.type)) ?? [];
  const { name, hints } = field.control;
  return (
    fitting.find(({ key }) => key === 'custom') ??
    // A login knows which name its site wants.
    fitting.find(({ from, key }) => from === 'login' && key === 'username') ??
    fitting.find(
      ({ from, label }) =>
        (from === 'id' || from === 'file') && namesDocument(label, `${name.text} ${hints?.caption ?? ''}`),
    ) ??
    keys.flatMap((wanted) => fitting.filter(({ key }) => key === wanted))[0]
  );
}

function spellValue({ key, value }: VaultValue, slot: Slot): string[] {
  const { type } = slot.field;
  switch (key) {
    case 'phone':
      return spellPhone(value, slot);
    case 'birthDate':
    case 'cardExpiry':
      return spellDate(value, slot);
    case 'country':
      return countryChoices(value, slot.language);
    case 'region':
      return regionSpellings(value, slot.country);
    case 'title':
      return [value, ...(TITLES.find((titles) => titles.map(keyOf).includes(keyOf(value))) ?? [])];
    case 'middleName':
      return [value, value.charAt(0)];
    case 'postcode':
      return [value, value.replace(/[\s-]/g, ''), value.replace(/^(\d{5})-\d{4}$/, '$1')];
    case 'idNumber':
      return [value, value.replace(/[\s.-]/g, '')];
    case 'cardNumber':
      if (type === 'cc-type')
        return (
          BRANDS.find(([start]) => start.test(value))
            ?.slice(1)
            .map(String) ?? []
        );
      return [value, value.replace(/\d{4}(?=\d)/g, '$& ')];
    case 'cardHolder':
      return [type === 'cc-name' ? value : value.replace(type === 'cc-given-name' ? /\s\S+$/ : /^.*\s/, '')];
    case 'firstName':
    case 'lastName':
    case 'fullName':
    case 'city':
      return [value, value.normalize('NFD').replace(/(?<=[a-z])\p{M}+/giu, '')];
    default:
      return [value];
  }
}

function spellAddress(slot: Slot, pool: readonly VaultValue[]): Spelled {
  const [street, flat, address] = (['street', 'street2', 'address'] as const).map((wanted) =>
    pool.find(({ key }) => key === wanted),
  );
  const alone = !slot.peers.some(
    (peer) => peer !== slot.field && (STREET_TYPE.test(peer.type) || /^(address-level|postal-code)/.test(peer.type)),
  );
  if (address && alone && fits(address, slot.field)) return { values: [address], texts: [address.value] };

  const text = spellStreet(street?.value ?? '', flat?.value ?? '', slot);
  const values = [
    ...(street && spellStreet(street.value, '', slot) ? [street] : []),
    ...(flat && text !== spellStreet(street?.value ?? '', '', slot) ? [flat] : []),
  ];
  return { values, texts: [text] };
}

/** What the field gets from `pool`, or undefined if it gets nothing. */
export function spell(slot: Slot, pool: readonly VaultValue[]): Spelled | undefined {
  const value = choose(slot, pool);
  const { values, texts } = value
    ? { values: [value], texts: shareOf(spellValue(value, slot), slot) }
    : STREET_TYPE.test(slot.field.type)
      ? spellAddress(slot, pool)
      : { values: [], texts: [] };
  const spellings = [...new Set(texts)].filter(Boolean);
  return values.length && spellings.length ? { values, texts: spellings } : undefined;
}
