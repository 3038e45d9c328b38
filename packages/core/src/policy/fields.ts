import { recognise } from '../fields/recognise.ts';
import type { FieldType } from '../fields/types.ts';
import type { ValueKey, VaultValue } from '../mask/vault-values.ts';
import { controlsOf, type Control, type Page } from '../page.ts';
import type { Site } from '../protocol/task.ts';
import { keywords, sharedKeywords } from '../text.ts';

/** A control, with what it asks for and who would get what is put into it. */
export interface Field {
  control: Control;
  type: FieldType;
  site: Site;
}

export const siteOf = ({ url, origins }: Page, { document }: Control): Site => ({
  top: new URL(url).origin,
  frame: origins[document] ?? 'null',
});

/** A phone widget's button for the country, known by the calling code that it shows just before the number. */
const isCallingCode = ({ role, name, value }: Control, next: FieldType | undefined) =>
  role === 'button' && /^tel(-national)?$/.test(next ?? '') && /^\P{L}*\+\d{1,4}\P{L}*$/u.test((value ?? name).text);

/** In reading order. */
export function fieldsOf(page: Page): Field[] {
  const types = recognise(page);
  return controlsOf(page).flatMap((control, i, controls) => {
    const next = controls[i + 1];
    const type = isCallingCode(control, next && types.get(next)) ? 'tel-country-code' : types.get(control);
    return type ? [{ control, type, site: siteOf(page, control) }] : [];
  });
}

/** For each kind of value, the types of field that are meant for it or for a part of it. */
const FITTING: Record<Exclude<ValueKey, 'custom'>, RegExp> = {
  title: /^honorific-prefix$/,
  firstName: /^(cc-)?(given-)?name$/,
  middleName: /^(additional-)?name$/,
  lastName: /^(cc-)?(family-)?name$/,
  fullName: /^(cc-)?name$/,
  birthDate: /^bday/,
  company: /^organization$/,
  jobTitle: /^organization-title$/,
  username: /^(username|email)$/,
  email: /^(username|email)$/,
  phone: /^tel/,
  street: /^(street-address|address-line[12]|x-streetname|x-house\w+)$/,
  street2: /^(street-address|address-line\d|x-streetname|x-apartment)$/,
  address: /^(street-address|address-line1)$/,
  city: /^address-level2$/,
  region: /^address-level1$/,
  postcode: /^postal-code$/,
  country: /^country$/,
  password: /-password$/,
  newPassword: /^new-password$/,
  oneTimeCode: /^one-time-code$/,
  cardHolder: /^cc-(\w+-)?name$/,
  cardNumber: /^cc-(number|type)$/,
  cardExpiry: /^cc-exp/,
  cardCode: /^cc-csc$/,
  idNumber: /^x-id-number$/,
  file: /^x-file$/,
};

/** A field that takes nothing but its own kind of secret. */
export const isGuarded = ({ type, control }: Field): boolean =>
  /-password$|^(one-time-code|cc-number|cc-csc|x-file)$/.test(type) || Boolean(control.hints?.password);

/** A custom value belongs where the field's name says its label and little else. */
function isNamedBy(label: string, field: Field): boolean {
  const [wanted, { text }] = [keywords(label), field.control.name];
  if (!wanted.size || field.type === 'x-search' || isGuarded(field)) return false;
  return (
    sharedKeywords(wanted, text) === wanted.size && keywords(text).size <= wanted.size + (field.type === 'none' ? 1 : 0)
  );
}

export const fits = ({ key, label }: Pick<VaultValue, 'key' | 'label'>, field: Field): boolean =>
  key === 'custom' ? isNamedBy(label, field) : FITTING[key].test(field.type);
