import { sleep, within } from '@standin/core/async';
import { Failure } from '@standin/core/failure';
import type { Page } from '@standin/core/page';
import browser from 'webextension-polyfill';
import { pageOf, type ScanTree } from './compose.ts';
import { ANSWER_MS, NO_ANSWER, openFrame, type Frame, type FrameEvents } from './frame.ts';

const ADOPTION_MS = 300;

export const forbidden = (): Failure =>
  new Failure(
    'page_forbidden',
    'The browser does not let add-ons touch this page (its own pages, add-on stores, PDFs, pages that failed to load). Open an ordinary web page and try again.',
  );

export const tabGone = (): Failure =>
  new Failure('page_unavailable', 'The tab was closed. Open the page again and start a new task.');

/** The documents of one tab: entering them, and reading them as one page. */
export class Documents {
  /** The top one's, as the browser gave it when they were last entered. */
  url = '';
  readonly #frames = new Map<number, Frame>();
  /** Those of the last reading. */
  #read: Frame[] = [];
  #entering: Promise<Frame> | undefined;
  #onAdoption = () => {};

  constructor(
    private readonly tabId: number,
    private readonly events: Omit<FrameEvents, 'adopted'>,
    private readonly released: AbortSignal,
  ) {
    released.addEventListener('abort', () => this.leave());
  }

  get open(): Frame[] {
    return [...this.#frames.values()].filter((frame) => !frame.closed.aborted);
  }

  async read(measure: boolean): Promise<Page> {
    this.#read = [];
    return pageOf(await this.#scan(await this.enter(), measure), this.url);
  }

  async isAsRead(): Promise<boolean> {
    const answers = this.#read.map((frame) =>
      within(ANSWER_MS / 5, frame.remote.isAsScanned(), NO_ANSWER).catch(() => false),
    );
    return answers.length > 0 && (await Promise.all(answers)).every(Boolean);
  }

  /** Gives the top one. */
  enter(): Promise<Frame> {
    const start = () => this.#enterAll();
    return (this.#entering = this.#entering?.then(start, start) ?? start());
  }

  /** Until they are next read. */
  leave(): void {
    this.#read = [];
    for (const frame of this.open) frame.close();
  }

  /** A new page is entered at once, so that a dialog which it opens on loading is heard of. */
  replaced(frameId: number): void {
    this.#frames.get(frameId)?.close();
    if (frameId === 0 && this.#read.length) this.enter().catch(() => undefined);
  }

  /** Enters each document that is not yet entered, parents before their children. */
  async #enterAll(): Promise<Frame> {
    const all = await browser.webNavigation.getAllFrames({ tabId: this.tabId }).catch(() => null);
    if (!all) throw tabGone();
    const root = all.find(({ frameId }) => frameId === 0);
    if (!root || !/^https?:/.test(root.url)) throw forbidden();

    this.url = root.url;
    const events = { ...this.events, adopted: () => this.#onAdoption() };
    const enter = async ({ frameId, url }: (typeof all)[number], parent?: Frame): Promise<Frame> => {
      let frame = this.#frames.get(frameId);
      if (!frame || frame.closed.aborted || frame.parent !== parent) {
        frame?.close();
        frame = await openFrame(this.tabId, frameId, url, parent, events);
        this.#frames.set(frameId, frame);
        if (this.released.aborted) frame.close();
      }
      await Promise.allSettled(
        all.filter((child) => child.parentFrameId === frameId).map((child) => enter(child, frame)),
      );
      return frame;
    };
    return enter(root).catch((error: unknown) => Promise.reject(error instanceof Failure ? error : forbidden()));
  }

  async #scan(frame: Frame, measure: boolean): Promise<ScanTree> {
    const scan = await within(frame.parent ? ANSWER_MS / 5 : ANSWER_MS, frame.remote.scan({ measure }), NO_ANSWER);
    // Only a hostile document would take another's id.
    if (this.open.some((other) => other !== frame && other.document === scan.document)) throw forbidden();
    frame.document = scan.document;
    this.#read.push(frame);

    const nonces = scan.items.flatMap((item) => (item.kind === 'frame' ? [item.nonce] : []));
    const children = this.open.filter((child) => child.parent === frame);
    const holders = (nonce: string) => children.filter((child) => child.nonce === nonce);
    const deadline = Date.now() + ADOPTION_MS;
    while (
      Date.now() < deadline &&
      children.some((child) => !child.nonce) &&
      nonces.some((nonce) => !holders(nonce).length)
    ) {
      await Promise.race([sleep(20), new Promise<void>((resolve) => (this.#onAdoption = resolve))]);
    }

    const trees = new Map<string, ScanTree>();
    await Promise.allSettled(
      nonces.map(async (nonce) => {
        // Pages see the nonce, and could pass it on to a second frame.
        const [child, rival] = holders(nonce);
        if (child && !rival) trees.set(nonce, await this.#scan(child, measure));
      }),
    );
    return { scan, origin: frame.origin, children: trees };
  }
}
