import type { PageAction } from '@standin/core/actions';
import { unlessAborted } from '@standin/core/async';
import { isFailure } from '@standin/core/failure';
import type { FieldType } from '@standin/core/fields/types';
import { holdsText } from '@standin/core/fill/plan';
import { sectionsOf } from '@standin/core/fill/sections';
import type { Box } from '@standin/core/geometry';
import type { MaskedControl, MaskedPage } from '@standin/core/mask/page';
import { takesText, type Control, type Page } from '@standin/core/page';
import { fieldsOf, type Field } from '@standin/core/policy/fields';
import { joinMasked, literal, masked, type Masked } from '@standin/core/text';
import type { Priorities } from '@standin/core/view/choose';
import { oneLine } from '@standin/core/view/lines';
import { renderParts, renderView, type View } from '@standin/core/view/view';
import { Courier, type Result } from './courier.ts';
import { Hands } from './hands.ts';
import { idOf, Link, type SessionParts } from './link.ts';
import { Refusal } from './refusal.ts';
import { undo } from './undo.ts';
import { actionOf } from './witness.ts';
import { titleOf } from './wording.ts';

export interface Picture {
  /** Redacted, in base64. */
  jpeg: string;
  /** What is written on its boxes. */
  labels: string[];
}

export interface Sight extends View {
  /** The task, masked with all that is known by now. */
  task: Masked;
  picture?: Picture;
  /** The sections in which Fill has something to do. One with no name is `''`. */
  sections: Masked[];
  /** The page is mostly pictures, so that its text says little. */
  pictorial: boolean;
  /** What the page has said in dialogs since the last action. */
  events: Masked;
}

/** The only way to a tab. Whatever it returns is masked, and whatever it does has passed the policy and the journal. */
export class Session {
  readonly #courier: Courier;
  readonly #hands: Hands;
  /** An index is given once, and never to another element. */
  readonly #indexes = new Map<string, number>();
  #shown = new Map<number, MaskedControl>();
  /** What was last searched for in this document, which later views keep. */
  #sought: string | undefined;

  private constructor(private readonly link: Link) {
    this.#courier = new Courier(link);
    this.#hands = new Hands(link, this.#courier, (index) => this.#shown.get(index)?.raw);
  }

  /** Holds the tab while `work` runs. */
  static async during<T>(parts: SessionParts, work: (session: Session) => Promise<T>): Promise<T> {
    const { addon, tab, signal } = parts;
    const holding = addon.hold({ tab });
    try {
      await unlessAborted(holding, signal);
      return await work(new Session(new Link(parts)));
    } finally {
      holding.then(() => addon.release({ tab })).catch(() => undefined);
    }
  }

  /** A view of at most `budget` tokens. With `interactive` false it is for reading, and has no indexes. */
  async see({
    budget,
    interactive,
    picture,
  }: {
    budget: number;
    interactive: boolean;
    picture: boolean;
  }): Promise<Sight> {
    const { addon, tab } = this.link.parts;
    const dialogs = await this.link.call(() => addon.catchUp({ tab }));
    // A page that cannot be photographed safely can still be read.
    const page = await this.link.read(picture).catch((error: unknown) => {
      if (picture && (isFailure(error, 'page_unavailable') || isFailure(error, 'timeout')))
        return this.link.read(false);
      throw error;
    });
    const { safe, task } = await this.#mask(page);
    const view = await this.#render(safe, { budget, focus: task }, interactive);
    const noPicture = picture && !page.pixels && masked`No picture could be taken safely, as the page keeps moving.`;
    return {
      ...view,
      task,
      events: await this.link.report(dialogs, this.link.travel.here),
      text: joinMasked([view.text, noPicture], '\n'),
      sections: interactive ? await this.#openSections(page) : [],
      picture: page.pixels && {
        jpeg: await this.link.call(() => addon.paint({ tab, covers: safe.covers })),
        labels: safe.covers.map(({ label }) => label),
      },
      pictorial: isPictorial(page),
    };
  }

  /** All of the page for reading, in parts of at most `budget` tokens. */
  async readWhole(budget: number): Promise<Masked[]> {
    const { safe } = await this.#mask(await this.link.read(false));
    return Promise.all(renderParts(safe, budget).map((part) => this.link.guard(part)));
  }

  /** Where the page's fields are, and what each is taken for. */
  async fields(): Promise<{ box: Box; type: FieldType }[]> {
    return fieldsOf(await this.link.read(false)).map(({ control: { box }, type }) => ({ box, type }));
  }

  /** The control of the latest view that an action names. */
  targetOf = (action: PageAction): MaskedControl | undefined =>
    'target' in action ? this.#shown.get(action.target ?? 0) : undefined;

  titleOf = (action: PageAction): Masked => titleOf(action, (index) => this.#shown.get(index));

  /** A refusal is a result, and the caller may go on. Throws if the user says no or the task is stopped. */
  async act(action: PageAction): Promise<Result> {
    const title = this.titleOf(action);
    try {
      const result = await this.#hands.act(action, title);
      if (action.action === 'find' || action.action === 'wait_for') this.#sought = action.text;
      else if (result.navigated) this.#sought = undefined;
      return result;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await this.link.parts.journal({ kind: 'refusal', text: masked`${title}. ${error.reason}` });
      return { ok: false, text: error.reason, navigated: false };
    }
  }

  /** Waits for the page to change, for at most `ms`. */
  watch = (ms: number): Promise<void> =>
    this.link.call(() => this.link.parts.addon.watch({ tab: this.link.parts.tab, ms }));

  /** Leaves the tab to the user until they say that they are done, and reports each thing that they do in it. */
  async witness(report: (action: PageAction, view: View) => void): Promise<void> {
    const { addon, tab, consent } = this.link.parts;
    const { here } = this.link.travel;
    const text = 'Do the task by hand. Standin notes each step, with tokens in the place of your details.';
    const collect = async () => {
      for (const { page, ...deed } of await this.link.call(() => addon.witness({ tab }))) {
        const view = await this.#render(this.link.mask(page), { budget: Infinity, focus: '' }, true);
        const [index, control] = [...view.controls].find(([, { raw }]) => raw.ref === deed.ref) ?? [];
        const action = index && control && actionOf(deed, index, control, page);
        if (action) report(action, view);
      }
    };
    await collect();
    const done = consent.require({ kind: 'hand_off', site: { top: here, frame: here }, text });
    const turn = { over: false };
    const end = () => (turn.over = true);
    done.then(end, end);
    while (!turn.over) await collect();
    await Promise.all([done, collect()]);
    this.link.travel.yield();
  }

  undoFill = (): Promise<Result> => undo(this.link, this.#courier);

  async #render(page: MaskedPage, priorities: Priorities, interactive: boolean): Promise<View> {
    const indexOf = interactive ? (control: Control) => this.#indexOf(control) : undefined;
    const view = renderView(page, { ...priorities, sought: this.#sought, indexOf });
    for (const control of view.controls.values()) {
      control.name = await this.link.guard(control.name);
      control.row &&= await this.link.guard(control.row);
      control.options &&= await Promise.all(control.options.map((option) => this.link.guard(option)));
    }
    if (interactive) this.#shown = view.controls;
    return { ...view, text: await this.link.guard(view.text), address: await this.link.guard(view.address) };
  }

  async #mask(page: Page): Promise<{ safe: MaskedPage; task: Masked }> {
    const { masker, task } = this.link.parts;
    // Each masking teaches the other: a name that is found in one is then known in both.
    masker.maskTask(task);
    const safe = this.link.mask(page);
    return { safe, task: await this.link.guard(masker.maskTask(task)) };
  }

  async #openSections(page: Page): Promise<Masked[]> {
    const { masker } = this.link.parts;
    const isOpen = ({ type, control }: Field) =>
      type !== 'none' && !control.sealed && !(takesText(control) && holdsText(control));
    const names = sectionsOf(page, fieldsOf(page))
      .filter(({ fields }) => fields.some(isOpen))
      .map(({ purpose, heading }) =>
        purpose ? literal(purpose) : oneLine(masker.mask(heading, new URL(page.url).origin), 200),
      );
    return masker.values.length ? Promise.all([...new Set(names)].map((name) => this.link.guard(name))) : [];
  }

  #indexOf(control: Control): number {
    const index = this.#indexes.get(idOf(control)) ?? this.#indexes.size + 1;
    this.#indexes.set(idOf(control), index);
    return index;
  }
}

function isPictorial({ items, viewport }: Page): boolean {
  const onScreen = items.filter(({ box }) => box.y < viewport.height && box.y + box.height > 0);
  const area = onScreen.reduce((sum, { kind, box }) => sum + (kind === 'picture' ? box.width * box.height : 0), 0);
  const words = onScreen.reduce((sum, item) => sum + (item.kind === 'control' ? item.name : item).text.length, 0);
  return words < 200 && area > 0.15 * viewport.width * viewport.height;
}
