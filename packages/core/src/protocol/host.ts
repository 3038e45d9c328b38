import { z } from 'zod';
import { Problem } from '../failure.ts';
import { Box } from '../geometry.ts';
import { FieldChanges, Profile, ProfileName, WordLists } from '../profile.ts';
import { Settings } from '../settings.ts';
import { nothing, type Api } from './rpc.ts';
import { Place, Sighting, Site, Task, TaskRequest } from './task.ts';

export const Passphrase = z.string().min(8, 'Use a passphrase of at least 8 characters.');

/** A site that may receive these profile values without asking again. */
export const Grant = z.looseObject({ site: Site, profile: z.string(), keys: z.array(z.string()) });
export type Grant = z.infer<typeof Grant>;

export const VaultStatus = z.discriminatedUnion('state', [
  z.object({ state: z.literal('missing'), keyring: z.boolean() }),
  z.object({ state: z.literal('locked'), problem: Problem }),
  z.object({ state: z.literal('unreadable'), problem: Problem }),
  z.object({ state: z.literal('open'), profiles: z.array(z.object({ id: z.string(), name: z.string() })) }),
]);
export type VaultStatus = z.infer<typeof VaultStatus>;

export const ModelInfo = z.object({ name: z.string(), remote: z.boolean(), vision: z.boolean(), server: z.string() });
export type ModelInfo = z.infer<typeof ModelInfo>;

/** An image in base64, and the boxes that were painted on it. */
export const Redacted = z.object({ image: z.string(), boxes: z.array(Box.extend({ label: z.string() })) });

export const MAX_IMAGE_BYTES = 20_000_000;

/** What the add-on's pages and the command line ask of the host. */
export const hostApi = {
  status: [nothing, z.object({ version: z.string(), vault: VaultStatus, task: Task.optional() })],
  /** The user has turned to this browser, so commands should come here. */
  focused: [nothing, nothing],

  startTask: [TaskRequest, z.object({ id: z.string() })],
  /** With `tab`, stops only a task in that tab. */
  stopTask: [z.object({ tab: z.int().optional() }), nothing],
  clearTask: [nothing, nothing],
  answerApproval: [z.object({ id: z.string(), allow: z.boolean() }), nothing],
  /** There is one for each model call of the latest task. */
  getSighting: [z.object({ index: z.int() }), Sighting],
  /** What a model would see of a tab. No model is called. */
  preview: [Place, Sighting],
  redact: [z.object({ image: z.string(), type: z.string(), profile: z.string().optional() }), Redacted],

  createVault: [z.object({ passphrase: Passphrase.optional() }), z.object({ recoveryKey: z.string() })],
  /** `secret` is the passphrase or the recovery key. */
  unlockVault: [z.object({ secret: z.string() }), nothing],
  readVault: [nothing, z.object({ profiles: z.array(Profile), grants: z.array(Grant), words: WordLists })],
  /** Without `id`, makes a profile. Only the fields given are changed. */
  saveProfile: [z.object({ id: z.string().optional(), name: ProfileName, fields: FieldChanges }), z.string()],
  removeProfile: [z.object({ id: z.string() }), nothing],
  withdrawGrant: [Site, nothing],
  saveWords: [WordLists, nothing],

  getSettings: [nothing, Settings.extend({ defaultUrl: z.string(), hasApiKey: z.boolean() })],
  /** An empty `apiKey` removes the key. The key is never sent back. */
  saveSettings: [Settings.partial().extend({ apiKey: z.string().trim().optional() }), nothing],
  listModels: [nothing, z.array(z.string())],
  describeModel: [nothing, ModelInfo],
  testModel: [nothing, ModelInfo.extend({ ms: z.int() })],
} as const satisfies Api;

/** What the host tells them. */
export const clientApi = {
  taskChanged: [z.object({ task: Task.optional() }), nothing],
} as const satisfies Api;
