import type { ActionNamed, PageAction } from '@standin/core/actions';
import { sleep } from '@standin/core/async';
import { controlsOf, takesText, type Control, type Page } from '@standin/core/page';
import { consequenceOf, consequenceOfPath } from '@standin/core/policy/consequence';
import { fieldsOf, siteOf } from '@standin/core/policy/fields';
import { resolvePath } from '@standin/core/policy/path';
import type { Command } from '@standin/core/protocol/content';
import { masked, type Masked } from '@standin/core/text';
import type { Courier, Errand, Result } from './courier.ts';
import {
  guardContent,
  planChoice,
  planReply,
  planTyping,
  planUpload,
  refuseSealed,
  type Entry,
  type EntryContext,
} from './entry.ts';
import { Filling } from './fill.ts';
import { idOf, type Link } from './link.ts';
import { find, waitFor } from './lookout.ts';
import { Refusal } from './refusal.ts';
import { askUser, handOff } from './user.ts';
import { OUTCOMES } from './wording.ts';

const DONE: Result = { ok: true, text: OUTCOMES.done, navigated: false };

type Gesture = Extract<PageAction, { target?: number }>;

/** The acting half of a Session: policy, then journal, then the page. */
export class Hands {
  readonly #writtenByName = new Map<string, Masked>();

  /** `shown` gives the control with an index, as the caller saw it. */
  constructor(
    private readonly link: Link,
    private readonly courier: Courier,
    private readonly shown: (index: number) => Control | undefined,
  ) {}

  /** The policy judges the page as it is now, not as the caller saw it. Throws a `Refusal` if the action will not be done. */
  async act(action: PageAction, title: Masked): Promise<Result> {
    const { link, courier } = this;
    switch (action.action) {
      case 'wait':
        return link.call(() => sleep(action.ms)).then(() => DONE);
      case 'wait_for':
        return waitFor(link, action);
      case 'find':
        return find(link, action);
      case 'ask_user':
        return askUser(link, action);
      case 'hand_off':
        return handOff(link, action);
      case 'back':
        return this.#go(undefined, title);
      case 'navigate':
        return this.#go(await this.#addressOf(action.path, title), title);
      case 'fill':
        return new Filling(link, courier, title, action, Boolean(action.section) || !link.written.size).run(
          await link.read(false),
        );
      default:
        return this.#touch(action, title, await link.current());
    }
  }

  async #addressOf(path: string, title: Masked): Promise<string> {
    const { link } = this;
    const url = resolvePath(path, (await link.current()).url);
    if (!url)
      throw new Refusal(masked`Refused: give a path such as /basket, or a whole address starting with https://.`);
    if (/\{\{|%7b%7b/i.test(path)) throw new Refusal(masked`Refused: a token never goes into an address.`);
    await link.travel.depart(url);
    const { origin, pathname, search, hash } = new URL(url);
    const reason = consequenceOfPath(URL.canParse(path) ? pathname + search + hash : path);
    if (reason)
      await link.parts.consent.require({
        kind: 'consequence',
        site: { top: origin, frame: origin },
        action: title,
        reason,
      });
    return url;
  }

  /** Without `url`, goes back. */
  #go(url: string | undefined, title: Masked): Promise<Result> {
    const { addon, tab } = this.link.parts;
    const origin = url ? new URL(url).origin : this.link.travel.here;
    return this.courier.journalled({ title, site: { top: origin, frame: origin } }, async () => {
      const ok = await this.link.call(() => addon.navigate({ tab, url }));
      const failure = url ? masked`That address could not be loaded.` : masked`There is no page to go back to.`;
      return { ok, text: ok ? OUTCOMES.done : failure, navigated: true };
    });
  }

  async #touch(action: Gesture, title: Masked, page: Page): Promise<Result> {
    // A key with no target goes to the control that has the focus.
    const focused = action.action === 'press_key' ? controlsOf(page).findLast(({ focused }) => focused) : undefined;
    const control = action.target === undefined ? focused : this.#current(action.target, page);
    const { here } = this.link.travel;
    const site = control ? siteOf(page, control) : { top: here, frame: here };
    const send = (command: Command) => this.courier.send([{ document: control?.document, command }], { title, site });
    if (action.action === 'scroll') return send({ action: 'scroll', direction: action.direction, ref: control?.ref });
    if (action.action === 'press_key' && (action.times ?? 1) > 1 && !action.key.startsWith('Arrow'))
      throw new Refusal(masked`Refused: only an arrow key can be pressed several times at once.`);
    if (!control) {
      // Sent to the page at large, these could set off a shortcut that no approval has covered.
      if (action.action !== 'press_key' || /Enter|Space|Backspace/.test(action.key))
        throw new Refusal(masked`Refused: name the control to press that key in.`);
      return send({ action: 'press_key', key: action.key, times: action.times });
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
      case 'slide':
        if (control.role !== 'slider' || !control.value)
          throw new Refusal(masked`Refused: that control does not say its value. Press the arrow keys in it.`);
        return send({ action: 'slide', ref, value: action.value });
      case 'check':
        return this.#check(action, title, control, page);
      case 'drag': {
        const onto = this.#current(action.onto, page);
        if (onto.document !== control.document)
          throw new Refusal(masked`Refused: nothing can be dragged into another frame.`);
        return this.#activate(
          { action: 'drag', ref, onto: onto.ref },
          { title, site },
          control,
          consequenceOf('click', onto, page),
        );
      }
      case 'click': {
        const reason =
          consequenceOf('click', control, page) ?? (action.confirm ? 'The model thinks that it matters.' : undefined);
        const reply = action.reply === undefined ? {} : await planReply(action.reply, context());
        if (control.leadsTo) await this.link.travel.depart(control.leadsTo);
        return this.#activate(
          { action: 'click', ref, double: action.double },
          { title, site, ...reply },
          control,
          reason,
        );
      }
      case 'press_key': {
        const { key, times } = action;
        if (takesText(control) && (key === 'Backspace' || key === 'Space')) {
          refuseSealed(control);
          await guardContent('', context());
        }
        if (control.leadsTo && /Enter|Space/.test(key)) await this.link.travel.depart(control.leadsTo);
        return this.#activate(
          { action: 'press_key', key, times, ref },
          { title, site },
          control,
          consequenceOf(key, control, page),
        );
      }
    }
  }

  /** The control with an index, as it is now. */
  #current(index: number, page: Page): Control {
    const shown = this.shown(index);
    const control = shown && controlsOf(page).find((candidate) => idOf(candidate) === idOf(shown));
    if (!control) throw new Refusal(OUTCOMES.stale);
    return control;
  }

  async #check({ checked }: ActionNamed<'check'>, title: Masked, control: Control, page: Page): Promise<Result> {
    const [wanted, unwanted] = checked ? (['checked', 'unchecked'] as const) : (['unchecked', 'checked'] as const);
    if (control.states.includes(wanted)) return DONE;
    if (!control.states.includes(unwanted))
      throw new Refusal(masked`Refused: that control cannot be ticked. Click it.`);
    const errand = { title, site: siteOf(page, control) };
    const result = await this.#activate(
      { action: 'click', ref: control.ref },
      errand,
      control,
      consequenceOf('click', control, page),
    );
    if (!result.ok || result.navigated) return result;
    const after = controlsOf(await this.link.read(false)).find((each) => idOf(each) === idOf(control));
    return after?.states.includes(unwanted)
      ? { ...result, ok: false, text: masked`The page left it as it was.` }
      : result;
  }

  #contextOf(control: Control, page: Page): EntryContext {
    const fields = fieldsOf(page);
    const field = fields.find((each) => each.control === control) ?? {
      control,
      type: 'none',
      site: siteOf(page, control),
    };
    return {
      ...this.link.parts,
      task: this.link.words,
      courier: this.courier,
      page,
      field,
      fields,
      own: this.#isOwn(control),
    };
  }

  async #enter({ command, written, released }: Entry, title: Masked, control: Control, page: Page): Promise<Result> {
    const result = await this.courier.send([{ document: control.document, command }], {
      title,
      site: siteOf(page, control),
      released,
    });
    const appended = command.action === 'type' && !command.clearFirst && control.value;
    // A field that was given part of a value is ours too, so that the caller may try again.
    if (!appended && (result.ok || result.outcomes.includes('rejected'))) {
      this.link.written.set(idOf(control), written);
      this.#writtenByName.set(control.name.text, written);
    }
    return result;
  }

  /** A click, a drag or a key press. With a `reason`, it waits for approval. */
  async #activate(
    command: Command,
    errand: Errand,
    { document }: Control,
    reason: string | undefined,
  ): Promise<Result> {
    const { consent, masker } = this.link.parts;
    const { site, title } = errand;
    const send = async (reason: string | undefined) => {
      if (reason) await consent.require({ kind: 'consequence', site, action: masker.reveal(title), reason });
      return this.courier.send([{ document, command }], { ...errand, approved: Boolean(reason) });
    };
    const result = await send(reason);
    // The page's question was answered "Cancel", so nothing has happened yet. With approval it is asked again.
    return result.declined === undefined ? result : send(`The page asks: "${result.declined.slice(0, 300)}"`);
  }

  #isOwn(control: Control): boolean {
    // A form that the server sends back with an error is a new document, and holds what was typed into the old one.
    const earlier = this.#writtenByName.get(control.name.text);
    if (earlier && this.link.parts.masker.reveal(earlier) === control.value?.text) return true;
    const written: string | undefined = this.link.written.get(idOf(control));
    return (
      written !== undefined &&
      (Boolean(control.sealed) || written.replace(/\W/g, '').startsWith(control.value?.text.replace(/\W/g, '') ?? ''))
    );
  }
}
