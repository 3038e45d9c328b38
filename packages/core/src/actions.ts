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

const action = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.strictObject({ action: z.literal(name), ...shape });

/** What a Session does to a tab. `confirm` asks for the user's approval even where the policy would not. */
export const PageAction = z.discriminatedUnion('action', [
  action('click', { target, confirm: z.boolean().optional() }),
  action('type', { target, text, clearFirst: z.boolean().optional() }),
  action('select', { target, option: text }),
  action('upload', { target, file: text }),
  /** Without `section`, all of the page that is the user's to fill. Without `profile`, from the active one. */
  action('fill', { section: text.optional(), profile: text.optional() }),
  action('hover', { target }),
  action('press_key', { key: Key, target: target.optional() }),
  action('scroll', { direction: Direction, target: target.optional() }),
  action('wait', { ms: z.int().min(100).max(10_000) }),
  action('navigate', { path: z.string().min(1).max(2000) }),
]);
export type PageAction = z.infer<typeof PageAction>;

/** What a model may reply with. */
export const Action = z.discriminatedUnion('action', [
  ...PageAction.options,
  action('look', {}),
  action('answer', { text }),
  action('finish', { success: z.boolean(), summary: text.optional() }),
]);
export type Action = z.infer<typeof Action>;
