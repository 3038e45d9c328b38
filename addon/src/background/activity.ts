import { sleep } from '@standin/core/async';
import browser, { type WebNavigation, type WebRequest } from 'webextension-polyfill';

/** How long nothing must happen before a page counts as settled. */
const QUIET_MS = 80;
/** A page that never rests, such as one with a ticker, is read after this long all the same. */
const RESTLESS_MS = 1000;
/** A request that takes longer is taken for a long poll. */
const REQUEST_MS = 3000;
const LOAD_MS = 30_000;
/** A download aborts its load. So does Firefox's move to another process, after which the load goes on. */
const ABORTED = /ERR_ABORTED|2152398850/;
const RESUME_MS = 500;

const REQUEST_TYPES: WebRequest.ResourceType[] = ['sub_frame', 'stylesheet', 'script', 'xmlhttprequest'];

interface Listenable<Details> {
  addListener(listener: (details: Details) => void, ...rest: never[]): void;
  removeListener(listener: (details: Details) => void): void;
}

/** Follows a tab's loads, requests and changes. Timers in a background tab crawl, so all waiting is done here. */
export class Activity {
  /** Counts the documents that the tab has shown. */
  loads = 0;
  /** Whether the latest load ended in an error. */
  failed = false;
  /** The time until which a load is waited for. */
  #loadingUntil = 0;
  #last = 0;
  #onStir = () => {};
  readonly #requests = new Map<string, number>();

  constructor(tabId: number, onCommit: (frameId: number) => void, signal: AbortSignal) {
    const on = <Details extends { tabId: number }>(
      event: Listenable<Details>,
      handle: (details: Details) => void,
      ...rest: unknown[]
    ) => {
      const listener = (details: Details) => {
        if (details.tabId !== tabId) return;
        this.touch();
        handle(details);
      };
      event.addListener(listener, ...(rest as never[]));
      signal.addEventListener('abort', () => event.removeListener(listener));
    };
    type Navigation = Pick<WebNavigation.OnCommittedDetailsType, 'tabId' | 'frameId' | 'url'> & { error?: string };
    // A new tab's empty first document can finish after the real one has begun.
    const onTop = (event: Listenable<Navigation>, handle: (details: Navigation) => void) =>
      on(event, (details) => details.frameId === 0 && details.url !== 'about:blank' && handle(details));
    const { webNavigation, webRequest } = browser;

    onTop(webNavigation.onBeforeNavigate, () => this.expectLoad());
    for (const ended of [
      webNavigation.onDOMContentLoaded,
      webNavigation.onCompleted,
      webNavigation.onReferenceFragmentUpdated,
    ]) {
      onTop(ended, () => (this.#loadingUntil = 0));
    }
    onTop(webNavigation.onHistoryStateUpdated, () => {});
    onTop(webNavigation.onErrorOccurred, ({ error = '' }) => {
      this.failed = !ABORTED.test(error);
      this.#loadingUntil = this.failed ? 0 : Date.now() + RESUME_MS;
    });

    on<Navigation>(webNavigation.onCommitted, ({ frameId }) => {
      if (frameId === 0) this.loads++;
      onCommit(frameId);
    });

    type Request = { tabId: number; requestId: string };
    const filter = { urls: ['<all_urls>'], types: REQUEST_TYPES, tabId };
    on<Request>(webRequest.onBeforeRequest, ({ requestId }) => this.#requests.set(requestId, Date.now()), filter);
    for (const ended of [webRequest.onCompleted, webRequest.onErrorOccurred]) {
      on<Request>(ended, ({ requestId }) => this.#requests.delete(requestId), filter);
    }
  }

  touch(): void {
    this.#last = Date.now();
    this.#onStir();
  }

  /** Resolves at the next sign of life. */
  stirred(): Promise<void> {
    return new Promise((resolve) => (this.#onStir = resolve));
  }

  /** Also for a navigation that we start ourselves, whose first event may be slow to come. */
  expectLoad(): void {
    [this.#loadingUntil, this.failed] = [Date.now() + LOAD_MS, false];
  }

  async settled(): Promise<void> {
    const start = Date.now();
    let idleSince = start;
    for (;;) {
      const now = Date.now();
      const fetching = [...this.#requests.values()].some((since) => now - since < REQUEST_MS);
      if (now < this.#loadingUntil ? now - start < LOAD_MS : fetching && now - start < 2 * REQUEST_MS) idleSince = now;
      else if (now - this.#last >= QUIET_MS || now - idleSince >= RESTLESS_MS) break;
      await sleep(10);
    }
    this.#loadingUntil = 0;
  }
}
