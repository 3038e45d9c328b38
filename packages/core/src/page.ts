import { z } from 'zod';
import { Hints } from './fields/hints.ts';
import { Box, WordBox } from './geometry.ts';
import { Raw } from './text.ts';

/** Text, and where its words are on screen. `words` is filled only while a picture is being taken. */
export const Drawn = z.object({ text: Raw, words: z.array(WordBox).optional() });
export type Drawn = z.infer<typeof Drawn>;

export const Role = z.enum([
  'link',
  'button',
  'input',
  'textarea',
  'select',
  'checkbox',
  'radio',
  'switch',
  'tab',
  'menuitem',
  'option',
  'combobox',
  'slider',
  'file',
  'draggable',
  'dropzone',
  'scrollbox',
  'hoverable',
]);
export type Role = z.infer<typeof Role>;

export const State = z.enum([
  'checked',
  'unchecked',
  'selected',
  'expanded',
  'collapsed',
  'required',
  'readonly',
  'disabled',
  'invalid',
  'dropdown',
  'covered',
  'more above',
  'more below',
]);
export type State = z.infer<typeof State>;

/** Boxes are in CSS pixels from the corner of the viewport. */
const placed = {
  box: Box,
  /** How the item follows the one before: on a new line, in the same table row, or in the same sentence. */
  join: z.enum(['line', 'cell', 'inline']),
  /** The depth of the deepest element that holds both this item and the one before. */
  depth: z.int().optional(),
  /** It is in a dialog or a banner that lies over the page. */
  dialog: z.boolean().optional(),
};

const TextItem = Drawn.extend({
  kind: z.literal('text'),
  ...placed,
  style: z.enum(['heading', 'listitem', 'alert']).optional(),
  /** The header of the table column that holds the text. */
  column: Raw.optional(),
});

/** Smaller pictures are icons. */
export const MIN_PICTURE = 48;

const PictureItem = z.object({ kind: z.literal('picture'), ...placed, text: Raw });

export const Control = z.object({
  kind: z.literal('control'),
  ...placed,
  /** Random for each document. With `ref`, it names one element for as long as its role and name last. */
  document: z.string(),
  ref: z.int(),
  role: Role,
  name: Drawn,
  states: z.array(State),
  focused: z.boolean().optional(),
  column: Raw.optional(),
  /** Absent from a sealed field, whose content is never read. */
  value: Drawn.optional(),
  /** Set on a field that is not empty and either was ever a password field or was given a token. */
  sealed: z.object({ password: z.boolean(), typed: z.string() }).optional(),
  options: z.array(Raw).optional(),
  /** A slider's ends, in words. */
  range: Raw.optional(),
  /** The user has changed it, as far as the browser can tell. */
  touched: z.boolean().optional(),
  /** It holds what Standin entered from the vault, and that can be undone. */
  entered: z.boolean().optional(),
  error: Raw.optional(),
  hints: Hints.optional(),
  /** `script` is a form with neither method nor action, which the page's own code sends. */
  form: z.object({ id: z.int(), method: z.enum(['get', 'post', 'script']), search: z.boolean() }).optional(),
  submits: z.boolean().optional(),
  /** The origin that a link leads to. A link that runs a script has none. */
  leadsTo: z.string().optional(),
});
export type Control = z.infer<typeof Control>;

const Item = z.discriminatedUnion('kind', [TextItem, PictureItem, Control]);
export type Item = z.infer<typeof Item>;

const scanned = {
  /** Text that is drawn but is no item of the view: placeholders, generated content, text too faint to count. */
  painted: z.array(Drawn),
  /** Regions whose pixels the DOM cannot describe. */
  blind: z.array(Box),
  /** The document was past the size limit, and parts far from the viewport were left out. */
  cut: z.boolean(),
  /** Text is being animated, so its boxes are not to be trusted. It is known only while a picture is being taken. */
  moving: z.boolean(),
  viewport: z.object({ width: z.number(), height: z.number(), pixelRatio: z.number().positive() }),
  title: Raw,
  /** The `lang` of the document. */
  language: z.string(),
};

/** `box` is the frame's content box and `visible` its unclipped part. `upright` is false if it is scaled or turned. */
const FrameItem = z.object({
  kind: z.literal('frame'),
  ...placed,
  nonce: z.string(),
  visible: Box.optional(),
  upright: z.boolean(),
});
export type FrameItem = z.infer<typeof FrameItem>;

/** One document, as its content script reports it. */
export const Scan = z.object({
  document: z.string(),
  /** It is sandboxed, so its address says nothing of who wrote it. */
  opaque: z.boolean(),
  items: z.array(z.discriminatedUnion('kind', [...Item.options, FrameItem])),
  ...scanned,
});
export type Scan = z.infer<typeof Scan>;

/** What OCR made of the blind regions of a picture. */
export const Pixels = z.object({
  lines: z.array(z.object({ text: Raw, cue: Raw, words: z.array(WordBox) })),
  unread: z.array(Box),
});
export type Pixels = z.infer<typeof Pixels>;

/** A tab's documents, joined in reading order. */
export const Page = z.object({
  url: Raw,
  /** The origin of each document, as the browser gives it and not as the page does. */
  origins: z.record(z.string(), z.string()),
  items: z.array(Item),
  pixels: Pixels.optional(),
  ...scanned,
});
export type Page = z.infer<typeof Page>;

/** A solid box to paint over a picture. */
export const Cover = z.object({ box: Box, label: z.string() });
export type Cover = z.infer<typeof Cover>;

export const controlsOf = (page: Page): Control[] => page.items.filter((item) => item.kind === 'control');

/** These hold other things, which are read for themselves. */
export const isContainer = (role: Role): boolean => role === 'scrollbox' || role === 'dropzone' || role === 'hoverable';

export const takesText = ({ role }: { role: Role }): boolean => role === 'input' || role === 'textarea';

/** The controls of the same form. Controls outside any form count as one form for each document. */
export const formOf = (page: Page, control: Control): Control[] =>
  controlsOf(page).filter((other) => other.document === control.document && other.form?.id === control.form?.id);
