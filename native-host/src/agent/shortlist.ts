// Narrows a step for a model that cannot plan, by the words that the task and the page share.
import type { Action } from '@standin/core/actions';
import type { MaskedControl } from '@standin/core/mask/page';
import { isContainer, takesText } from '@standin/core/page';
import { keywords, sharedKeywords } from '@standin/core/text';
import type { Sight } from '../session/eyes.ts';
import { Agenda, wordsOf } from './agenda.ts';
import type { Offer } from './choices.ts';
import type { Progress, Tried } from './progress.ts';

type Entry = readonly [index: number, control: MaskedControl];
type Narrowed = Omit<Offer, 'tokens'>;

/** A control that scores less than this share of the best is not offered. */
const NEAR_ENOUGH = 0.8;
/** The most tabs and folded sections that are opened in search of something. */
const MAX_OPENED = 6;

/** With more words than this not acted on, a task was not understood. */
const MAX_LEFT = 2;

/** Ways out of a dialog, the least committing first. */
const DISMISSALS = [/reject|decline|refuse|necessary|essential/i, /close|dismiss|no,? thanks|not now|got it/i];

const isEntry = ({ action }: Tried) => /^(type|select|check|slide|fill)$/.test(action.action);
const isField = ({ raw, role, states }: MaskedControl) =>
  Boolean(raw.hints) || /slider|checkbox|radio|switch/.test(role) || states.includes('dropdown');
const isWritable = (control: MaskedControl) => takesText(control) && !control.states.includes('readonly');
const isFolded = ({ role, states }: MaskedControl) =>
  (role === 'tab' && !states.includes('selected')) || (states.includes('collapsed') && !states.includes('dropdown'));
const inSameForm = (a: MaskedControl, b: MaskedControl | undefined) =>
  a.raw.document === b?.raw.document && a.raw.form?.id === b.raw.form?.id;
const isSender = ({ role, raw }: MaskedControl) => role === 'button' && (raw.submits || !raw.form);

const offering = (
  entries: readonly Entry[],
  actions: Action['action'][],
  more: Partial<Narrowed> = {},
): Narrowed | undefined =>
  entries.length ? { controls: new Map(entries), only: new Set(actions), ...more } : undefined;

/** One step's choices. Each method is a stage, and the first that has anything to offer is the step. */
class Step {
  readonly #agenda: Agenda;
  readonly #done: Tried[];
  readonly #fresh: Entry[];
  /** The last field that was given something, if its form has not been sent since. */
  readonly #unsent: MaskedControl | undefined;

  constructor(
    private readonly sight: Sight,
    private readonly progress: Pick<Progress, 'tried' | 'doubt'>,
    private readonly size: number,
  ) {
    const all = [...sight.controls.values()];
    this.#done = progress.tried.filter(({ ok }) => ok);
    this.#agenda = new Agenda(sight.task, this.#done, all);
    this.#fresh = [...sight.controls].filter(
      ([, control]) =>
        !control.states.includes('disabled') &&
        !control.raw.entered &&
        !isContainer(control.role) &&
        !progress.tried.some((step) => step.control?.raw.ref === control.raw.ref && inSameForm(control, step.control)),
    );
    const last = this.#done.at(-1);
    this.#unsent = last && isEntry(last) ? (last.control ?? all.findLast(({ raw }) => raw.entered)) : undefined;
  }

  fill(): Narrowed | undefined {
    const { tried } = this.progress;
    const isDue =
      this.#agenda.wantsFill &&
      this.sight.sections.length > 0 &&
      tried.at(-1)?.action.action !== 'fill' &&
      !tried.some(({ action, before }) => action.action === 'fill' && before === this.sight.state) &&
      !this.#unsent;
    return isDue ? { controls: new Map(), only: new Set(['fill']) } : undefined;
  }

  /** A phrase goes to the field that the task names beside it, or else to an empty one of the model's choice. */
  write(): Narrowed | undefined {
    const fields = this.#fresh.filter(([, control]) => isWritable(control));
    for (const entry of fields) {
      const text = this.#agenda.phraseFor(entry[1]);
      const isRepeat = this.#done.some(
        ({ action, control }) =>
          action.action === 'type' && control?.name === entry[1].name && control.row === entry[1].row,
      );
      if (text && !isRepeat) return offering([entry], ['type'], { texts: [text] });
    }
    const { untyped } = this.#agenda;
    const empty = fields.filter(([, { value, filled }]) => !value && filled === undefined);
    const [text] = this.#agenda.edits ? [] : untyped;
    return text ? offering(empty.slice(0, untyped.length > 1 ? 1 : this.size), ['type'], { texts: [text] }) : undefined;
  }

  choose(): Narrowed | undefined {
    const agenda = this.#agenda;
    const fields = this.#fresh.filter(
      ([, control]) =>
        isField(control) &&
        !(agenda.undoes && !control.raw.form) &&
        (!agenda.quotations.length || !isWritable(control) || control.states.includes('dropdown')),
    );
    const lone = (suits: (control: MaskedControl) => boolean) => {
      const suitable = fields.filter(([, control]) => suits(control));
      return suitable.length === 1 && agenda.wanted.size && !this.#done.length ? suitable : [];
    };
    const near = this.#nearest(fields);
    const unnamed = [
      ...(agenda.numbers.length && /slid/i.test(this.sight.task) ? lone(({ role }) => role === 'slider') : []),
      ...(/^(enter|type)\b/i.test(this.sight.task) ? lone(isWritable) : []),
    ];
    const best = near.length ? near : unnamed;
    const texts = agenda.guessPhrases(best.map(([, control]) => wordsOf(control)).join(' '));
    const entries = best.flatMap(([index, control]): Entry[] => {
      const options = control.options?.filter(
        (option) => option !== control.value && sharedKeywords(agenda.wanted, option) && agenda.means(option),
      );
      const isIdle = options
        ? !options.length
        : control.role === 'slider'
          ? !agenda.numbers.length
          : takesText(control) && !texts.length;
      return isIdle ? [] : [[index, { ...control, options: options && this.#nearestOptions(options) }]];
    });
    const drops = entries.some(([, { states }]) => states.includes('dropdown'));
    return offering(entries, [drops ? 'select' : 'type', 'select', 'check', 'slide'], {
      texts,
      numbers: agenda.numbers,
    });
  }

  send(): Narrowed | undefined {
    const field = this.#unsent;
    if (!field) return undefined;
    const buttons = this.#fresh.filter(([, control]) => isSender(control) && inSameForm(control, field));
    const named = this.#nearest(buttons, this.#agenda.open);
    if (named.length || !(this.#agenda.sends || field.dialog)) return offering(named, ['click']);
    const submits = buttons.filter(
      ([, { raw, name }]) => raw.submits || /^(submit|send|save|search|go|ok)\b/i.test(name),
    );
    const inField = [...this.sight.controls].filter(
      ([, control]) => control.raw.ref === field.raw.ref && inSameForm(control, field) && control.role === 'input',
    );
    return offering(submits.slice(0, 1), ['click']) ?? offering(inField, ['press_key']);
  }

  click(): Narrowed | undefined {
    const clickable = this.#fresh.filter(([, control]) => !isField(control));
    const { quotations, open } = this.#agenda;
    const isNew = (name: string) => !this.#done.some(({ control }) => control?.name === name);
    const quoted = clickable.filter(([, { name }]) => quotations.includes(name) && isNew(name));
    // A button such as Submit is named by words of manner alone, and comes last.
    const byManner = clickable.filter(
      ([, control]) => isSender(control) && /^(submit|send|apply)\b/i.test(control.name),
    );
    const stages = [quoted.slice(0, 1), this.#nearest(clickable), this.#folded(), this.#nearest(byManner, open)];
    return offering(stages.find((stage) => stage.length) ?? [], ['click']);
  }

  dismiss(): Narrowed | undefined {
    const buttons = this.#fresh.filter(([, { dialog }]) => dialog);
    const ways = DISMISSALS.map((words) => buttons.filter(([, { name }]) => words.test(name)));
    return this.#agenda.wanted.size
      ? offering(ways.find((way) => way.length)?.slice(0, 1) ?? [], ['click'])
      : undefined;
  }

  /** Success needs nearly each word of the task acted on and the rest on its pages, something done, and nothing that speaks against it. */
  end(): Narrowed {
    const { verb, wanted, untyped, undoes, leavesValue } = this.#agenda;
    const seen = keywords([this.sight.text, ...this.#done.map(({ before }) => before)].join(' '));
    const isVerbMet = !undoes && (!wanted.has(verb) || this.#done.some(isEntry));
    const success =
      this.#done.length > 0 &&
      !this.progress.doubt &&
      !untyped.length &&
      !leavesValue &&
      isVerbMet &&
      wanted.size <= MAX_LEFT &&
      [...wanted].every((word) => word === verb || seen.has(word));
    return { controls: new Map(), only: new Set(['finish']), success };
  }

  /** What the task wants may be behind a tab, or in a section that is folded. */
  #folded(): Entry[] {
    const { task, text } = this.sight;
    const { quotations, wanted } = this.#agenda;
    const isSought =
      quotations.some((quotation) => sharedKeywords(wanted, quotation)) || sharedKeywords(wanted, text) < wanted.size;
    const opened = this.#done.filter(({ control }) => control && isFolded(control)).length;
    const isDue =
      (isSought && opened === this.#done.length && opened < MAX_OPENED) || (/\bexpand\b/i.test(task) && !opened);
    return isDue ? this.#fresh.filter(([, control]) => isFolded(control)).slice(0, 1) : [];
  }

  #nearestOptions<Option extends string>(options: Option[]): Option[] {
    const scores = options.map((option) => nearness(this.#agenda.wanted, option));
    return options.filter((_, i) => scores[i] === Math.max(...scores));
  }

  #nearest(entries: readonly Entry[], words = this.#agenda.wanted): Entry[] {
    const near = (name: string) => (this.#agenda.means(name, words) ? nearness(words, name) : 0);
    const score = (control: MaskedControl) => {
      const { name, row, options = [], value } = control;
      const own = near(wordsOf(control)) + Math.max(0, ...options.filter((option) => option !== value).map(near));
      if (!name || !row) return own;
      if (!own) return 0.4 * near(row);
      if (this.#agenda.means(row, words)) return own + nearness(words, row);
      // The right button in the wrong row is the wrong button.
      return this.#agenda.wanted.size > 1 ? 0 : own;
    };
    const ranked = entries
      .map((entry) => ({ entry, score: score(entry[1]) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
    return ranked
      .filter(({ score }) => score > (ranked[0]?.score ?? 0) * NEAR_ENOUGH)
      .slice(0, this.size)
      .map(({ entry }) => entry);
  }
}

/** Of two names that hold the same words, the one with fewer others is nearer. */
function nearness(words: ReadonlySet<string>, name: string): number {
  const shared = sharedKeywords(words, name);
  return shared && shared + (2 * shared) / keywords(name).size;
}

/** Offers at most `size` controls: fields first, then the button that sends them, and only then what leads away. */
export function shortlist(sight: Sight, progress: Pick<Progress, 'tried' | 'doubt'>, size: number): Narrowed {
  const step = new Step(sight, progress, size);
  return step.fill() ?? step.write() ?? step.choose() ?? step.send() ?? step.click() ?? step.dismiss() ?? step.end();
}
