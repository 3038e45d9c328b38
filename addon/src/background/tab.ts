import { sleep, within } from '@standin/core/async';
import { Failure, isFailure } from '@standin/core/failure';
import type { Page } from '@standin/core/page';
import type { Answers, Deed, Dialog, Order, Outcome } from '@standin/core/protocol/content';
import type { Raw } from '@standin/core/text';
import browser from 'webextension-polyfill';
import { Activity } from './activity.ts';
import { compose, type ScanTree } from './compose.ts';
import { ANSWER_MS, NO_ANSWER, openFrame, type Frame } from './frame.ts';
import { perform } from './perform.ts';

const ADOPTION_MS = 300;
const TICK_MS = 2000;
const ANIMATION_MS = 500;

const WITNESS_MS = 200;

type PlacedDeed = Omit<Deed, 'scan'> & { page: Page };

const pageOf = (tree: ScanTree, url: string): Page => {
  const { title, language, viewport } = tree.scan;
  return { ...compose(tree), url: url as Raw, title, language, viewport };
};

export const forbidden = (): Failure =>
  new Failure(
    'page_forbidden',
    'The browser does not let add-ons touch this page (its own pages, add-on stores, PDFs, pages that failed to load). Open an ordinary web page and try again.',
  );

export const tabGone = (): Failure =>
  new Failure('page_unavailable', 'The tab was closed. Open the page again and start a new task.');

/** A tab for as long as a task holds it: its frames, and the reading of them and acting in them. */
export class Tab {
  readonly #frames = new Map<number, Frame>();
  readonly #activity: Activity;
  #dialogs: Dialog[] = [];
  /** Kept only while they are asked for. */
  #deeds: PlacedDeed[] | undefined;
  /** The documents of the last reading. */
  #read: Frame[] = [];
  #connecting: Promise<{ top: Frame; url: string }> | undefined;
  #actedIn: Frame | undefined;
  #onAdoption = () => {};

  constructor(
    readonly id: number,
    private readonly released: AbortSignal,
  ) {
    this.#activity = new Activity(id, (frameId) => this.#onCommit(frameId), released);
    released.addEventListener('abort', () => this.letGo());
  }

  /** With `measure`, the page also says where its words are on screen. */
  async read(measure: boolean): Promise<Page> {
    for (let attempt = 1; ; attempt++) {
      const loads = this.#activity.loads;
      this.#read = [];
      try {
        const { top, url } = await this.#connect();
        return pageOf(await this.#scan(top, measure), url);
      } catch (error) {
        // The page may have gone to another address while it was being read.
        if (attempt === 3 || !(isFailure(error, 'disconnected') || loads !== this.#activity.loads)) throw error;
        await this.settled();
      }
    }
  }

  async isAsRead(): Promise<boolean> {
    const answers = this.#read.map((frame) =>
      within(ANSWER_MS / 5, frame.remote.isAsScanned(), NO_ANSWER).catch(() => false),
    );
    return answers.length > 0 && (await Promise.all(answers)).every(Boolean);
  }

  async act(
    orders: Order[],
    answers: Answers,
  ): Promise<{ outcomes: Outcome[]; dialogs: Dialog[]; navigated: boolean }> {
    const open = [...this.#frames.values()].filter((frame) => !frame.closed.aborted);
    const answerDialogs = (wish: Answers | undefined) =>
      open.forEach((each) => void each.remote.answerDialogs(wish).catch(() => undefined));
    const loads = this.#activity.loads;
    const outcomes: Outcome[] = [];
    let actedIn: Frame | undefined;
    let stirred = false;
    const earlier = this.#dialogs.length;
    answerDialogs(answers);
    try {
      for (const { document, command } of orders) {
        const frame = open.find((candidate) => (document ? candidate.document === document : !candidate.parent));
        const outcome = frame && !frame.closed.aborted ? await perform(frame, command) : 'stale';
        outcomes.push(outcome);
        if (command.action === 'check' || command.action === 'verify') continue;
        this.#actedIn = actedIn = frame;
        // Typing sets off no navigation, and what it does set off is waited for before the next view.
        stirred ||= outcome === 'done' && command.action !== 'type';
      }
      if (actedIn) this.#activity.touch();
      if (stirred) await this.settled();
      const navigated = loads !== this.#activity.loads || Boolean(actedIn?.closed.aborted);
      return { outcomes, dialogs: this.#dialogs.splice(earlier), navigated };
    } finally {
      answerDialogs(undefined);
    }
  }

  async catchUp(): Promise<Dialog[]> {
    const frame = this.#actedIn;
    this.#actedIn = undefined;
    // One transition often leads to another, as a dialog follows its backdrop.
    for (let round = 1, left = 1; frame && left > 0 && round <= 2; round++) {
      left = await within(TICK_MS, frame.remote.tick(), NO_ANSWER).catch(() => 0);
      await sleep(Math.min(left, ANIMATION_MS));
      await this.#activity.settled();
    }
    return this.#dialogs.splice(0);
  }

  async watch(ms: number): Promise<void> {
    await Promise.race([this.#activity.stirred(), sleep(ms)]);
    await this.#activity.settled();
  }

  /** Enters each new document as soon as it is there. One that cannot be entered goes unrecorded. */
  async witness(): Promise<PlacedDeed[]> {
    this.#deeds ??= [];
    await this.#connect().catch(() => undefined);
    for (const { remote } of this.#frames.values()) remote.witness().catch(() => undefined);
    await Promise.race([this.#activity.stirred(), sleep(WITNESS_MS)]);
    return this.#deeds.splice(0);
  }

  /** Leaves the documents, until they are next read. */
  letGo(): void {
    this.#read = [];
    for (const frame of this.#frames.values()) frame.close();
  }

  /** False if the address could not be loaded. */
  async navigate(url: string): Promise<boolean> {
    this.#activity.expectLoad();
    await browser.tabs.update(this.id, { url });
    await this.settled();
    return !this.#activity.failed;
  }

  /** False if there is nothing to go back to. `tabs.goBack` skips the pages on which no person has clicked. */
  async back(): Promise<boolean> {
    const stirred = this.#activity.stirred().then(() => true);
    await browser.scripting.executeScript({ target: { tabId: this.id }, func: () => history.back() });
    const moved = await Promise.race([stirred, sleep(TICK_MS)]);
    await this.settled();
    return moved === true && !this.#activity.failed;
  }

  /** Waits for a load that began before the tab was held. */
  async loaded(): Promise<void> {
    const { status } = await browser.tabs.get(this.id);
    if (status === 'loading') await this.settled();
  }

  settled(): Promise<void> {
    this.#activity.touch();
    return this.#activity.settled();
  }

  /** A new page is entered at once, so that a dialog which it opens on loading is heard of. */
  #onCommit(frameId: number): void {
    this.#frames.get(frameId)?.close();
    if (frameId === 0 && this.#read.length) this.#connect().catch(() => undefined);
  }

  #connect(): Promise<{ top: Frame; url: string }> {
    const entering = () => this.#enterAll();
    return (this.#connecting = this.#connecting?.then(entering, entering) ?? entering());
  }

  /** Enters each document that is not yet entered, parents before their children. */
  async #enterAll(): Promise<{ top: Frame; url: string }> {
    const all = await browser.webNavigation.getAllFrames({ tabId: this.id }).catch(() => null);
    if (!all) throw tabGone();
    const root = all.find(({ frameId }) => frameId === 0);
    if (!root || !/^https?:/.test(root.url)) throw forbidden();

    const events = {
      changed: () => this.#activity.touch(),
      adopted: () => this.#onAdoption(),
      dialog: (dialog: Dialog) => void (this.#dialogs.length < 10 && this.#dialogs.push(dialog)),
      did: ({ scan, ...deed }: Deed, { origin }: Frame) =>
        void this.#deeds?.push({ ...deed, page: pageOf({ scan, origin, children: new Map() }, root.url) }),
    };
    const enter = async ({ frameId, url }: (typeof all)[number], parent?: Frame): Promise<Frame> => {
      let frame = this.#frames.get(frameId);
      if (!frame || frame.closed.aborted || frame.parent !== parent) {
        frame?.close();
        frame = await openFrame(this.id, frameId, url, parent, events);
        this.#frames.set(frameId, frame);
        if (this.released.aborted) frame.close();
      }
      await Promise.allSettled(
        all.filter((child) => child.parentFrameId === frameId).map((child) => enter(child, frame)),
      );
      return frame;
    };
    const top = await enter(root).catch((error: unknown) =>
      Promise.reject(error instanceof Failure ? error : forbidden()),
    );
    return { top, url: root.url };
  }

  async #scan(frame: Frame, measure: boolean): Promise<ScanTree> {
    const scan = await within(frame.parent ? ANSWER_MS / 5 : ANSWER_MS, frame.remote.scan({ measure }), NO_ANSWER);
    // Only a hostile document would take another's id.
    if (
      [...this.#frames.values()].some(
        (other) => other !== frame && !other.closed.aborted && other.document === scan.document,
      )
    )
      throw forbidden();
    frame.document = scan.document;
    this.#read.push(frame);

    const nonces = scan.items.flatMap((item) => (item.kind === 'frame' ? [item.nonce] : []));
    const children = [...this.#frames.values()].filter((child) => child.parent === frame && !child.closed.aborted);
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
