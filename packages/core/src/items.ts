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

export const MAX_FILE_BYTES = 10_000_000;
