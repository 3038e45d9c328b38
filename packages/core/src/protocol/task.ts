import { z } from 'zod';
import { Problem } from '../failure.ts';
import { Pictures } from '../settings.ts';
import { Masked, Raw } from '../text.ts';
import { RecipeName } from './recipes.ts';

/** Which tab: the one given, a new one at `url`, or else the one that the user is looking at. */
export const Place = z.object({
  tab: z.int().optional(),
  url: z.url({ protocol: /^https?$/, error: 'Give a full address, starting with http:// or https://.' }).optional(),
  /** A profile's id or name. The first profile is the default. */
  profile: z.string().optional(),
});
export type Place = z.infer<typeof Place>;

const Errand = Place.extend({
  /** The logins or cards to take where there are several, by name. */
  use: z.array(z.string()).optional(),
  /** Other sites that the task may go to. */
  allowHost: z.array(z.string()).optional(),
});

export const AgentRequest = Errand.extend({
  mode: z.enum(['do', 'ask']),
  text: z.string().trim().min(1, 'Say what to do.').max(4000, 'Keep a task to 4,000 characters.').pipe(Raw),
  model: z.string().optional(),
  pictures: Pictures.optional(),
  /** For a question: it goes on from the last one. */
  followUp: z.boolean().optional(),
});
export type AgentRequest = z.infer<typeof AgentRequest>;

/** Needs no model. */
export const FillRequest = Errand.extend({ mode: z.enum(['fill', 'undo']), section: z.string().optional() });
export type FillRequest = z.infer<typeof FillRequest>;

/** Needs a model only where the page has changed. */
export const ReplayRequest = Errand.extend({
  mode: z.literal('replay'),
  recipe: RecipeName,
  blanks: z.record(z.string(), z.string().max(4000)).default({}),
});
export type ReplayRequest = z.infer<typeof ReplayRequest>;

/** Notes what the user does by hand. */
const RecordRequest = Errand.extend({ mode: z.literal('record') });

export const TaskRequest = z.discriminatedUnion('mode', [AgentRequest, FillRequest, ReplayRequest, RecordRequest]);
export type TaskRequest = z.infer<typeof TaskRequest>;

export const Site = z.object({ top: z.string(), frame: z.string() });
export type Site = z.infer<typeof Site>;

/** One value for one site, on the sheet that asks for a whole form. */
const Row = z.object({
  site: Site,
  label: z.string(),
  /** A secret is hidden even here. */
  value: z.string(),
  /** The names of the fields that get it. None, if the form may ask for it in a moment. */
  fields: z.array(z.string()),
  /** More than a name or an address: a card, an ID number, a file or a saved password. */
  weighty: z.boolean(),
  card: z.boolean(),
  /** Approval is kept for the site. */
  lasting: z.boolean(),
  /** Given unless the user says otherwise. A foreign frame's rows are not. */
  ticked: z.boolean(),
});
export type Row = z.infer<typeof Row>;

/** `only` holds the positions of the rows or options that were chosen. Without it, the ticked rows are. */
export const Answer = z.object({ allow: z.boolean(), only: z.array(z.int()).optional(), text: Raw.optional() });
export type Answer = z.infer<typeof Answer>;

/** A question for the user. It holds real values, so it goes to the user's own screen and nowhere else. */
export const Question = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('form'), site: Site, rows: z.array(Row) }),
  z.object({ kind: z.literal('choice'), site: Site, of: z.enum(['login', 'card']), options: z.array(z.string()) }),
  /** Personal data for a field that is not meant for it, or read from another site's page. */
  z.object({ kind: z.literal('text'), site: Site, field: z.string(), text: z.string(), fromPage: z.boolean() }),
  /** With `leaves`, `site` is one that the task would go to. */
  z.object({
    kind: z.literal('consequence'),
    site: Site,
    action: z.string(),
    reason: z.string(),
    leaves: z.boolean().optional(),
  }),
  /** The model's own words: a question to answer in `text`, or something for the user to do in the tab. */
  z.object({ kind: z.literal('ask'), site: Site, text: z.string() }),
  z.object({ kind: z.literal('hand_off'), site: Site, text: z.string() }),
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
  mode: z.enum([...AgentRequest.shape.mode.options, ...FillRequest.shape.mode.options, 'replay', 'record']),
  /** Known once the task has found its tab. */
  tab: z.int().optional(),
  /** As the user typed it. */
  text: z.string(),
  status: z.enum(['running', 'done', 'failed', 'stopped', 'needs_user']),
  activity: z.string(),
  steps: z.array(Step),
  content: Masked,
  legend: Legend,
  approval: z.object({ id: z.string(), question: Question }).optional(),
  problem: Problem.optional(),
  /** What a task that is done has done, ready to be saved. */
  recipe: z.string().optional(),
  usage: Usage,
});
export type Task = z.infer<typeof Task>;

/** Exactly what one model call added to the prompt. */
export const Sighting = z.object({ text: Masked, picture: z.base64().optional(), legend: Legend });
export type Sighting = z.infer<typeof Sighting>;
