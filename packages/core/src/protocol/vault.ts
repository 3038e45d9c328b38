import { z } from 'zod';
import { Problem } from '../failure.ts';
import { FieldChanges, Profile, ProfileName, WordLists } from '../profile.ts';
import { nothing, type Api } from './rpc.ts';
import { Site } from './task.ts';

export const Passphrase = z.string().min(8, 'Use a passphrase of at least 8 characters.');

/** A site that may receive these values without asking again. `owner` is the id of a profile or of a login. */
export const Grant = z.looseObject({ site: Site, owner: z.string(), keys: z.array(z.string()) });
export type Grant = z.infer<typeof Grant>;

export const VaultStatus = z.discriminatedUnion('state', [
  z.object({ state: z.literal('missing'), keyring: z.boolean() }),
  z.object({ state: z.literal('locked'), problem: Problem }),
  z.object({ state: z.literal('unreadable'), problem: Problem }),
  z.object({ state: z.literal('open'), profiles: z.array(z.object({ id: z.string(), name: z.string() })) }),
]);
export type VaultStatus = z.infer<typeof VaultStatus>;

/** A value that a site was given. It names the value and never holds it. */
export const LedgerLine = z.looseObject({
  time: z.iso.datetime(),
  site: Site,
  token: z.string(),
  /** The id of the profile or item. An alias has none. */
  owner: z.string().optional(),
  /** Which of its values, such as `phone` or `cardNumber`; for an alias, its kind. */
  key: z.string(),
  /** The same in words, such as "Phone" or "Card number". */
  label: z.string(),
  /** The task, masked. */
  task: z.string(),
});
export type LedgerLine = z.infer<typeof LedgerLine>;

/** The part of the host's API that keeps the vault. */
export const vaultApi = {
  createVault: [z.object({ passphrase: Passphrase.optional() }), z.object({ recoveryKey: z.string() })],
  /** `secret` is the passphrase or the recovery key. */
  unlockVault: [z.object({ secret: z.string() }), nothing],
  readVault: [nothing, z.object({ profiles: z.array(Profile), grants: z.array(Grant), words: WordLists })],
  /** Without `id`, makes a profile. Only the fields given are changed. */
  saveProfile: [z.object({ id: z.string().optional(), name: ProfileName, fields: FieldChanges }), z.string()],
  removeProfile: [z.object({ id: z.string() }), nothing],
  withdrawGrant: [Site, nothing],
  saveWords: [WordLists, nothing],
} as const satisfies Api;
