// What the vault holds beside profiles. The schemas are loose, so that a host keeps what a newer one stored.
import { z } from 'zod';

/** `name` is the user's own, such as "Visa" or "CV". */
const named = { id: z.string(), name: z.string() };

export const Login = z.looseObject({
  kind: z.literal('login'),
  ...named,
  /** Where it may be typed, each as `URL.host` gives it. */
  hosts: z.array(z.string()),
  username: z.string(),
  password: z.string(),
  /** An `otpauth://totp/` URI, or empty. */
  totp: z.string(),
});
export type Login = z.infer<typeof Login>;

export const Card = z.looseObject({
  kind: z.literal('card'),
  ...named,
  holder: z.string(),
  /** Digits only. */
  number: z.string(),
  /** `YYYY-MM`, or empty. */
  expiry: z.string(),
  code: z.string(),
});
export type Card = z.infer<typeof Card>;

export const IdNumber = z.looseObject({ kind: z.literal('id'), ...named, number: z.string() });
export type IdNumber = z.infer<typeof IdNumber>;

/** The bytes are stored apart, under the item's id. */
export const StoredFile = z.looseObject({
  kind: z.literal('file'),
  ...named,
  fileName: z.string(),
  /** A media type. */
  type: z.string(),
  size: z.int(),
});
export type StoredFile = z.infer<typeof StoredFile>;

export const VaultItem = z.discriminatedUnion('kind', [Login, Card, IdNumber, StoredFile]);
export type VaultItem = z.infer<typeof VaultItem>;

export type ItemKind = VaultItem['kind'];

export const KIND_LABELS = { profile: 'Profile', login: 'Login', card: 'Card', id: 'ID number', file: 'File' } as const;
export type EntryKind = keyof typeof KIND_LABELS;

export interface ItemField {
  label: string;
  /** The last part of its token. */
  key?: string;
  /** Hidden until the user asks for it, and never taken from a command's arguments. */
  secret?: boolean;
  /** What may be typed. */
  hint?: string;
}

/** What the user can edit in each kind of item, by the name under which it is stored. */
export const ITEM_FIELDS: Record<ItemKind, Record<string, ItemField>> = {
  login: {
    hosts: { label: 'Sites', hint: 'shop.example, id.shop.example' },
    username: { label: 'Username', key: 'username' },
    password: { label: 'Password', key: 'password', secret: true },
    totp: { label: 'One-time codes', key: 'oneTimeCode', secret: true, hint: 'Set-up key or otpauth:// address' },
  },
  card: {
    holder: { label: 'Name on the card', key: 'cardHolder' },
    number: { label: 'Card number', key: 'cardNumber', secret: true },
    expiry: { label: 'Expiry', key: 'cardExpiry', hint: 'MM/YY' },
    code: { label: 'Security code', key: 'cardCode', secret: true },
  },
  id: { number: { label: 'Number', key: 'idNumber', secret: true } },
  file: {},
};

/** An item's filled fields, as they would be typed. */
export const fieldsOf = (item: VaultItem): Record<string, string> =>
  Object.fromEntries(
    Object.keys(ITEM_FIELDS[item.kind])
      .map((field) => [field, [item[field]].flat().join(', ')])
      .filter(([, value]) => value),
  );

export const MAX_FILE_BYTES = 10_000_000;
/** A backup holds every file in one string, and this keeps it well under the longest that JavaScript allows. */
export const MAX_TOTAL_FILE_BYTES = 200_000_000;
