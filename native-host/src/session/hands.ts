import type { PageAction } from '@standin/core/actions';
import { sleep } from '@standin/core/async';
import { controlsOf, takesText, type Control, type Page } from '@standin/core/page';
import { consequenceOf, consequenceOfPath } from '@standin/core/policy/consequence';
import { fieldsOf, siteOf } from '@standin/core/policy/fields';
import { resolvePath } from '@standin/core/policy/path';
import type { Command } from '@standin/core/protocol/content';
import { masked, reveal, type Masked } from '@standin/core/text';
import type { Courier, Result } from './courier.ts';
import {
  guardContent,
  planChoice,
  planTyping,
  planUpload,
  refuseSealed,
  type Entry,
  type EntryContext,
} from './entry.ts';
import { Filling } from './fill.ts';
import { idOf, type Link } from './link.ts';
import { Refusal } from './refusal.ts';
import { OUTCOMES } from './wording.ts';

/** The acting half of a Session: policy, then journal, then the page. */
export class Hands {
  constructor(
    private readonly link: Link,
    private readonly courier: Courier,
  ) {}

  /** `shown` is the action's target as the caller saw it. Throws a `Refusal` if the action will not be done. */
  async act(action: PageAction, title: Masked, shown: Control | undefined): Promise<Result> {
    const { addon, tab, consent } = this.link.parts;
    if (action.action === 'wait') {
      await this.link.call(() => sleep(action.ms));
      return { ok: true, text: OUTCOMES.done, navigated: false };
    }

    // The policy judges the page as it is now, which may not be as the caller saw it.
    const page = await this.link.read(false);
    if (action.action === 'fill')
      return new Filling(
        this.link,
        this.courier,
        title,
        action,
        Boolean(action.section) || !this.link.written.size,
      ).run(page);
    const { origin } = new URL(page.url);
    const top = { top: origin, frame: origin };
    if (action.action === 'navigate') {
      const url = resolvePath(action.path, page.url);
      if (!url) throw new Refusal(masked`Refused: give a path on this site, such as /basket.`);
      if (/\{\{|%7b%7b/i.test(action.path)) throw new Refusal(masked`Refused: a token never goes into an address.`);
      const reason = consequenceOfPath(action.path);
      if (reason) await consent.require({ kind: 'consequence', site: top, action: title, reason });
      return this.courier.journalled({ title, site: top }, async () => {
        const ok = await this.link.call(() => addon.navigate({ tab, url }));
        return { ok, text: ok ? OUTCOMES.done : masked`That address could not be loaded.`, navigated: true };
      });
    }

    const control = this.#targetOf(action, shown, page);
    const site = control ? siteOf(page, control) : top;
    const send = (command: Command) => this.courier.send([{ document: control?.document, command }], { title, site });
    if (action.action === 'scroll') return send({ action: 'scroll', direction: action.direction, ref: control?.ref });
    if (!control) {
      // Sent to the page at large, these could set off a shortcut that no approval has covered.
      if (action.action !== 'press_key' || /Enter|Space|Backspace/.test(action.key))
        throw new Refusal(masked`Refused: name the control to press that key in.`);
      return send({ action: 'press_key', key: action.key });
    }

    const { ref } = control;
    const context = () => this.#contextOf(control, page);
    switch (action.action) {
      case 'type':
        return this.#enter(await planTyping(action, context()), title, control, page);
      case 'select':
        return this.#enter(await planChoice(action, context()), title, control, page);
      case 'upload':
        return this.#enter(await planUpload(action, context()), title, control, page);
      case 'hover':
        return send({ action: 'hover', ref });
      case 'click':
        return this.#activate({ action: 'click', ref }, title, control, page, action.confirm);
      case 'press_key':
        if (takesText(control) && (action.key === 'Backspace' || action.key === 'Space')) {
          refuseSealed(control);
          await guardContent('', context());
        }
        return this.#activate({ action: 'press_key', key: action.key, ref }, title, control, page);
    }
  }

  /** The control that an action names, as it is now. A key with no target goes to the control that has the focus. */
  #targetOf(
    action: Exclude<PageAction, { action: 'wait' | 'navigate' | 'fill' }>,
    shown: Control | undefined,
    page: Page,
  ): Control | undefined {
    if (action.target === undefined)
      return action.action === 'press_key' ? controlsOf(page).findLast(({ focused }) => focused) : undefined;
    const control = shown && controlsOf(page).find((candidate) => idOf(candidate) === idOf(shown));
    if (!control) throw new Refusal(OUTCOMES.stale);
    return control;
  }

  #contextOf(control: Control, page: Page): EntryContext {
    const fields = fieldsOf(page);
    const field = fields.find((each) => each.control === control) ?? {
      control,
      type: 'none',
      site: siteOf(page, control),
    };
    return { ...this.link.parts, courier: this.courier, page, field, fields, own: this.#isOwn(control) };
  }

  async #enter({ command, written, released }: Entry, title: Masked, control: Control, page: Page): Promise<Result> {
    const result = await this.courier.send([{ document: control.document, command }], {
      title,
      site: siteOf(page, control),
      released,
    });
    const appended = command.action === 'type' && !command.clearFirst && control.value;
    // A field that was given part of a value is ours too, so that the caller may try again.
    if (!appended && (result.ok || result.outcomes.includes('rejected'))) this.link.written.set(idOf(control), written);
    return result;
  }

  /** A click or a key press, which may have consequences. */
  async #activate(command: Command, title: Masked, control: Control, page: Page, callerAsks = false): Promise<Result> {
    const { consent, masker } = this.link.parts;
    const site = siteOf(page, control);
    const action = reveal(
      title,
      Object.fromEntries(Object.entries(masker.legend(title)).map(([token, { value }]) => [token, value])),
    );
    const send = async (reason: string | undefined) => {
      if (reason) await consent.require({ kind: 'consequence', site, action, reason });
      return this.courier.send([{ document: control.document, command }], { title, site, approved: Boolean(reason) });
    };

    const result = await send(
      consequenceOf(command.action === 'press_key' ? command.key : 'click', control, page) ??
        (callerAsks ? 'The model thinks that it matters.' : undefined),
    );
    // The page's question was answered "Cancel", so nothing has happened yet. With approval it is asked again.
    return result.declined === undefined ? result : send(`The page asks: "${result.declined.slice(0, 300)}"`);
  }

  #isOwn(control: Control): boolean {
    const written: string | undefined = this.link.written.get(idOf(control));
    return (
      written !== undefined &&
      (Boolean(control.sealed) || written.replace(/\W/g, '').startsWith(control.value?.text.replace(/\W/g, '') ?? ''))
    );
  }
}
