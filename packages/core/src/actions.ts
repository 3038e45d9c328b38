import { z } from 'zod';

/** No chords, so a value cannot be copied out of one field and pasted into another. */
export const Key = z.enum([
  'Enter',
  'Escape',
  'Tab',
  'Space',
  'Backspace',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'Home',
  'End',
  'PageUp',
  'PageDown',
]);
export type Key = z.infer<typeof Key>;

export const Direction = z.enum(['down', 'up', 'left', 'right', 'top', 'bottom']);
export type Direction = z.infer<typeof Direction>;

/** An index from the latest view. */
const target = z.int().positive();
const text = z.string().max(10_000);
const words = z.string().trim().min(1).max(1000);

const action = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.strictObject({ action: z.literal(name), ...shape });

/** What a Session does to a tab. `confirm` asks for the user's approval even where the policy would not. */
export const PageAction = z.discriminatedUnion('action', [
  /** `reply` answers a `prompt()` that the click sets off. */
  action('click', { target, double: z.boolean().optional(), confirm: z.boolean().optional(), reply: text.optional() }),
  action('check', { target, checked: z.boolean() }),
  action('slide', { target, value: z.number() }),
  action('drag', { target, onto: target }),
  action('type', { target, text, clearFirst: z.boolean().optional() }),
  action('select', { target, option: text }),
  action('upload', { target, file: text }),
  /** Without `section`, all of the page that is the user's to fill. Without `profile`, from the active one. */
  action('fill', { section: text.optional(), profile: text.optional() }),
  action('hover', { target }),
  action('press_key', { key: Key, target: target.optional(), times: z.int().min(1).max(100).optional() }),
  action('scroll', { direction: Direction, target: target.optional() }),
  action('wait', { ms: z.int().min(100).max(10_000) }),
  action('wait_for', { text: words, gone: z.boolean().optional(), seconds: z.number().min(1).max(120).optional() }),
  action('find', { text: words }),
  action('navigate', { path: z.string().min(1).max(2000) }),
  action('back', {}),
  action('ask_user', { question: words }),
  action('hand_off', { reason: words }),
]);
export type PageAction = z.infer<typeof PageAction>;

/** What a model may reply with. */
export const Action = z.discriminatedUnion('action', [
  ...PageAction.options,
  action('look', {}),
  action('read', { question: words }),
  action('note', { text: words }),
  action('answer', { text }),
  action('finish', { success: z.boolean(), summary: text.optional() }),
]);
export type Action = z.infer<typeof Action>;

export type ActionNamed<Name extends Action['action']> = Extract<Action, { action: Name }>;
