import { z } from 'zod';
import { Direction, Key } from '../actions.ts';
import { Scan } from '../page.ts';
import { Raw } from '../text.ts';
import { nothing, type Api } from './rpc.ts';

const ref = z.int();

/** Puts one value into a field of any make, and reads it back. */
const Enter = z.object({
  action: z.literal('enter'),
  ref,
  /** Spellings of the value, the likeliest first. */
  texts: z.array(z.string()),
  seal: z.string(),
  holds: z.string().optional(),
  /** For a street: the town and the postcode, one of which a suggestion must name. */
  places: z.array(z.string()).optional(),
  /** For a date: `YYYY-MM-DD`, to find it in a calendar. */
  date: z.string().optional(),
});
export type Enter = z.infer<typeof Enter>;

const Upload = z.object({
  action: z.literal('upload'),
  ref,
  seal: z.string(),
  name: z.string(),
  type: z.string(),
  base64: z.string(),
});
export type Upload = z.infer<typeof Upload>;

/** An action as the page receives it: tokens are resolved, and the policy has had its say. */
export const Command = z.discriminatedUnion('action', [
  z.object({ action: z.literal('click'), ref, double: z.boolean().optional() }),
  z.object({ action: z.literal('slide'), ref, value: z.number() }),
  z.object({ action: z.literal('drag'), ref, onto: ref }),
  z.object({ action: z.literal('hover'), ref }),
  z.object({
    action: z.literal('type'),
    ref,
    text: z.string(),
    clearFirst: z.boolean(),
    /** What the policy saw in the field. If the user has typed there since, the command is refused. */
    holds: z.string().optional(),
    /** The text with its tokens unresolved. From then on it is shown in place of the field's content. */
    seal: z.string().optional(),
  }),
  z.object({ action: z.literal('select'), ref, option: z.string() }),
  Enter,
  Upload,
  /** Whether a person can plainly see the field; whether it still holds what was entered; and Undo. */
  z.object({ action: z.literal(['check', 'verify', 'restore']), ref }),
  z.object({ action: z.literal('press_key'), key: Key, ref: ref.optional(), times: z.int().optional() }),
  z.object({ action: z.literal('scroll'), direction: Direction, ref: ref.optional() }),
]);
export type Command = z.infer<typeof Command>;

/** Without `document`, the command is for the top one. */
export const Order = z.object({ document: z.string().optional(), command: Command });
export type Order = z.infer<typeof Order>;

/** `done`, or why not. */
export const Outcome = z.enum([
  'done',
  'stale',
  'hidden',
  'covered',
  'disabled',
  'edited',
  'rejected',
  'unlisted',
  'unmoved',
]);
export type Outcome = z.infer<typeof Outcome>;

/** `popup` is a window that the page wanted to open. */
export const Dialog = z.object({
  kind: z.enum(['alert', 'confirm', 'prompt', 'popup']),
  message: Raw,
  accepted: z.boolean(),
});
export type Dialog = z.infer<typeof Dialog>;

/** What `confirm()` and `prompt()` return. Without `reply`, a prompt is cancelled. */
export const Answers = z.object({ accept: z.boolean(), reply: z.string().optional() });
export type Answers = z.infer<typeof Answers>;

/** Something that the user has done to a control, with the document as it was just then. */
export const Deed = z.object({ kind: z.enum(['click', 'change', 'enter']), ref, scan: Scan });
export type Deed = z.infer<typeof Deed>;

const Point = z.object({ x: z.number(), y: z.number() });
export type Point = z.infer<typeof Point>;

/** A point in the document's viewport at which the target can be hit, or why there is none. */
const Aim = z.union([Point, Outcome]);

/** A longer animation is decoration, and is not waited for. */
export const TRANSITION_MS = 1000;

/** What the background asks of a content script. */
export const contentApi = {
  scan: [z.object({ measure: z.boolean() }), Scan],
  /** Whether the markup, the fields' contents and the focus are as they were at the last scan. */
  isAsScanned: [nothing, z.boolean()],
  aim: [z.object({ ref }), Aim],
  /** Carries a point out of a child frame, checking that nothing covers the frame there. */
  aimThrough: [z.object({ nonce: z.string(), point: Point }), Aim],
  perform: [z.object({ command: Command }), Outcome],
  /** For as long as an action runs. At other times in a task, dialogs are dismissed without being shown. */
  answerDialogs: [Answers.optional(), nothing],
  /** From now on the user's deeds are reported, and dialogs are theirs. */
  witness: [nothing, nothing],
  /** Answers once the page's due timers have run, with the milliseconds until its transitions end. */
  tick: [nothing, z.number().max(TRANSITION_MS)],
} as const satisfies Api;

/** What a content script may say unasked. It is as untrusted as its page, so none of this carries authority. */
export const contentEvents = {
  changed: [nothing, nothing],
  adopted: [z.object({ nonce: z.string() }), nothing],
  dialog: [Dialog, nothing],
  did: [Deed, nothing],
} as const satisfies Api;
