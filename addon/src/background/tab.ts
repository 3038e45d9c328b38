import { sleep, within } from '@standin/core/async';
import { isFailure } from '@standin/core/failure';
import type { Page } from '@standin/core/page';
import type { Answers, Deed, Dialog, Order, Outcome } from '@standin/core/protocol/content';
import browser from 'webextension-polyfill';
import { Activity } from './activity.ts';
import { pageOf } from './compose.ts';
import { Documents } from './documents.ts';
import { NO_ANSWER, type Frame } from './frame.ts';
import { perform } from './perform.ts';

const TICK_MS = 2000;
/** An animation ends only with the frame after its time is up. */
const FRAME_MS = 35;
const WITNESS_MS = 200;
const MAX_DIALOGS = 10;

type PlacedDeed = Omit<Deed, 'scan'> & { page: Page };

/** A tab for as long as a task holds it: acting in it, and waiting for it. */
export class Tab {
  readonly documents: Documents;
  readonly #activity: Activity;
  readonly #dialogs: Dialog[] = [];
  /** Kept only while they are asked for. */
  #deeds: PlacedDeed[] | undefined;
  #actedIn: Frame | undefined;
  #loadsSeen = -1;

  constructor(
    readonly id: number,
    released: AbortSignal,
  ) {
    this.#activity = new Activity(id, (frameId) => this.documents.replaced(frameId), released);
    const events = {
      changed: () => this.#activity.touch(),
      dialog: (dialog: Dialog) => void (this.#dialogs.length < MAX_DIALOGS && this.#dialogs.push(dialog)),
      did: ({ scan, ...deed }: Deed, { origin }: Frame) =>
        void this.#deeds?.push({ ...deed, page: pageOf({ scan, origin, children: new Map() }, this.documents.url) }),
    };
    this.documents = new Documents(id, events, released);
  }

  /** With `measure`, the page also says where its words are on screen. */
  async read(measure: boolean): Promise<Page> {
    for (let attempt = 1; ; attempt++) {
      const loads = this.#activity.loads;
      try {
        return await this.documents.read(measure);
      } catch (error) {
        // The page may have gone to another address while it was being read.
        if (attempt === 3 || !(isFailure(error, 'disconnected') || loads !== this.#activity.loads)) throw error;
        await this.settled();
      }
    }
  }

  async act(
    orders: Order[],
    answers: Answers,
  ): Promise<{ outcomes: Outcome[]; dialogs: Dialog[]; navigated: boolean }> {
    const { open } = this.documents;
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
    const acted = this.#actedIn?.closed.aborted === false ? this.#actedIn : undefined;
    // A page that has just loaded may be sliding a banner in.
    const isNew = this.#loadsSeen !== this.#activity.loads;
    const frame = acted ?? (isNew ? await this.documents.enter().catch(() => undefined) : undefined);
    [this.#actedIn, this.#loadsSeen] = [undefined, this.#activity.loads];
    // One transition often leads to another, as a dialog follows its backdrop.
    for (let round = 1, left = 1; frame && left > 0 && round <= 2; round++) {
      left = await within(TICK_MS, frame.remote.tick(), NO_ANSWER).catch(() => 0);
      if (!acted && !left) break;
      if (left) await sleep(left + FRAME_MS);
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
    await this.documents.enter().catch(() => undefined);
    for (const { remote } of this.documents.open) remote.witness().catch(() => undefined);
    await Promise.race([this.#activity.stirred(), sleep(WITNESS_MS)]);
    return this.#deeds.splice(0);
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
}
