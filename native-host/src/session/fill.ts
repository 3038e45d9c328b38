// Fill: the popup's button, the shortcut, the menu, the command and the agent's action all end here.
import type { ActionNamed } from '@standin/core/actions';
import { sleep } from '@standin/core/async';
import { foresee } from '@standin/core/fill/foresee';
import { holdsText, planFill, type Placement, type Plan, type Wish } from '@standin/core/fill/plan';
import { sectionsNamed, sectionsOf, type Section } from '@standin/core/fill/sections';
import type { Page } from '@standin/core/page';
import { fieldsOf, type Field } from '@standin/core/policy/fields';
import { isRefused, type Release } from '@standin/core/policy/release';
import { masked, type Masked } from '@standin/core/text';
import { isExpected, isOnSheet, type Want } from './consent.ts';
import type { Courier, Result } from './courier.ts';
import { bySite, Tally } from './tally.ts';
import { idOf, type Link } from './link.ts';
import { Refusal } from './refusal.ts';
import { sealOf } from './supply.ts';

/** A country, the address that it brings, and lists that depend on other lists. */
const MAX_ROUNDS = 4;
const MAX_TRIES = 2;
/** A page that empties a field sends no event, and most that do so are done by now. */
const READ_BACK_MS = 500;

/** Choosing one often rebuilds the rest of the form. */
const isCountryList = ({ field }: Placement) => field.type === 'country' && field.control.hints?.type !== 'text';

/** One use of Fill. */
export class Filling {
  readonly #tally: Tally;
  readonly #tries = new Map<string, number>();
  readonly #wish: Wish;
  #fields: Field[] = [];
  #enteredAt = 0;

  /** With `again`, what an earlier Fill entered may be replaced. */
  constructor(
    private readonly link: Link,
    private readonly courier: Courier,
    private readonly title: Masked,
    { section, profile }: ActionNamed<'fill'>,
    again: boolean,
  ) {
    const { masker, supply } = link.parts;
    const owner =
      profile &&
      masker.values.find(({ from, slug }) => from === 'profile' && slug.toLowerCase() === profile.toLowerCase())?.owner;
    if (profile && !owner) throw new Refusal(masked`Refused: there is no such profile.`);
    const choose = (sections: readonly Section[]) =>
      sectionsNamed(sections, section ?? '', (heading) => masker.mask(heading, 'null'));
    this.#tally = new Tally(link);
    this.#wish = {
      again,
      choose: section ? choose : undefined,
      poolFor: (field) => supply.poolFor(field, this.#fields, owner || undefined),
    };
  }

  async run(first: Page): Promise<Result> {
    const { consent, supply } = this.link.parts;
    const [fields, judge] = [fieldsOf(first), await consent.judge()];
    const wanted = this.#wish.choose?.(sectionsOf(first, fields)).flatMap((section) => section.fields) ?? fields;
    await supply.chooseFor(wanted.filter(({ control }) => control.entered || !holdsText(control)));
    const { placements, ...left } = this.#plan(first, fields);
    const visible = await this.#inSight(placements);
    // A foreign frame alone is no reason to ask, unless it is all that there is to fill.
    const expected = visible.filter(isExpected);
    if (!expected.length || expected.some((want) => isOnSheet(judge(want))))
      await consent.askFor([...visible, ...foresee(visible, this.#wish.poolFor)], judge);

    // The user may have taken so long that a one-time code has changed.
    const planned = new Set(visible.map(({ field }) => field));
    let pending = this.#plan(first, fields).placements.filter(({ field }) => planned.has(field));
    for (let round = 1; pending.length && round <= MAX_ROUNDS; round++) {
      const allowed = pending.filter((placement) => this.#admit(placement, judge));
      const countries = allowed.filter(
        (placement) => isCountryList(placement) && !this.#tries.has(idOf(placement.field.control)),
      );
      if (!allowed.length) break;
      if (await this.#enter(countries.length ? countries : allowed)) return this.#tally.result(left, true);
      const page = await this.link.read(false);
      const now = fieldsOf(page);
      this.#tally.forgetGone(now);
      pending = await this.#inSight(
        this.#plan(page, now).placements.filter((placement) => this.#isOpen(placement, planned)),
      );
    }
    return this.#tally.result(left, await this.#readBack());
  }

  #plan(page: Page, fields: Field[]): Plan {
    this.#fields = fields;
    return planFill(page, fields, this.#wish);
  }

  /** Hidden fields get nothing, and are not worth the user's attention. */
  async #inSight(placements: Placement[]): Promise<Placement[]> {
    const outcomes = await this.courier.inspect(
      'check',
      placements.map(({ field }) => field),
    );
    return placements.filter((_, i) => outcomes[i] === 'done');
  }

  #admit(placement: Placement, judge: (want: Want) => Release): boolean {
    const release = judge(placement);
    if (release !== 'allow') this.#tally.note(placement, isRefused(release) ? release : 'unapproved');
    return release === 'allow';
  }

  /** A widget can come back under another ref once it holds the entry. */
  #isOpen({ field: { control } }: Placement, planned: Set<Field>): boolean {
    const id = idOf(control);
    if (this.#tally.outcomeOf(id) === 'done' || (this.#tries.get(id) ?? 0) >= MAX_TRIES) return false;
    return !control.entered || [...planned].some((field) => idOf(field.control) === id);
  }

  /** True if the tab has gone to another page. */
  async #enter(placements: Placement[]): Promise<boolean> {
    const { supply } = this.link.parts;
    for (const [site, batch] of bySite(placements, ({ field }) => field.site)) {
      const released = batch.flatMap(({ values }) => values);
      await supply.keep(released, this.#fields);
      const orders = await Promise.all(
        batch.map(async (placement) => ({
          document: placement.field.control.document,
          command: await supply.commandFor(placement),
        })),
      );
      const { outcomes, navigated } = await this.courier.send(orders, { title: this.title, site, released });
      this.#enteredAt = Date.now();
      batch.forEach((placement, i) => {
        const id = idOf(placement.field.control);
        this.#tries.set(id, (this.#tries.get(id) ?? 0) + 1);
        this.#tally.note(placement, outcomes[i] ?? 'stale');
        if (outcomes[i] === 'done') this.link.written.set(id, sealOf(placement.values));
      });
      if (navigated) return true;
    }
    return false;
  }

  /** Enters once more what the page has emptied or rewritten, and reports it if that happens again. */
  async #readBack(): Promise<boolean> {
    const spoilt = async () => {
      const filled = this.#tally.filled();
      if (filled.length) await this.link.call(() => sleep(this.#enteredAt + READ_BACK_MS - Date.now()));
      const outcomes = await this.courier.inspect(
        'verify',
        filled.map(({ field }) => field),
      );
      return filled.filter((_, i) => outcomes[i] === 'rejected');
    };
    const once = await spoilt();
    if (!once.length) return false;
    if (await this.#enter(once)) return true;
    for (const placement of await spoilt()) this.#tally.note(placement, 'spoilt');
    return false;
  }
}
