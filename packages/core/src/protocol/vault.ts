import { z } from 'zod';
import { Problem } from '../failure.ts';
import { CustomChanges, FieldChanges, FieldValue, Name, Profile, WordLists } from '../profile.ts';
import { nothing, type Api } from './rpc.ts';
import { Site } from './task.ts';

export const Passphrase = z.string().min(8, 'Use a passphrase of at least 8 characters.');

const MINUTES = 'Give a whole number of minutes up to 1,440, or 0 for never.';
export const IdleMinutes = z.int(MINUTES).min(0, MINUTES).max(1440, MINUTES);

/** A site that may receive these values without asking again. `owner` is the id of a profile or of a login. */
export const Grant = z.looseObject({ site: Site, owner: z.string(), keys: z.array(z.string()) });
export type Grant = z.infer<typeof Grant>;

export const VaultStatus = z.discriminatedUnion('state', [
  z.object({ state: z.literal('missing'), keyring: z.boolean() }),
  z.object({ state: z.literal('locked'), problem: Problem }),
  z.object({ state: z.literal('unreadable'), problem: Problem }),
  z.object({
    state: z.literal('open'),
    profiles: z.array(z.object({ id: z.string(), name: z.string() })),
    /** Without one, the keyring opens the vault unasked, and so it cannot be locked. */
    hasPassphrase: z.boolean(),
  }),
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

/** What one site has of one value: all its releases together. */
export const Holding = z.object({
  site: Site,
  key: z.string(),
  label: z.string(),
  /** The name of the profile or item, or else where the value came from. */
  from: z.string(),
  /** 0 if the site has been approved and has been given nothing yet. */
  count: z.int(),
  last: z.iso.datetime().optional(),
  /** Whether the site may have it again without asking. */
  approved: z.boolean(),
});
export type Holding = z.infer<typeof Holding>;

/** `site` is a part of an address. `value` is a field, a token, the name of an entry, or a value itself. */
export const LedgerQuery = z.object({ site: z.string().trim().optional(), value: z.string().trim().optional() });
export type LedgerQuery = z.infer<typeof LedgerQuery>;

const ItemKind = z.enum(['login', 'card', 'id', 'file']);

/** An item without its secrets. */
export const ItemSummary = z.object({
  id: z.string(),
  kind: ItemKind,
  name: z.string(),
  /** What tells it from others at a glance, such as its site or a card's last digits. */
  detail: z.string(),
  fields: z.record(z.string(), z.string()),
  /** The secret fields that are filled. */
  secrets: z.array(z.string()),
});
export type ItemSummary = z.infer<typeof ItemSummary>;

export const VaultContents = z.object({
  profiles: z.array(Profile),
  items: z.array(ItemSummary),
  /** Each value's token. A profile's are as they are while it is the active one. */
  tokens: z.array(z.object({ token: z.string(), owner: z.string(), key: z.string(), label: z.string() })),
  words: WordLists,
  lockAfter: IdleMinutes,
  /** The size of all files together. */
  fileBytes: z.int(),
});
export type VaultContents = z.infer<typeof VaultContents>;

/** What became, or would become, of one entry of an imported file or a backup. Only `hint` may hold a value. */
export const Arrival = z.object({
  /** Its place among the file's entries. */
  index: z.int(),
  kind: z.enum([...ItemKind.options, 'profile', 'other']),
  /** Its name in the vault, or in the file if it is skipped. */
  name: z.string(),
  outcome: z.enum(['added', 'merged', 'present', 'skipped']),
  /** What was left out or kept apart, and why. */
  notes: z.array(z.string()),
  /** The person's name or the username, for choosing on the user's own screen. */
  hint: z.string().optional(),
});
export type Arrival = z.infer<typeof Arrival>;

const id = z.string();
/** A file's bytes. Decoding is the check: a pattern would overflow the stack on a large one. */
const base64 = z.string();
const ImportRequest = z.object({ file: base64, profile: Name.optional() });

/** The part of the host's API that keeps the vault. A `secret` is the passphrase or the recovery key. */
export const vaultApi = {
  createVault: [z.object({ passphrase: Passphrase.optional() }), z.object({ recoveryKey: z.string() })],
  unlockVault: [z.object({ secret: z.string() }), nothing],
  /** In every browser. A running task is stopped. */
  lockVault: [nothing, nothing],
  setLockAfter: [z.object({ minutes: IdleMinutes }), nothing],
  /** Without `passphrase`, the key moves to the keyring. `secret` is needed unless the keyring has the key now. */
  setPassphrase: [z.object({ secret: z.string().optional(), passphrase: Passphrase.optional() }), nothing],

  readVault: [nothing, VaultContents],
  revealSecret: [z.object({ id, field: z.string() }), z.string()],
  /** Without `id`, these make an entry. Only what is given is changed. They return the id. */
  saveProfile: [
    z.object({ id: id.optional(), name: Name.optional(), fields: FieldChanges, custom: CustomChanges.optional() }),
    id,
  ],
  saveItem: [
    z.object({ id: id.optional(), kind: ItemKind, name: Name.optional(), fields: z.record(z.string(), z.string()) }),
    id,
  ],
  addFile: [z.object({ name: Name, fileName: FieldValue.min(1), file: base64 }), id],
  readFile: [z.object({ id }), z.object({ fileName: z.string(), file: base64 })],
  /** A profile or an item, with its approvals and its bytes. */
  removeEntry: [z.object({ id }), nothing],
  saveWords: [WordLists.partial(), nothing],

  previewImport: [ImportRequest, z.array(Arrival)],
  /** `picks` are indexes from the preview. */
  importEntries: [ImportRequest.extend({ picks: z.array(z.int()) }), z.array(Arrival)],
  /** `damaged` names the files whose bytes could not be read, and which the backup therefore lacks. */
  exportVault: [nothing, z.object({ file: base64, damaged: z.array(z.string()) })],
  /** `secret` is that of the vault that wrote the backup. `passphrase` is for a vault that has yet to be made. */
  restoreVault: [
    z.object({ file: base64, secret: z.string().optional(), passphrase: Passphrase.optional() }),
    z.array(Arrival),
  ],

  /** `damaged` counts the records that could not be read. */
  readLedger: [LedgerQuery, z.object({ holdings: z.array(Holding), damaged: z.int() })],
  /** One row for each release, as CSV. */
  exportLedger: [LedgerQuery, z.string()],
  withdrawGrant: [Site, nothing],
} as const satisfies Api;
