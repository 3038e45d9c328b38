import { unlessAborted } from '@standin/core/async';
import { createGate, type Gate } from '@standin/core/mask/gate';
import type { Masker } from '@standin/core/mask/masker';
import type { Control, Page } from '@standin/core/page';
import type { addonApi } from '@standin/core/protocol/addon';
import type { Remote } from '@standin/core/protocol/rpc';
import { braced, joinMasked, masked, type Masked, type Raw } from '@standin/core/text';
import type { Journal } from '../store/journal.ts';
import type { Consent } from './consent.ts';

export type Addon = Remote<typeof addonApi>;

export interface SessionParts {
  addon: Addon;
  tab: number;
  masker: Masker;
  consent: Consent;
  journal: Journal;
  /** What the user asked for, in their own words. */
  task: Raw;
  signal: AbortSignal;
}

/** Names one element of one document. */
export const idOf = ({ document, ref }: Control): string => `${document}/${ref}`;

/** What the seeing and the acting half of a Session share: the way to the add-on, and the gate on the way out. */
export class Link {
  readonly #gate: Gate;

  constructor(readonly parts: SessionParts) {
    this.#gate = createGate(parts.masker.values);
  }

  /** Nothing starts after Stop, and nothing is waited for. */
  async call<T>(start: () => Promise<T>): Promise<T> {
    this.parts.signal.throwIfAborted();
    return unlessAborted(start(), this.parts.signal);
  }

  read(picture: boolean): Promise<Page> {
    return this.call(() => this.parts.addon.read({ tab: this.parts.tab, picture }));
  }

  async guard(outgoing: Masked): Promise<Masked> {
    const { text, faults } = this.#gate(outgoing);
    if (faults.length)
      await this.parts.journal({
        kind: 'fault',
        text: masked`The gate masked ${joinMasked(faults.map(braced), ', ')}.`,
      });
    return text;
  }
}
