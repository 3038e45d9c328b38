import type { Control, Item, Page, Role } from '../page.ts';
import { conceptsIn, type Concept } from './concepts.ts';
import { wordsOf } from './words.ts';

/** A text, as its words and the concepts that they name. */
export interface Phrase {
  words: string[];
  concepts: Concept[];
}

/** A control that takes a value, with every text that may say which. None of them is the value itself. */
export interface Field {
  control: Control;
  /** What the user would take for its label: the first of the texts below that there is. */
  seen: Phrase;
  texts: Record<
    | 'label'
    | 'tied'
    | 'placeholder'
    | 'caption'
    | 'before'
    | 'after'
    | 'heading'
    | 'button'
    | 'options'
    | 'name'
    | 'id'
    | 'aliases'
    | 'classes'
    | 'wrappers'
    | 'groups',
    Phrase
  >;
  /** Whether a heading, or the edge of a form or a frame, parts it from the field before. */
  opensSection: boolean;
  /** The same for all fields of a form. Those outside any form count as one form for each document. */
  form: string;
}

const ROLES = new Set<Role>(['input', 'select', 'textarea', 'combobox']);
const MAX_CHARACTERS = 300;
/** What follows in a long text is advice or an error, and may come and go while the user types. */
const MAX_WORDS = { text: 16, markup: 40 };
const SAMPLED_OPTIONS = 5;
/** An example such as `name@example.com` asks for an email, whatever its words are. */
const EMAIL = /(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.]+/g;

const isField = (item: Item): item is Control => item.kind === 'control' && ROLES.has(item.role);

/** A control with nothing better is named after its markup, which is no label. */
function labelOf({ name, hints }: Control): string {
  const fallback = [hints?.name, hints?.type, hints?.placeholder].includes(name.text);
  const [tied = '', own] = [hints?.label, fallback ? '' : name.text];
  return own.includes(tied) ? own : tied.includes(own) ? tied : `${tied} ${own}`;
}

/** A list often begins with what it asks for, such as "Choose a country". */
const promptOf = (options: string[] = []) => (/^\W*\d|\+\d/.test(options[0] ?? '') ? '' : options[0]);

interface Surroundings {
  before?: string;
  after?: string;
  heading?: string;
  button?: string;
  opensSection: boolean;
}

/** One pass each way, so that the cost stays linear. */
function surroundingsOf(items: Item[]): Map<Control, Surroundings> {
  const all = new Map<Control, Surroundings>();
  let next: Surroundings = { opensSection: true };
  let last: Control | undefined;
  for (const item of items) {
    if (isField(item)) {
      next.opensSection ||= item.document !== last?.document || item.form?.id !== last.form?.id;
      // The box to type in comes right after the drop-down that holds it, and has the same label.
      if (last?.role === 'combobox' && !last.hints) next.before ??= all.get(last)?.before;
      all.set(item, next);
      next = { heading: next.heading, opensSection: false };
      last = item;
    } else if (item.kind === 'text' && item.style !== 'alert' && /\p{L}/u.test(item.text)) {
      const previous = last && all.get(last);
      if (previous) previous.after ??= item.text;
      next.before = item.text;
      if (item.style === 'heading') Object.assign(next, { heading: item.text, opensSection: true });
    }
  }
  let button: Control | undefined;
  for (const item of items.toReversed()) {
    if (item.kind !== 'control') continue;
    if (item.role === 'button' && (item.submits || !button?.submits || item.form?.id !== button.form?.id))
      button = item;
    const around = all.get(item);
    if (around && button?.form?.id === item.form?.id) around.button = button?.name.text;
  }
  return all;
}

const isWorded = ({ words }: Phrase) => words.some((word) => !/^\d/.test(word));

/** Whether a text is the label or the error that is drawn after a field, and so says nothing of the next one. */
function isAbout({ control, seen, texts: { after, caption } }: Field, text: Phrase): boolean {
  if (!control.hints || text !== after) return false;
  const repeats = text.concepts.length > 0 && text.concepts.join() === seen.concepts.join();
  return repeats || caption.words.join(' ').includes(text.words.join(' '));
}

/** The fields of a page, in reading order. */
export function fieldsOf(page: Pick<Page, 'items'>): Field[] {
  const known = new Map<string, Phrase>();
  function read(text = '', most = MAX_WORDS.text): Phrase {
    let phrase = known.get(most + text);
    if (!phrase) {
      const words = wordsOf(text.slice(0, MAX_CHARACTERS).replace(EMAIL, ' email ')).slice(0, most);
      known.set(most + text, (phrase = { words, concepts: conceptsIn(words) }));
    }
    return phrase;
  }

  let previous: Field | undefined;
  return Array.from(surroundingsOf(page.items), ([control, around]) => {
    const { hints, options } = control;
    const texts = {
      label: read(labelOf(control)),
      tied: read(hints?.label),
      placeholder: read(hints?.placeholder || hints?.prompt || promptOf(options)),
      caption: read(hints?.caption),
      before: read(around.before),
      after: read(around.after),
      heading: read(around.heading),
      button: read(around.button),
      options: read(options?.slice(0, SAMPLED_OPTIONS).join(' ')),
      name: read(hints?.name, MAX_WORDS.markup),
      id: read(hints?.id, MAX_WORDS.markup),
      aliases: read([hints?.aliases, hints?.title].filter(Boolean).join(' '), MAX_WORDS.markup),
      classes: read(hints?.classes, MAX_WORDS.markup),
      wrappers: read(hints?.wrappers, MAX_WORDS.markup),
      groups: read(hints?.groups, MAX_WORDS.markup),
    };
    const { label, placeholder, caption, before } = texts;
    const own = options ? [label, caption, placeholder] : [label, placeholder, caption];
    const named = own.find(({ concepts }) => concepts.length);
    const nearby = previous && isAbout(previous, before) ? [] : [before];
    const seen = named ?? [label, caption, ...nearby].find(isWorded) ?? placeholder;
    const form = `${control.document} ${control.form?.id}`;
    return (previous = { control, seen, texts, opensSection: around.opensSection, form });
  });
}
