import { sleep } from '@standin/core/async';
import browser, { type WebNavigation, type WebRequest } from 'webextension-polyfill';

/** How long nothing must happen before a page counts as settled. */
const QUIET_MS = 80;
/** A page that never rests, such as one with a ticker, is read after this long all the same. */
const RESTLESS_MS = 1000;
/** A request that takes longer is taken for a long poll. */
const REQUEST_MS = 3000;
const LOAD_MS = 30_000;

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
  #loading = false;
  #last = 0;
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
    type Navigation = Pick<WebNavigation.OnCommittedDetailsType, 'tabId' | 'frameId' | 'url'>;
    // A new tab's empty first document can finish after the real one has begun.
    const loading =
      (now: boolean, failed = false) =>
      ({ frameId, url }: Navigation) => {
        if (frameId === 0 && url !== 'about:blank')
          [this.#loading, this.failed] = [now, failed || (this.failed && !now)];
      };
    const { webNavigation, webRequest } = browser;

    on<Navigation>(webNavigation.onBeforeNavigate, loading(true));
    for (const ended of [
      webNavigation.onDOMContentLoaded,
      webNavigation.onCompleted,
      webNavigation.onReferenceFragmentUpdated,
    ]) {
      on<Navigation>(ended, loading(false));
    }
    on<Navigation>(webNavigation.onErrorOccurred, loading(false, true));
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
  }

  /** For a navigation that we start ourselves, whose first event may be slow to come. */
  expectLoad(): void {
    this.#loading = true;
  }

  async settled(): Promise<void> {
    const start = Date.now();
    let idleSince = start;
    for (;;) {
      const now = Date.now();
      const fetching = [...this.#requests.values()].some((since) => now - since < REQUEST_MS);
      if (this.#loading ? now - start < LOAD_MS : fetching && now - start < 2 * REQUEST_MS) idleSince = now;
      else if (now - this.#last >= QUIET_MS || now - idleSince >= RESTLESS_MS) break;
      await sleep(10);
    }
    this.#loading = false;
  }
}
