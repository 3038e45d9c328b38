import { unlessAborted } from '@standin/core/async';
import { createGate, type Gate } from '@standin/core/mask/gate';
import type { Masker } from '@standin/core/mask/masker';
import type { Control, Page } from '@standin/core/page';
import type { addonApi } from '@standin/core/protocol/addon';
import type { Remote } from '@standin/core/protocol/rpc';
import type { Site } from '@standin/core/protocol/task';
import { braced, joinMasked, masked, type Masked, type Raw } from '@standin/core/text';
import { oneLine } from '@standin/core/view/lines';
import type { Journal } from '../store/journal.ts';
import type { Ledger } from '../store/ledger.ts';
import type { Consent } from './consent.ts';
import type { Supply } from './supply.ts';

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
  signal: AbortSignal;
}

/** Names one element of one document. */
export const idOf = ({ document, ref }: Control): string => `${document}/${ref}`;

/** What the seeing and the acting half of a Session share: the way to the add-on, and the gate on the way out. */
export class Link {
  /** What the caller last put into each field, as it wrote it. */
  readonly written = new Map<string, Masked>();
  #gate: Gate = createGate([]);
  #watched = 0;

  constructor(readonly parts: SessionParts) {}

  /** Nothing starts after Stop, and nothing is waited for. */
  async call<T>(start: () => Promise<T>): Promise<T> {
    this.parts.signal.throwIfAborted();
    return unlessAborted(start(), this.parts.signal);
  }

  read(picture: boolean): Promise<Page> {
    return this.call(() => this.parts.addon.read({ tab: this.parts.tab, picture }));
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
