import { z } from 'zod';
import { FieldType } from '../fields/types.ts';
import { Box } from '../geometry.ts';
import { Settings } from '../settings.ts';
import { recipeApi } from './recipes.ts';
import { nothing, type Api } from './rpc.ts';
import { Answer, Place, Sighting, Task, TaskRequest } from './task.ts';
import { vaultApi, VaultStatus } from './vault.ts';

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
  answerApproval: [Answer.extend({ id: z.string() }), nothing],
  /** There is one for each model call of the latest task. */
  getSighting: [z.object({ index: z.int() }), Sighting],
  /** What a model would see of a tab. No model is called. */
  preview: [Place, Sighting],
  /** The fields of a tab, and what each is taken for. No value is read or written. */
  recognise: [Place, z.array(z.object({ box: Box, type: FieldType }))],
  redact: [z.object({ image: z.string(), type: z.string(), profile: z.string().optional() }), Redacted],

  ...vaultApi,
  ...recipeApi,

  getSettings: [nothing, Settings.extend({ defaultUrl: z.string(), hasApiKey: z.boolean() })],
  /** An empty `apiKey` removes the key. The key is never sent back. */
  saveSettings: [Settings.partial().extend({ apiKey: z.string().trim().optional() }), nothing],
  listModels: [nothing, z.array(z.string())],
  describeModel: [nothing, ModelInfo],
  /** Has a local model load, and read its instructions, while the user is still typing. */
  warmModel: [nothing, nothing],
  testModel: [nothing, ModelInfo.extend({ ms: z.int() })],
} as const satisfies Api;

/** What the host tells them. */
export const clientApi = {
  taskChanged: [z.object({ task: Task.optional() }), nothing],
  /** It was locked, unlocked or written, here or by another process. */
  vaultChanged: [nothing, nothing],
} as const satisfies Api;
