import type { PageAction } from '@standin/core/actions';
import { unlessAborted } from '@standin/core/async';
import { isFailure } from '@standin/core/failure';
import { createGate, type Gate } from '@standin/core/mask/gate';
import type { Masker } from '@standin/core/mask/masker';
import { maskPage, type MaskedControl } from '@standin/core/mask/page';
import { controlsOf, formOf, takesText, type Control, type Page } from '@standin/core/page';
import { consequenceOf, consequenceOfPath } from '@standin/core/policy/consequence';
import { resolvePath } from '@standin/core/policy/path';
import type { addonApi } from '@standin/core/protocol/addon';
import type { Command } from '@standin/core/protocol/content';
import type { Remote } from '@standin/core/protocol/rpc';
import type { Site } from '@standin/core/protocol/task';
import { braced, joinMasked, literal, masked, reveal, type Masked, type Raw } from '@standin/core/text';
import { oneLine } from '@standin/core/view/lines';
import { renderView, type View } from '@standin/core/view/view';
import type { Journal } from '../store/journal.ts';
import type { Consent, Destination } from './consent.ts';
import { guardContent, planChoice, planTyping, Refusal, refuseSealed, type Entry } from './entry.ts';
import { OUTCOMES, titleOf } from './wording.ts';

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

export interface Sight extends View {
  /** The task, masked with all that is known by now. */
  task: Masked;
  /** A redacted JPEG in base64. */
  picture?: string;
  /** The page is mostly pictures, so that its text says little. */
  pictorial: boolean;
}

export interface Result {
  ok: boolean;
  text: Masked;
  /** The tab shows another document, so every index is stale. */
  navigated: boolean;
}

const keyOf = ({ document, ref }: Control) => `${document}/${ref}`;

/** The only way to a tab. Whatever it returns is masked, and whatever it does has passed the policy and the journal. */
export class Session {
  readonly #gate: Gate;
  /** An index is given once, and never to another element. */
  readonly #indexes = new Map<string, number>();
  readonly #written = new Map<string, Masked>();
  #shown = new Map<number, MaskedControl>();

  private constructor(private readonly parts: SessionParts) {
    this.#gate = createGate(parts.masker.values);
  }

  /** Holds the tab while `work` runs. */
  static async during<T>(parts: SessionParts, work: (session: Session) => Promise<T>): Promise<T> {
    const { addon, tab, signal } = parts;
    const holding = addon.hold({ tab });
    try {
      await unlessAborted(holding, signal);
      return await work(new Session(parts));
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
    const { addon, tab, masker } = this.parts;
    await this.#call(() => addon.catchUp({ tab }));
    // A page that cannot be photographed safely can still be read.
    const page = await this.#read(picture).catch((error: unknown) => {
      if (picture && (isFailure(error, 'page_unavailable') || isFailure(error, 'timeout'))) return this.#read(false);
      throw error;
    });
    // Each masking teaches the other: a name that is found in one is then known in both.
    masker.maskTask(this.parts.task);
    const safe = maskPage(page, masker, (control) => this.#written.get(keyOf(control)));
    const task = await this.#guard(masker.maskTask(this.parts.task));

    const view = renderView(safe, {
      budget,
      focus: task,
      indexOf: interactive ? (control) => this.#indexOf(control) : undefined,
    });
    for (const control of view.controls.values()) {
      control.name = await this.#guard(control.name);
      control.options &&= await Promise.all(control.options.map((option) => this.#guard(option)));
    }
    this.#shown = view.controls;
    const noPicture = picture && !page.pixels && masked`No picture could be taken safely, as the page keeps moving.`;
    return {
      task,
      text: await this.#guard(joinMasked([view.text, noPicture], '\n')),
      controls: view.controls,
      picture: page.pixels && (await this.#call(() => addon.paint({ tab, covers: safe.covers }))),
      pictorial: isPictorial(page),
    };
  }

  titleOf = (action: PageAction): Masked =>
    titleOf(
      action,
      'target' in action && action.target
        ? (this.#shown.get(action.target)?.name ?? masked`[${action.target}]`)
        : undefined,
    );

  /** A refusal is a result, and the caller may go on. Throws if the user says no or the task is stopped. */
  async act(action: PageAction): Promise<Result> {
    const title = this.titleOf(action);
    try {
      return await this.#act(action, title);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await this.parts.journal({ kind: 'refusal', text: masked`${title}. ${error.reason}` });
      return { ok: false, text: error.reason, navigated: false };
    }
  }

  async #act(action: PageAction, title: Masked): Promise<Result> {
    const { addon, tab, masker, consent, task } = this.parts;
    if (action.action === 'wait') {
      await this.#call(() => new Promise((resolve) => setTimeout(resolve, action.ms).unref()));
      return { ok: true, text: OUTCOMES.done, navigated: false };
    }

    // The policy judges the page as it is now, which may not be as the caller saw it.
    const page = await this.#read(false);
    const { origin } = new URL(page.url);
    const top = { top: origin, frame: origin };
    if (action.action === 'navigate') {
      const url = resolvePath(action.path, page.url);
      if (!url) throw new Refusal(masked`Refused: give a path on this site, such as /basket.`);
      if (/\{\{|%7b%7b/i.test(action.path)) throw new Refusal(masked`Refused: a token never goes into an address.`);
      const reason = consequenceOfPath(action.path);
      if (reason) await consent.require({ kind: 'consequence', site: top, action: title, reason });
      return this.#journalled(title, top, [], async () => {
        const ok = await this.#call(() => addon.navigate({ tab, url }));
        return { ok, text: ok ? OUTCOMES.done : masked`That address could not be loaded.`, navigated: true };
      });
    }

    const control = this.#targetOf(action, page);
    if (!control) {
      if (action.action === 'scroll') return this.#send({ action: 'scroll', direction: action.direction }, title, top);
      // Sent to the page at large, these could set off a shortcut that no approval has covered.
      if (action.action !== 'press_key' || /Enter|Space|Backspace/.test(action.key))
        throw new Refusal(masked`Refused: name the control to press that key in.`);
      return this.#send({ action: 'press_key', key: action.key }, title, top);
    }

    const { ref, document } = control;
    const site = { top: origin, frame: page.origins[document] ?? 'null' };
    const destination: Destination = { control, site, form: formOf(page, control) };
    const context = { ...destination, masker, consent, task, own: this.#isOwn(control) };
    switch (action.action) {
      case 'type':
        return this.#enter(await planTyping(action, context), title, destination);
      case 'select':
        return this.#enter(await planChoice(action, context), title, destination);
      case 'scroll':
        return this.#send({ action: 'scroll', direction: action.direction, ref }, title, site, { document });
      case 'hover':
        return this.#send({ action: 'hover', ref }, title, site, { document });
      case 'click':
        return this.#activate({ action: 'click', ref }, title, destination, action.confirm);
      case 'press_key':
        if (takesText(control) && (action.key === 'Backspace' || action.key === 'Space')) {
          refuseSealed(control);
          await guardContent('', context);
        }
        return this.#activate({ action: 'press_key', key: action.key, ref }, title, destination);
    }
  }

  /** The control that an action names, as it is now. A key with no target goes to the control that has the focus. */
  #targetOf(action: Exclude<PageAction, { action: 'wait' | 'navigate' }>, page: Page): Control | undefined {
    if (action.target === undefined)
      return action.action === 'press_key' ? controlsOf(page).findLast(({ focused }) => focused) : undefined;
    const shown = this.#shown.get(action.target);
    const control = shown && controlsOf(page).find((candidate) => keyOf(candidate) === keyOf(shown.raw));
    if (!control) throw new Refusal(OUTCOMES.stale);
    return control;
  }

  async #enter({ command, written, released }: Entry, title: Masked, { control, site }: Destination): Promise<Result> {
    const result = await this.#send(command, title, site, { document: control.document, released });
    const appended = command.action === 'type' && !command.clearFirst && control.value;
    // A field that was given part of a value is ours too, so that the caller may try again.
    if (!appended && (result.ok || result.text.startsWith(OUTCOMES.rejected)))
      this.#written.set(keyOf(control), written);
    return result;
  }

  /** A click or a key press, which may have consequences. */
  async #activate(
    command: Command,
    title: Masked,
    { control, form, site }: Destination,
    callerAsks = false,
  ): Promise<Result> {
    const { consent, masker } = this.parts;
    const action = reveal(
      title,
      Object.fromEntries(Object.entries(masker.legend(title)).map(([token, { value }]) => [token, value])),
    );
    const reason =
      consequenceOf(command.action === 'press_key' ? command.key : 'click', control, form) ??
      (callerAsks ? 'The model thinks that it matters.' : undefined);
    if (reason) await consent.require({ kind: 'consequence', site, action, reason });

    const result = await this.#send(command, title, site, { document: control.document, approved: Boolean(reason) });
    if (result.declined === undefined) return result;
    // The page's question was answered "Cancel", so nothing has happened yet. With approval it is asked again.
    await consent.require({
      kind: 'consequence',
      site,
      action,
      reason: `The page asks: "${result.declined.slice(0, 300)}"`,
    });
    return this.#send(command, title, site, { document: control.document, approved: true });
  }

  #send(
    command: Command,
    title: Masked,
    site: Site,
    { document, released = [], approved = false }: { document?: string; released?: string[]; approved?: boolean } = {},
  ) {
    const { addon, tab, masker } = this.parts;
    return this.#journalled(title, site, released, async () => {
      const { outcome, dialogs, navigated } = await this.#call(() =>
        addon.act({ tab, document, command, acceptConfirm: approved }),
      );
      const said = dialogs.map(({ kind, message, accepted }) => {
        const answer = kind === 'alert' ? masked`` : accepted ? masked` It was accepted.` : masked` It was cancelled.`;
        return masked`The page showed a dialog (${literal(kind)}): "${oneLine(masker.mask(message, site.frame), 300)}".${answer}`;
      });
      const declined = dialogs.find(({ kind, accepted }) => kind === 'confirm' && !accepted)?.message;
      return {
        ok: outcome === 'done',
        text: await this.#guard(joinMasked([OUTCOMES[outcome], ...said], ' ')),
        navigated,
        declined,
      };
    });
  }

  async #journalled<R extends Result>(text: Masked, site: Site, released: string[], run: () => Promise<R>): Promise<R> {
    this.parts.signal.throwIfAborted();
    await this.parts.journal({ kind: 'intent', text, site, released });
    const result = await run();
    await this.parts.journal({ kind: 'result', text: result.text, ok: result.ok });
    return result;
  }

  #isOwn(control: Control): boolean {
    const written: string | undefined = this.#written.get(keyOf(control));
    return (
      written !== undefined &&
      (Boolean(control.sealed) || written.replace(/\W/g, '').startsWith(control.value?.text.replace(/\W/g, '') ?? ''))
    );
  }

  #indexOf(control: Control): number {
    const index = this.#indexes.get(keyOf(control)) ?? this.#indexes.size + 1;
    this.#indexes.set(keyOf(control), index);
    return index;
  }

  async #guard(outgoing: Masked): Promise<Masked> {
    const { text, faults } = this.#gate(outgoing);
    if (faults.length)
      await this.parts.journal({
        kind: 'fault',
        text: masked`The gate masked ${joinMasked(faults.map(braced), ', ')}.`,
      });
    return text;
  }

  #read(picture: boolean): Promise<Page> {
    return this.#call(() => this.parts.addon.read({ tab: this.parts.tab, picture }));
  }

  /** Nothing starts after Stop, and nothing is waited for. */
  async #call<T>(start: () => Promise<T>): Promise<T> {
    this.parts.signal.throwIfAborted();
    return unlessAborted(start(), this.parts.signal);
  }
}

function isPictorial({ items, viewport }: Page): boolean {
  const onScreen = items.filter(({ box }) => box.y < viewport.height && box.y + box.height > 0);
  const area = onScreen.reduce((sum, { kind, box }) => sum + (kind === 'picture' ? box.width * box.height : 0), 0);
  const words = onScreen.reduce((sum, item) => sum + (item.kind === 'control' ? item.name : item).text.length, 0);
  return words < 200 && area > 0.15 * viewport.width * viewport.height;
}
