import { z } from 'zod';
import { Problem } from '../failure.ts';
import { Pictures } from '../settings.ts';
import { Masked, Raw } from '../text.ts';

/** Which tab: the one given, a new one at `url`, or else the one that the user is looking at. */
export const Place = z.object({
  tab: z.int().optional(),
  url: z.url({ protocol: /^https?$/, error: 'Give a full address, starting with http:// or https://.' }).optional(),
  /** A profile's id or name. The first profile is the default. */
  profile: z.string().optional(),
});
export type Place = z.infer<typeof Place>;

export const TaskRequest = Place.extend({
  mode: z.enum(['do', 'ask']),
  text: z.string().trim().min(1, 'Say what to do.').max(4000, 'Keep a task to 4,000 characters.').pipe(Raw),
  model: z.string().optional(),
  pictures: Pictures.optional(),
});
export type TaskRequest = z.infer<typeof TaskRequest>;

export const Site = z.object({ top: z.string(), frame: z.string() });
export type Site = z.infer<typeof Site>;

/** A question for the user. It holds real values, so it goes to the user's own screen and nowhere else. */
export const Question = z.discriminatedUnion('kind', [
  /** Profile values for the fitting fields of one form. Approval is remembered for the site if `remember` is set. */
  z.object({
    kind: z.literal('form'),
    site: Site,
    values: z.array(z.object({ token: z.string(), label: z.string(), value: z.string() })),
    remember: z.boolean(),
  }),
  /** Personal data for a field that is not meant for it, or read from another site's page. */
  z.object({ kind: z.literal('text'), site: Site, field: z.string(), text: z.string(), fromPage: z.boolean() }),
  z.object({ kind: z.literal('consequence'), site: Site, action: z.string(), reason: z.string() }),
]);
export type Question = z.infer<typeof Question>;

const Call = z.object({
  name: z.string(),
  arguments: z.record(z.string(), z.unknown()),
  /** The action in words, such as `Click "Basket"`. */
  title: Masked,
  result: Masked.optional(),
  ok: z.boolean().optional(),
});
export type Call = z.infer<typeof Call>;

const Step = z.object({ thought: Masked, calls: z.array(Call), picture: z.boolean() });
export type Step = z.infer<typeof Step>;

export const Usage = z.object({
  model_calls: z.int(),
  prompt_tokens: z.int(),
  output_tokens: z.int(),
  model_ms: z.int(),
  total_ms: z.int(),
});
export type Usage = z.infer<typeof Usage>;

/** What a token stands for, for the user's own screen. */
export const Meaning = z.object({ value: z.string(), kind: z.string(), vault: z.boolean() });
export type Meaning = z.infer<typeof Meaning>;
export const Legend = z.record(z.string(), Meaning);
export type Legend = z.infer<typeof Legend>;

export const Task = z.object({
  id: z.string(),
  mode: TaskRequest.shape.mode,
  /** As the user typed it. */
  text: z.string(),
  status: z.enum(['running', 'done', 'failed', 'stopped', 'needs_user']),
  activity: z.string(),
  steps: z.array(Step),
  content: Masked,
  legend: Legend,
  approval: z.object({ id: z.string(), question: Question }).optional(),
  problem: Problem.optional(),
  usage: Usage,
});
export type Task = z.infer<typeof Task>;

/** Exactly what one model call added to the prompt. */
export const Sighting = z.object({ text: Masked, picture: z.base64().optional(), legend: Legend });
export type Sighting = z.infer<typeof Sighting>;
