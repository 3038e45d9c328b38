import { unlessAborted } from '@standin/core/async';
import { createGate, type Gate } from '@standin/core/mask/gate';
import type { Masker } from '@standin/core/mask/masker';
import { maskPage, type MaskedPage } from '@standin/core/mask/page';
import type { Control, Page } from '@standin/core/page';
import type { addonApi } from '@standin/core/protocol/addon';
import type { Dialog } from '@standin/core/protocol/content';
import type { Remote } from '@standin/core/protocol/rpc';
import type { Site } from '@standin/core/protocol/task';
import { braced, joinMasked, literal, masked, type Masked, type Raw } from '@standin/core/text';
import { oneLine } from '@standin/core/view/lines';
import type { Journal } from '../store/journal.ts';
import type { Ledger } from '../store/ledger.ts';
import type { Consent } from './consent.ts';
import type { Supply } from './supply.ts';
import { Travel } from './travel.ts';

export type Addon = Remote<typeof addonApi>;

export interface SessionParts {
  addon: Addon;
  tab: number;
  masker: Masker;
  consent: Consent;
  supply: Supply;
  journal: Journal;
  ledger: Ledger;
  /** What the user asked for, in their own words. */
  task: Raw;
  /** More of their words, such as a recipe. */
  words?: Raw;
  signal: AbortSignal;
}

/** Names one element of one document. */
export const idOf = ({ document, ref }: Control): string => `${document}/${ref}`;

/** What the seeing and the acting half of a Session share: the way to the add-on, and the gate on the way out. */
export class Link {
  /** What the caller last put into each field, as it wrote it. */
  readonly written = new Map<string, Masked>();
  /** All that the user has said: the task, and their answers since. */
  words: Raw;
  readonly travel: Travel;
  #gate: Gate = createGate([]);
  #watched = 0;
  #last: Page | undefined;

  constructor(readonly parts: SessionParts) {
    this.words = `${parts.task}\n${parts.words ?? ''}` as Raw;
    this.travel = new Travel(parts.consent, () => this.words);
  }

  /** Nothing starts after Stop, and nothing is waited for. */
  async call<T>(start: () => Promise<T>): Promise<T> {
    this.parts.signal.throwIfAborted();
    return unlessAborted(start(), this.parts.signal);
  }

  /** A redirect or a script can lead anywhere, so each reading checks where the tab now is. */
  async read(picture: boolean): Promise<Page> {
    this.#last = undefined;
    const page = await this.call(() => this.parts.addon.read({ tab: this.parts.tab, picture }));
    await this.travel.arrive(new URL(page.url).origin);
    return (this.#last = page);
  }

  /** The page for the policy to judge. It is read again only if its markup or its fields have changed. */
  async current(): Promise<Page> {
    const last = this.#last;
    return last && (await this.call(() => this.parts.addon.isAsRead({ tab: this.parts.tab })))
      ? last
      : this.read(false);
  }

  mask(page: Page): MaskedPage {
    return maskPage(page, this.parts.masker, (control) => this.written.get(idOf(control)));
  }

  /** What to say of the dialogs that were answered unseen. */
  report(dialogs: readonly Dialog[], home: string): Promise<Masked> {
    const said = dialogs.map(({ kind, message, accepted }) => {
      if (kind === 'popup') return masked`The page tried to open a window, which only the user can do.`;
      const answer = kind === 'alert' ? masked`` : accepted ? masked` It was accepted.` : masked` It was cancelled.`;
      return masked`The page showed a dialog (${literal(kind)}): "${oneLine(this.parts.masker.mask(message, home), 300)}".${answer}`;
    });
    return this.guard(joinMasked(said, ' '));
  }

  /** What to call a field in a result. */
  nameOf({ name }: Control, site: Site): Promise<Masked> {
    return this.guard(
      oneLine(this.parts.masker.mask(name.text, site.frame, { field: true }), 60) || masked`A field with no name`,
    );
  }

  async guard(outgoing: Masked): Promise<Masked> {
    const { values } = this.parts.masker;
    // The masker learns of a password that is made during the task.
    if (values.length !== this.#watched) [this.#gate, this.#watched] = [createGate(values), values.length];
    const { text, faults } = this.#gate(outgoing);
    if (faults.length)
      await this.parts.journal({
        kind: 'fault',
        text: masked`The gate masked ${joinMasked(faults.map(braced), ', ')}.`,
      });
    return text;
  }
}
