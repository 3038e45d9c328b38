import type { PageAction } from '@standin/core/actions';
import { unlessAborted } from '@standin/core/async';
import type { FieldType } from '@standin/core/fields/types';
import type { Box } from '@standin/core/geometry';
import type { MaskedControl } from '@standin/core/mask/page';
import { fieldsOf } from '@standin/core/policy/fields';
import { masked, type Masked } from '@standin/core/text';
import { Courier, type Result } from './courier.ts';
import { Eyes, type Gaze, type Sight } from './eyes.ts';
import { Hands } from './hands.ts';
import { Link, type SessionParts } from './link.ts';
import { Refusal } from './refusal.ts';
import { undo } from './undo.ts';
import { witness, type Report } from './witness.ts';
import { titleOf } from './wording.ts';

/** The only way to a tab. Whatever it returns is masked, and whatever it does has passed the policy and the journal. */
export class Session {
  readonly #courier: Courier;
  readonly #eyes: Eyes;
  readonly #hands: Hands;

  private constructor(private readonly link: Link) {
    this.#courier = new Courier(link);
    this.#eyes = new Eyes(link);
    this.#hands = new Hands(link, this.#courier, (index) => this.#eyes.shown.get(index)?.raw);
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

  see = (gaze: Gaze): Promise<Sight> => this.#eyes.see(gaze);

  readWhole = (budget: number): Promise<Masked[]> => this.#eyes.readWhole(budget);

  /** Where the page's fields are, and what each is taken for. */
  async fields(): Promise<{ box: Box; type: FieldType }[]> {
    return fieldsOf(await this.link.read(false)).map(({ control: { box }, type }) => ({ box, type }));
  }

  /** The control of the latest view that an action names. */
  targetOf = (action: PageAction): MaskedControl | undefined =>
    'target' in action ? this.#eyes.shown.get(action.target ?? 0) : undefined;

  titleOf = (action: PageAction): Masked => titleOf(action, (index) => this.#eyes.shown.get(index));

  /** A refusal is a result, and the caller may go on. Throws if the user says no or the task is stopped. */
  async act(action: PageAction): Promise<Result> {
    const title = this.titleOf(action);
    try {
      const result = await this.#hands.act(action, title);
      if (action.action === 'find' || action.action === 'wait_for') this.#eyes.sought = action.text;
      else if (result.navigated) this.#eyes.sought = undefined;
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

  witness = (report: Report): Promise<void> => witness(this.link, this.#eyes, report);

  undoFill = (): Promise<Result> => undo(this.link, this.#courier);
}
