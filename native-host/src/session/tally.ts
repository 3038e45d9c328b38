import type { Placement, Plan } from '@standin/core/fill/plan';
import type { Field } from '@standin/core/policy/fields';
import { isSameSite } from '@standin/core/policy/release';
import type { Site } from '@standin/core/protocol/task';
import { braced, joinMasked, masked, type Masked } from '@standin/core/text';
import type { Result } from './courier.ts';
import { idOf, type Link } from './link.ts';
import { sealOf } from './supply.ts';
import { countOf, OUTCOMES } from './wording.ts';

type Verdict = keyof typeof OUTCOMES;

/** The journal and the ledger take one site at a time. */
export function bySite<T>(items: readonly T[], siteOf: (item: T) => Site): [Site, T[]][] {
  const sites = items.map(siteOf).filter((site, i, all) => all.findIndex((other) => isSameSite(site, other)) === i);
  return sites.map((site) => [site, items.filter((item) => isSameSite(siteOf(item), site))]);
}

/** How each field has fared in one use of Fill, and the same in words. */
export class Tally {
  readonly #lines = new Map<string, { placement: Placement; verdict: Verdict }>();

  constructor(private readonly link: Link) {}

  note(placement: Placement, verdict: Verdict): void {
    this.#lines.set(idOf(placement.field.control), { placement, verdict });
  }

  outcomeOf = (id: string): Verdict | undefined => this.#lines.get(id)?.verdict;

  filled = (): Placement[] =>
    [...this.#lines.values()].filter(({ verdict }) => verdict === 'done').map(({ placement }) => placement);

  /** Drops the fields that a rebuilt form no longer has, unless what they held has been carried over. */
  forgetGone(fields: readonly Field[]): void {
    const present = new Set(fields.map(({ control }) => idOf(control)));
    for (const [id, { placement, verdict }] of this.#lines) {
      const heir = fields.find(({ type, control }) => type === placement.field.type && !this.#lines.has(idOf(control)));
      const isCarriedOver = verdict === 'done' && (!heir || heir.control.value || heir.control.sealed);
      if (!present.has(id) && !isCarriedOver) this.#lines.delete(id);
    }
  }

  async result({ kept, wanting }: Omit<Plan, 'placements'>, navigated: boolean): Promise<Result> {
    const lines = [...this.#lines.values()];
    const parts = await Promise.all([
      ...lines.map(({ placement: { field, values }, verdict }) =>
        this.#part(field, verdict === 'done' ? sealOf(values) : undefined, OUTCOMES[verdict]),
      ),
      ...wanting.map(({ field, key }) =>
        this.#part(field, undefined, masked`The vault has no ${braced(key)}. Add it on the options page.`),
      ),
    ]);
    const filled = parts.filter(({ ok }) => ok).length;
    const summary = joinMasked(
      [
        filled || parts.length
          ? masked`Filled ${countOf(filled)}.`
          : masked`There is nothing here to fill from the vault.`,
        kept.length > 0 && masked`Left ${countOf(kept.length)} already filled.`,
      ],
      ' ',
    );
    const failed = lines.some(({ verdict }) => verdict !== 'done' && verdict !== 'unapproved');
    return { ok: !failed && (filled > 0 || (kept.length > 0 && !parts.length)), text: summary, navigated, parts };
  }

  async #part({ control, site }: Field, entered: Masked | undefined, text: Masked) {
    const name = await this.link.nameOf(control, site);
    return { title: entered ? masked`${name}: ${entered}` : name, ok: Boolean(entered), text };
  }
}
