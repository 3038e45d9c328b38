import { z } from 'zod';

/** What a profile stores, with the words that people see. Each key is also a token: `{{email}}`. */
export const FIELD_LABELS = {
  firstName: 'First name',
  middleName: 'Middle name',
  lastName: 'Last name',
  username: 'Username',
  email: 'Email',
  phone: 'Phone',
  street: 'Street and number',
  city: 'City',
  region: 'State or region',
  postcode: 'Postcode',
  country: 'Country',
} as const;

export const VALUE_LABELS = { ...FIELD_LABELS, fullName: 'Full name', address: 'Address' } as const;

export type Field = keyof typeof FIELD_LABELS;
/** A stored field, or a value derived from several. */
export type ValueKey = keyof typeof VALUE_LABELS;

export const FIELDS = Object.keys(FIELD_LABELS) as Field[];
export const Field = z.enum(FIELDS, `Choose one of ${FIELDS.join(', ')}.`);

export const ProfileName = z
  .string()
  .trim()
  .min(1, 'Give the profile a name, such as Personal.')
  .max(40, 'Keep the name of a profile to 40 characters.');

const FieldValue = z
  .string()
  .trim()
  .max(300, 'Keep a value to 300 characters.')
  .regex(/^\P{Cc}*$/u, 'Keep a value to one line.');

/** The fields to change. An empty string clears one. */
export const FieldChanges = z.partialRecord(Field, FieldValue);
export type FieldChanges = z.infer<typeof FieldChanges>;

/** Loose, so that a host keeps what a newer one stored. */
export const Profile = z.looseObject({ id: z.string(), name: z.string(), fields: z.record(z.string(), z.string()) });
export type Profile = z.infer<typeof Profile>;

export type Values = Partial<Record<ValueKey, string>>;

export const joinPresent = (separator: string, ...parts: (string | undefined)[]): string =>
  parts.filter(Boolean).join(separator);

export function valuesOf({ fields }: Profile): Values {
  const { firstName, middleName, lastName, street, city, region, postcode, country } = fields;
  const all = [
    ...FIELDS.map((field) => [field, fields[field]]),
    ['fullName', joinPresent(' ', firstName, middleName, lastName)],
    ['address', street && joinPresent(', ', street, city, joinPresent(' ', region, postcode), country)],
  ];
  return Object.fromEntries(all.filter(([, value]) => value)) as Values;
}

const Words = z.array(FieldValue.min(1)).max(1000, 'Keep a list to 1,000 words.');

/** The user's own additions to the masker, and exceptions from it. Vault values have no exceptions. */
export const WordLists = z.object({ always: Words, never: Words });
export type WordLists = z.infer<typeof WordLists>;
