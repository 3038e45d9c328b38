import { z } from 'zod';

/** What a profile stores, with the words that people see. Each key is also a token: `{{email}}`. */
export const FIELD_LABELS = {
  title: 'Title',
  firstName: 'First name',
  middleName: 'Middle name',
  lastName: 'Last name',
  birthDate: 'Birth date',
  company: 'Company',
  jobTitle: 'Job title',
  username: 'Username',
  email: 'Email',
  phone: 'Phone',
  street: 'Street and number',
  street2: 'Flat, suite or floor',
  city: 'City',
  region: 'State or region',
  postcode: 'Postcode',
  country: 'Country',
} as const;

const DERIVED_LABELS = { fullName: 'Full name', address: 'Address' } as const;

export const PROFILE_LABELS = { ...FIELD_LABELS, ...DERIVED_LABELS } as const;

export type Field = keyof typeof FIELD_LABELS;
/** A stored field, or a value derived from several. */
export type ProfileKey = keyof typeof PROFILE_LABELS;

export const FIELDS = Object.keys(FIELD_LABELS) as Field[];
export const Field = z.enum(FIELDS, `Choose one of ${FIELDS.join(', ')}.`);

export const MAX_NAME_LENGTH = 40;

/** The user's own name for a profile, an item or a custom field. Tokens are made from it. */
export const Name = z
  .string()
  .trim()
  .min(1, 'Give it a name, such as Personal or Visa.')
  .max(MAX_NAME_LENGTH, `Keep a name to ${MAX_NAME_LENGTH} characters.`)
  .regex(/^\P{Cc}*$/u, 'Keep a name to one line.');

export const FieldValue = z
  .string()
  .trim()
  .max(300, 'Keep a value to 300 characters.')
  .regex(/^\P{Cc}*$/u, 'Keep a value to one line.');

/** The fields to change. An empty string clears one. */
export const FieldChanges = z.partialRecord(Field, FieldValue);
export type FieldChanges = z.infer<typeof FieldChanges>;

/** The same for custom fields, by their labels. */
export const CustomChanges = z.record(z.string(), FieldValue);

/** Loose, so that a host keeps what a newer one stored. */
export const Profile = z.looseObject({
  id: z.string(),
  name: z.string(),
  /** `birthDate` is `YYYY-MM-DD`. The rest are as the user wrote them. */
  fields: z.record(z.string(), z.string()),
  /** The user's own fields, by their labels. */
  custom: z.record(z.string(), z.string()).optional(),
});
export type Profile = z.infer<typeof Profile>;

export type Values = Partial<Record<ProfileKey, string>>;

export const joinPresent = (separator: string, ...parts: (string | undefined)[]): string =>
  parts.filter(Boolean).join(separator);

export const ADDRESS_FIELDS: Field[] = ['street', 'street2', 'city', 'region', 'postcode', 'country'];

export const addressLine = ({ street, street2, city, region, postcode, country }: Values): string =>
  joinPresent(', ', street, street2, city, joinPresent(' ', region, postcode), country);

export function valuesOf({ fields }: Profile): Values {
  const { firstName, middleName, lastName, street } = fields;
  const all = [
    ...FIELDS.map((field) => [field, fields[field]]),
    ['fullName', joinPresent(' ', firstName, middleName, lastName)],
    ['address', street && addressLine(fields)],
  ];
  return Object.fromEntries(all.filter(([, value]) => value)) as Values;
}

const Words = z.array(FieldValue.min(1)).max(1000, 'Keep a list to 1,000 words.');

/** The user's own additions to the masker, and exceptions from it. Vault values have no exceptions. */
export const WordLists = z.object({ always: Words, never: Words });
export type WordLists = z.infer<typeof WordLists>;
