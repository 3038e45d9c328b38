import { shownToken } from '@standin/core/mask/vault-values';
import type { Command, Order, Outcome } from '@standin/core/protocol/content';
import type { Site } from '@standin/core/protocol/task';
import type { Field } from '@standin/core/policy/fields';
import { joinMasked, type Masked } from '@standin/core/text';

import type { Value } from './consent.ts';
import type { Link } from './link.ts';
import { OUTCOMES } from './wording.ts';

export interface Result {
  ok: boolean;
  text: Masked;
  /** The tab shows another document, so every index is stale. */
  navigated: boolean;
  /** For Fill and Undo: how it went with each field. */
  parts?: { title: Masked; ok: boolean; text: Masked }[];
}

export interface Errand {
  title: Masked;
  site: Site;
  /** The values that the site gets by it. */
  released?: readonly Value[];
  /** Whether a `confirm()` that it sets off is accepted. */
  approved?: boolean;
  /** The answer to a `prompt()`. */
  reply?: string;
}

/** Takes what the policy has allowed to the page, writing it down first. */
export class Courier {
  /** What this task's ledger says already. */
  readonly #entered = new Set<string>();

  constructor(private readonly link: Link) {}

  /** `declined` is the question of a `confirm()` that was cancelled. */
  send(orders: Order[], errand: Errand): Promise<Result & { outcomes: Outcome[]; declined?: string }> {
    const { addon, tab } = this.link.parts;
    return this.journalled(errand, async () => {
      const { outcomes, dialogs, navigated } = await this.link.call(() =>
        addon.act({ tab, orders, answers: { accept: Boolean(errand.approved), reply: errand.reply } }),
      );
      const worst = outcomes.find((outcome) => outcome !== 'done') ?? 'done';
      return {
        ok: worst === 'done',
        text: joinMasked([OUTCOMES[worst], await this.link.report(dialogs, errand.site.frame)], ' '),
        navigated,
        outcomes,
        declined: dialogs.find(({ kind, accepted }) => kind === 'confirm' && !accepted)?.message,
      };
    });
  }

  /** Asks about each field, and changes none. */
  async inspect(action: Extract<Command['action'], 'check' | 'verify'>, fields: readonly Field[]): Promise<Outcome[]> {
    if (!fields.length) return [];
    const { addon, tab } = this.link.parts;
    const orders = fields.map(({ control: { document, ref } }) => ({ document, command: { action, ref } }));
    return (await this.link.call(() => addon.act({ tab, orders, answers: { accept: false } }))).outcomes;
  }

  async journalled<R extends Result>({ title, site, released = [] }: Errand, run: () => Promise<R>): Promise<R> {
    const { signal, journal } = this.link.parts;
    signal.throwIfAborted();
    await Promise.all([
      journal({ kind: 'intent', text: title, site, released: [...new Set(released.map(shownToken))] }),
      this.#enterInLedger(site, released),
    ]);
    const result = await run();
    await journal({ kind: 'result', text: result.text, ok: result.ok });
    return result;
  }

  async #enterInLedger(site: Site, values: readonly Value[]): Promise<void> {
    const { ledger, masker, task } = this.link.parts;
    const lines = values.flatMap((value) => {
      const entry = JSON.stringify([site, value.token]);
      if (this.#entered.has(entry)) return [];
      this.#entered.add(entry);
      const what =
        'from' in value
          ? { owner: value.owner, key: value.key, label: value.label }
          : { key: value.kind, label: `Not from the vault: ${value.kind}` };
      return [{ time: new Date().toISOString(), site, token: shownToken(value), ...what }];
    });
    if (!lines.length) return;
    const about = masker.maskTask(task);
    await ledger(lines.map((line) => ({ ...line, task: about })));
  }
}
