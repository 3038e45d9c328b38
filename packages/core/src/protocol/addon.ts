import { z } from 'zod';
import { Cover, Page, Pixels } from '../page.ts';
import { Answers, Deed, Dialog, Order, Outcome } from './content.ts';
import { clientApi, Redacted } from './host.ts';
import { nothing, type Api } from './rpc.ts';

const tab = z.int();

/** What the host asks of the add-on. Only a Session may call the methods that take a tab. */
export const addonApi = {
  ...clientApi,
  /** The tab that the user is looking at, or a new one at `url`. */
  findTab: [z.object({ url: z.string().optional() }), tab],
  hold: [z.object({ tab }), nothing],
  release: [z.object({ tab }), nothing],
  /** Waits for what the last action has left the page to do by timers and transitions, and returns its late dialogs. */
  catchUp: [z.object({ tab }), z.array(Dialog)],
  /** Waits for the page to change and settle, for at most `ms`. */
  watch: [z.object({ tab, ms: z.number() }), nothing],
  /** Brings the tab to the front, and leaves its dialogs to the user until it is next read. */
  handOff: [z.object({ tab }), nothing],
  /** What the user has done by hand since the last call. It waits a moment for a deed. */
  witness: [z.object({ tab }), z.array(Deed.omit({ scan: true }).extend({ page: Page }))],
  /** With `picture`, the add-on also captures the viewport and keeps the pixels for `paint`. */
  read: [z.object({ tab, picture: z.boolean() }), Page],
  /** Whether the last reading still holds, style and layout aside. */
  isAsRead: [z.object({ tab }), z.boolean()],
  /** Covers the captured pixels, forgets them, and returns a JPEG in base64. */
  paint: [z.object({ tab, covers: z.array(Cover) }), z.base64()],
  /** Carries out each order, whatever became of the one before, and then waits for the page to settle. */
  act: [
    z.object({ tab, orders: z.array(Order), answers: Answers }),
    z.object({ outcomes: z.array(Outcome), dialogs: z.array(Dialog), navigated: z.boolean() }),
  ],
  /** Without `url`, goes back. False if nothing could be loaded. */
  navigate: [z.object({ tab, url: z.string().optional() }), z.boolean()],
  /** The two halves of `standin redact`, for an image file in base64. Boxes are in the image's own pixels. */
  readImage: [z.object({ image: z.string() }), Pixels],
  paintImage: [z.object({ image: z.string(), covers: z.array(Cover), type: z.string() }), Redacted],
  /** Closes a throwaway browser whose owner has gone. */
  quit: [nothing, nothing],
} as const satisfies Api;
