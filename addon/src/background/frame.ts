import { within } from '@standin/core/async';
import { contentApi, contentEvents, type Deed, type Dialog } from '@standin/core/protocol/content';
import { connect, type Remote } from '@standin/core/protocol/rpc';
import browser from 'webextension-polyfill';
import { portChannel } from '../channel.ts';

/** A connection to the content script of one document. */
export interface Frame {
  id: number;
  /** Undefined for the top frame. */
  parent: Frame | undefined;
  /** From the browser, never from the page. */
  origin: string;
  /** What the parent calls this frame's element. */
  nonce?: string;
  /** Known once it has been scanned. */
  document?: string;
  remote: Remote<typeof contentApi>;
  closed: AbortSignal;
  close(): void;
}

export interface FrameEvents {
  changed(): void;
  adopted(): void;
  dialog(dialog: Dialog): void;
  did(deed: Deed, frame: Frame): void;
}

export const ANSWER_MS = 15_000;
export const NO_ANSWER = 'The page does not answer. Close any dialog that it shows, or reload it.';

const INJECTION_MS = { top: 10_000, child: 2000 };

async function inject(tabId: number, frameId: number): Promise<void> {
  const where = { target: { tabId, frameIds: [frameId] }, injectImmediately: true };
  const [probe] = await browser.scripting.executeScript({ ...where, func: () => 'standinInjected' in globalThis });
  if (probe?.result === true) return;
  if (probe?.result !== false) throw new Error('The browser does not let add-ons into this document.');
  await Promise.all([
    browser.scripting.executeScript({ ...where, files: ['/content.js'] }),
    // A sandboxed document runs no script of its own, and so opens no dialog.
    browser.scripting
      .executeScript({ ...where, files: ['/page.js'], world: 'MAIN' as 'ISOLATED' })
      .catch(() => undefined),
  ]);
}

/** Rejects if the document cannot be entered. */
export async function openFrame(
  tabId: number,
  id: number,
  url: string,
  parent: Frame | undefined,
  events: FrameEvents,
): Promise<Frame> {
  await within(INJECTION_MS[parent ? 'child' : 'top'], inject(tabId, id), NO_ANSWER);
  const port = browser.tabs.connect(tabId, { frameId: id });
  const channel = portChannel(port);
  let hangUp = () => {};
  const { remote, closed } = connect(
    // A port does not report a disconnection to the side that asked for it.
    { ...channel, listen: (receive, close) => channel.listen(receive, (hangUp = close)) },
    {
      serves: contentEvents,
      calls: contentApi,
      handlers: {
        changed: events.changed,
        dialog: events.dialog,
        did: (deed): void => events.did(deed, frame),
        adopted({ nonce }) {
          frame.nonce = nonce;
          events.adopted();
        },
      },
    },
  );
  const origin = /^about:(blank|srcdoc)/.test(url) && parent ? parent.origin : (URL.parse(url)?.origin ?? 'null');
  const frame: Frame = { id, parent, origin, remote, closed, close: () => (port.disconnect(), hangUp()) };
  return frame;
}
