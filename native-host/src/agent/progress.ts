// What a task has tried and what came of it: the means to notice a stall, a loop and a hollow claim of success.
import type { Action, PageAction } from '@standin/core/actions';
import type { MaskedControl } from '@standin/core/mask/page';
import { masked, type Masked } from '@standin/core/text';
import { oneLine } from '@standin/core/view/lines';
import type { Sight } from '../session/eyes.ts';

/** An action that has been tried, with its targets as they were then. */
export interface Tried {
  action: PageAction;
  control: MaskedControl | undefined;
  ok: boolean;
  /** All that the page said before it. */
  before: string;
  /** Set on a reply's last action if the page said just the same after the reply. */
  idle?: boolean;
}

/** A page that reloads has new indexes and new refs, so a control is known by its words. */
const isSame = (a: MaskedControl | undefined, b: MaskedControl) =>
  a?.role === b.role &&
  a.name === b.name &&
  a.row === b.row &&
  (a.raw.document !== b.raw.document || a.raw.ref === b.raw.ref);

const isEntry = ({ action }: Tried) => /^(type|fill|select|upload|check)$/.test(action.action);
const isSending = ({ action }: Tried) => action.action === 'click' || action.action === 'press_key';

export class Progress {
  readonly tried: Tried[] = [];
  readonly #situations = new Map<string, number>();
  #sight: Sight | undefined;
  #doubted = false;

  observe(sight: Sight): void {
    const last = this.tried.at(-1);
    // In a picture, a click can change what no text tells of.
    if (last) last.idle ??= last.before === sight.state && !sight.pictorial && !sight.events;
    this.#sight = sight;
  }

  add(action: PageAction, control: MaskedControl | undefined, ok: boolean): void {
    this.tried.push({ action, control, ok, before: this.#sight?.state ?? '' });
  }

  /** How many times this page has now had this reply, given as its actions in words. */
  repeats(wishes: readonly unknown[]): number {
    const situation = JSON.stringify([this.#sight?.text.replace(/\[\d+\]/g, ''), wishes]);
    const times = (this.#situations.get(situation) ?? 0) + 1;
    this.#situations.set(situation, times);
    return times;
  }

  /** A click that did nothing on this very page or has led back to it twice, or typing into a field just filled. */
  isSpent = (name: Action['action'], control: MaskedControl): boolean => {
    if (name === 'type') {
      const unsent = this.tried.slice(this.tried.findLastIndex(isSending) + 1);
      return (
        Boolean(control.raw.entered) &&
        !control.error &&
        !control.states.includes('invalid') &&
        unsent.some(({ ok }) => ok)
      );
    }
    const same = this.tried.filter(
      (step) => step.action.action === name && isSame(step.control, control) && step.before === this.#sight?.state,
    );
    return (
      /^(click|hover|check)$/.test(name) &&
      (same.filter(({ idle }) => idle === false).length > 1 || same.some(({ idle }) => idle))
    );
  };

  /** What in the page speaks against the task being done. */
  get doubt(): Masked | undefined {
    const last = this.tried.findLast(({ action }) => !/^(find|scroll|wait)$/.test(action.action));
    const wrong = [...(this.#sight?.controls.values() ?? [])].find(
      ({ error, states }) => error || states.includes('invalid'),
    );
    if (wrong && this.tried.some(isSending)) return masked`the page does not accept "${oneLine(wrong.name, 60)}"`;
    if (last && isSending(last) && /^(# )?(are you sure|please confirm)\b/im.test(this.#sight?.text ?? ''))
      return masked`the page asks for a confirmation`;
    if (last && !last.ok) return masked`your last action failed`;
    if (last?.idle && last.control?.raw.submits && this.tried.some(isEntry))
      return masked`sending the form changed nothing`;
    return undefined;
  }

  /** A doubtful claim of success is questioned once, since the model may know better. */
  question(): Masked | undefined {
    const { doubt } = this;
    if (!doubt || this.#doubted) return undefined;
    this.#doubted = true;
    return masked`Not finished yet: ${doubt}. Put that right, or finish with "success":false. If the task is done all the same, finish again.`;
  }
}
