// What a task still asks for, as far as its words tell.
import type { MaskedControl } from '@standin/core/mask/page';
import { keywords, sharedKeywords } from '@standin/core/text';
import type { Tried } from './progress.ts';

/** These say how to work a page, and not what to look for on it. */
const MANNER = keywords(
  `open go visit show view see take follow link click press hit tap button choose pick select set list menu option enter
  type fill put field box text textbox input tick check checkbox radio untick uncheck form submit send apply about up as
  into its them using use now after first navigate section called named labelled labeled tab dialog slider both below
  above when done expand switch between find nothing item all`,
);

/** A control with one of these in its name is meant only if the task has it too. */
const UNDOING = keywords('delete remove clear cancel discard reset destroy trash');

const QUOTATION = /["“]([^"”]+)["”]/g;
const WRITES =
  /\b(enter|type|write|input|search|find|look up|add|put|fill|name[d]?|call(ed)?|log ?in|sign ?in|set|change)\b/i;
const SENDS = /\b(submit|send|apply|search|look up|save|add|log ?in|sign (in|up)|book|create|register)\b/i;
const OWN_DETAILS =
  /\bfill (in|out) (the|this) (\w+ )?form\b|\bmy (\w+ )?(details|address|profile|info\w*|card|cv)\b|\baccount for me\b|^(log|sign) ?(in|up)\b(?!.*["“])/gi;

const EDITS = /^(change|rename|replace)\b/i;

/** Something to type, with the words round it that may name its field. */
interface Phrase {
  text: string;
  before: Set<string>;
  after: Set<string>;
}

export const wordsOf = ({ name, row }: Pick<MaskedControl, 'name' | 'row'>): string => (row && !name ? row : name);

function spentBy({ action, control }: Tried): string {
  const value =
    'text' in action ? action.text : 'option' in action ? action.option : 'value' in action ? action.value : '';
  return `${control?.name ?? ''} ${control?.row ?? ''} ${value}`;
}

/** Its quotations and its tokens. "My email" is a token too. */
function phrasesIn(task: string): Phrase[] {
  const parts = task
    .replace(
      /\bmy (email|phone|username|city|postcode)\b(?![^"“”]*["”](\s|$|[.,]))/gi,
      (_, key: string) => `${key} {{${key.toLowerCase()}}}`,
    )
    .split(/["“]([^"”]+)["”]|((?:\{\{[\w.]+\}\} ?)+(?<! ))/)
    .filter((part) => part !== undefined);
  const clause = (text = '', end: 0 | -1) =>
    keywords(
      text
        .replace(/\b(named|called)\b/i, 'name title')
        .split(/\band\b|\bthen\b|[,;.]/)
        .at(end) ?? '',
    );
  return parts.flatMap((text, i) =>
    i % 2 ? { text, before: clause(parts[i - 1], -1), after: clause(parts[i + 1], 0) } : [],
  );
}

export class Agenda {
  /** The task's words that no action has dealt with, and those of them that say what to look for. */
  readonly open: Set<string>;
  readonly wanted: Set<string>;
  readonly quotations: string[];
  readonly sends: boolean;
  /** All of the task's words, in order. */
  readonly #words: string[];
  readonly #phrases: Phrase[];
  readonly #typed: string[];

  constructor(
    private readonly task: string,
    done: readonly Tried[],
    controls: readonly MaskedControl[],
  ) {
    this.#words = [...keywords(task)];
    const filled = done.some(({ action }) => action.action === 'fill');
    const settled = controls
      .filter((control) => this.#isSettled(control))
      .map((control) => `${wordsOf(control)} ${control.value ?? ''}`);
    const dealtWith = keywords(
      [...((filled && task.match(OWN_DETAILS)) || []), ...done.map(spentBy), ...settled].join(' '),
    );
    this.quotations = Array.from(task.matchAll(QUOTATION), ([, text = '']) => text);
    const quoted = keywords(this.quotations.join(' '));
    this.open = new Set(this.#words.filter((word) => !dealtWith.has(word)));
    this.wanted = new Set([...this.open].filter((word) => quoted.has(word) || !MANNER.has(word)));
    // A verb that says what to achieve, and not how, asks for the form to be sent.
    this.sends = SENDS.test(task) || !MANNER.has(this.verb);
    this.#typed = done.flatMap(({ action }) => (action.action === 'type' ? action.text : []));
    const names = [...controls, ...done.flatMap(({ control }) => control ?? [])].flatMap(
      ({ name, options = [], raw }) => (raw.hints && !options.length ? [] : [name, ...options]),
    );
    const isWritten = ({ text, before }: Phrase) =>
      !names.some((name) => name === text) || WRITES.test([...before].join(' '));
    this.#phrases = WRITES.test(task)
      ? phrasesIn(task)
          .filter(isWritten)
          .slice(EDITS.test(task) ? -1 : 0)
      : [];
  }

  get verb(): string {
    return this.#words[0] ?? '';
  }

  get wantsFill(): boolean {
    return this.task.search(OWN_DETAILS) >= 0;
  }

  /** The phrases that are still to be typed somewhere. */
  get untyped(): string[] {
    return this.#phrases.map(({ text }) => text).filter((text) => !this.#typed.includes(text));
  }

  /** It changes what a field holds, so its phrase is not for just any empty one. */
  get edits(): boolean {
    return EDITS.test(this.task);
  }

  /** It takes something away, which no entry in a field does by itself. */
  get undoes(): boolean {
    return [...this.wanted].some((word) => UNDOING.has(word));
  }

  /** Whether a name, a date or a number of the task has gone unused. That the page has it too proves nothing. */
  get leavesValue(): boolean {
    const values = this.task.match(/(?<=[^.!?] )\p{Lu}\p{L}+|\d+/gu) ?? [];
    return sharedKeywords(this.wanted, values.join(' ')) > 0;
  }

  get numbers(): number[] {
    return (this.task.match(/(?<![\w.])-?\d+(\.\d+)?/g) ?? []).map(Number);
  }

  /** The phrase that the task puts beside this field's name. */
  phraseFor(field: MaskedControl): string | undefined {
    const name = `${wordsOf(field)} ${field.raw.hints?.password ? 'password' : ''}`;
    const naming = (cue: Set<string>) =>
      sharedKeywords(new Set([...cue].filter((word) => !MANNER.has(word))), name) > 0;
    const repeats = /confirm|again|repeat|verify|password/i.test(name);
    const phrases = this.#phrases.filter(({ text }) => repeats || !this.#typed.includes(text));
    return (phrases.find(({ before }) => naming(before)) ?? phrases.find(({ after }) => naming(after)))?.text;
  }

  /** For a task that quotes nothing: its runs of words that are not about the page or the field. */
  guessPhrases(fieldNames: string): string[] {
    if (!WRITES.test(this.task) && !/^(choose|select|pick)\b/i.test(this.task)) return [];
    const skipped = new Set([...MANNER, ...keywords(`${fieldNames} search look`)]);
    const isContent = (word: string) =>
      [...keywords(word)].some((keyword) => this.open.has(keyword) && !skipped.has(keyword));
    const runs = this.task.split(/\s+/).map((word) => (isContent(word) ? word.replace(/[.,;!?]$/, '\n') : '\n'));
    return runs
      .join(' ')
      .split('\n')
      .map((run) => run.trim())
      .filter(Boolean);
  }

  /** One shared word is chance, unless it is the name's last and the task gives it no other attribute: a brass hinge is no copper one. */
  means(name: string, words: ReadonlySet<string> = this.wanted): boolean {
    const own = [...keywords(name)].filter((word) => words.has(word) || !MANNER.has(word));
    if (own.some((word) => UNDOING.has(word) && !this.#words.includes(word))) return false;
    const [shared, second] = own.filter((word) => this.#words.includes(word));
    if (!shared) return false;
    if (second || own.length === 1) return true;
    const attribute = this.#words[this.#words.indexOf(shared) - 1] ?? '';
    const isQualified =
      this.wanted.has(attribute) &&
      attribute !== this.verb &&
      new RegExp(`${attribute}s? ${shared}`, 'i').test(this.task);
    return !isQualified && (shared === own.at(-1) || (shared === own[0] && shared !== this.verb));
  }

  /** A box that is already as the task wants it, or a list that already shows what the task names. */
  #isSettled(control: MaskedControl): boolean {
    const { states, options, value } = control;
    const words = keywords(options ? (value ?? '') : wordsOf(control));
    const clause = this.task
      .split(/[.;]|\bbut\b|\band (?=I |do|un|de|tick|check|select)/)
      .find((each) => sharedKeywords(words, each) >= Math.min(2, words.size));
    if (!words.size || !clause) return false;
    const unwanted = /\b(not|no|don['’]t|without|untick|uncheck|deselect|off)\b/i.test(clause);
    return options ? sharedKeywords(words, clause) === words.size : states.includes(unwanted ? 'unchecked' : 'checked');
  }
}
