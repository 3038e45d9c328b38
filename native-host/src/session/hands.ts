import type { PageAction } from '@standin/core/actions';
import { sleep } from '@standin/core/async';
import { controlsOf, formOf, takesText, type Control, type Page } from '@standin/core/page';
import { consequenceOf, consequenceOfPath } from '@standin/core/policy/consequence';
import { resolvePath } from '@standin/core/policy/path';
import type { Command } from '@standin/core/protocol/content';
import type { Site } from '@standin/core/protocol/task';
import { joinMasked, literal, masked, reveal, type Masked } from '@standin/core/text';
import { oneLine } from '@standin/core/view/lines';
import type { Destination } from './consent.ts';
import { guardContent, planChoice, planTyping, Refusal, refuseSealed, type Entry } from './entry.ts';
import { idOf, type Link } from './link.ts';
import { OUTCOMES } from './wording.ts';

export interface Result {
  ok: boolean;
  text: Masked;
  /** The tab shows another document, so every index is stale. */
  navigated: boolean;
}

/** The acting half of a Session: policy, then journal, then the page. */
export class Hands {
  readonly #written = new Map<string, Masked>();

  constructor(private readonly link: Link) {}

  /** What the caller last put into a field, as it wrote it. */
  writtenIn = (control: Control): Masked | undefined => this.#written.get(idOf(control));

  /** `shown` is the action's target as the caller saw it. Throws a `Refusal` if the action will not be done. */
  async act(action: PageAction, title: Masked, shown: Control | undefined): Promise<Result> {
    const { addon, tab, masker, consent, task } = this.link.parts;
    if (action.action === 'wait') {
      await this.link.call(() => sleep(action.ms));
      return { ok: true, text: OUTCOMES.done, navigated: false };
    }

    // The policy judges the page as it is now, which may not be as the caller saw it.
    const page = await this.link.read(false);
    const { origin } = new URL(page.url);
    const top = { top: origin, frame: origin };
    if (action.action === 'navigate') {
      const url = resolvePath(action.path, page.url);
      if (!url) throw new Refusal(masked`Refused: give a path on this site, such as /basket.`);
      if (/\{\{|%7b%7b/i.test(action.path)) throw new Refusal(masked`Refused: a token never goes into an address.`);
      const reason = consequenceOfPath(action.path);
      if (reason) await consent.require({ kind: 'consequence', site: top, action: title, reason });
      return this.#journalled(title, top, [], async () => {
        const ok = await this.link.call(() => addon.navigate({ tab, url }));
        return { ok, text: ok ? OUTCOMES.done : masked`That address could not be loaded.`, navigated: true };
      });
    }

    const control = this.#targetOf(action, shown, page);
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
  #targetOf(
    action: Exclude<PageAction, { action: 'wait' | 'navigate' }>,
    shown: Control | undefined,
    page: Page,
  ): Control | undefined {
    if (action.target === undefined)
      return action.action === 'press_key' ? controlsOf(page).findLast(({ focused }) => focused) : undefined;
    const control = shown && controlsOf(page).find((candidate) => idOf(candidate) === idOf(shown));
    if (!control) throw new Refusal(OUTCOMES.stale);
    return control;
  }

  async #enter({ command, written, released }: Entry, title: Masked, { control, site }: Destination): Promise<Result> {
    const result = await this.#send(command, title, site, { document: control.document, released });
    const appended = command.action === 'type' && !command.clearFirst && control.value;
    // A field that was given part of a value is ours too, so that the caller may try again.
    if (!appended && (result.ok || result.text.startsWith(OUTCOMES.rejected)))
      this.#written.set(idOf(control), written);
    return result;
  }

  /** A click or a key press, which may have consequences. */
  async #activate(
    command: Command,
    title: Masked,
    { control, form, site }: Destination,
    callerAsks = false,
  ): Promise<Result> {
    const { consent, masker } = this.link.parts;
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
    const { addon, tab, masker } = this.link.parts;
    return this.#journalled(title, site, released, async () => {
      const { outcome, dialogs, navigated } = await this.link.call(() =>
        addon.act({ tab, document, command, acceptConfirm: approved }),
      );
      const said = dialogs.map(({ kind, message, accepted }) => {
        const answer = kind === 'alert' ? masked`` : accepted ? masked` It was accepted.` : masked` It was cancelled.`;
        return masked`The page showed a dialog (${literal(kind)}): "${oneLine(masker.mask(message, site.frame), 300)}".${answer}`;
      });
      const declined = dialogs.find(({ kind, accepted }) => kind === 'confirm' && !accepted)?.message;
      return {
        ok: outcome === 'done',
        text: await this.link.guard(joinMasked([OUTCOMES[outcome], ...said], ' ')),
        navigated,
        declined,
      };
    });
  }

  async #journalled<R extends Result>(text: Masked, site: Site, released: string[], run: () => Promise<R>): Promise<R> {
    this.link.parts.signal.throwIfAborted();
    await this.link.parts.journal({ kind: 'intent', text, site, released });
    const result = await run();
    await this.link.parts.journal({ kind: 'result', text: result.text, ok: result.ok });
    return result;
  }

  #isOwn(control: Control): boolean {
    const written: string | undefined = this.writtenIn(control);
    return (
      written !== undefined &&
      (Boolean(control.sealed) || written.replace(/\W/g, '').startsWith(control.value?.text.replace(/\W/g, '') ?? ''))
    );
  }
}
