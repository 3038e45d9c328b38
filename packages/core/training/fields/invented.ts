import { VOCABULARY, type Concept } from '../../src/fields/concepts.ts';
import { fieldsOf } from '../../src/fields/field.ts';
import type { Hints } from '../../src/fields/hints.ts';
import { encode } from '../../src/fields/passes.ts';
import { FieldType } from '../../src/fields/types.ts';
import type { Item } from '../../src/page.ts';
import type { Raw } from '../../src/text.ts';
import { PARTS } from '../../../../tests/bench/forms/corpus.ts';
import { pick, seeded, type Random } from './random.ts';
import type { Sample } from './samples.ts';
import { TEMPLATES, type Slot } from './templates.ts';

const PAGES = 1500;
const WEIGHT = 0.5;

const PLACED = { box: { x: 0, y: 0, width: 0, height: 0 }, join: 'line' } as const;
const BLANK: Hints = {
  type: 'text',
  autocomplete: '',
  name: '',
  id: '',
  placeholder: '',
  pattern: '',
  password: false,
};

const phraseFor = (concepts: Concept[], random: Random) =>
  concepts.map((concept) => pick(VOCABULARY[concept].split(','), random).trim()).join(' ') as Raw;

/** Where a page puts a field's words. With `markup` or `declared`, it shows none. */
const STYLES = ['label', 'label', 'label', 'placeholder', 'caption', 'before', 'markup', 'declared'] as const;

interface Habits {
  style: (typeof STYLES)[number];
  named: boolean;
  declares: boolean;
  /** The markup is that of some other field, as where a shop has relabelled its platform's form. */
  misleads: boolean;
}

function itemsFor(slot: Slot, form: Slot[], { style, named, declares, misleads }: Habits, random: Random): Item[] {
  const { labels, looks } = slot;
  const marked = misleads && style === 'label' && random() < 0.5 ? pick(form, random) : slot;
  const { type } = marked;
  const { options, ...look } = pick(looks, random);
  const text = phraseFor(pick(labels, random), random);
  const declarable = FieldType.safeParse(type).success && !/^(x-|none)/.test(type);
  const hints: Hints = {
    ...BLANK,
    ...(options && { type: 'select' }),
    ...look,
    name: named || style === 'markup' ? phraseFor(pick(marked.labels, random), random) : '',
    autocomplete: declarable && (declares || style === 'declared') ? type : '',
    placeholder: style === 'placeholder' ? text : '',
    caption: style === 'caption' || (style === 'label' && random() < 0.5) ? text : undefined,
  };
  const labelled = style === 'label' || (style === 'declared' && !declarable);
  const control: Item = {
    kind: 'control',
    ...PLACED,
    document: '',
    ref: 0,
    role: options ? 'select' : hints.type === 'textarea' ? 'textarea' : 'input',
    name: { text: (labelled ? text : '') as Raw },
    states: [],
    options: options as Raw[] | undefined,
    hints,
  };
  return labelled || style === 'caption' || style === 'before'
    ? [{ kind: 'text', ...PLACED, text }, control]
    : [control];
}

/** Small, clean forms. They teach what the concepts mean, and so come without their words. */
export function inventSamples(): Sample[] {
  const random = seeded(1);
  return Array.from({ length: PAGES }, (_, i) => {
    const slots = pick(TEMPLATES, random).flatMap((part) => pick(part, random));
    const habits = {
      style: pick(STYLES, random),
      named: random() < 0.4,
      declares: random() < 0.15,
      misleads: random() < 0.5,
    };
    const fields = encode(fieldsOf({ items: slots.flatMap((slot) => itemsFor(slot, slots, habits, random)) }));
    return {
      site: `invented ${i}`,
      part: i % PARTS,
      weight: WEIGHT,
      fields: fields.map((field) => ({ ...field, wording: [] })),
      allowed: slots.map(({ type }) => [type]),
    };
  });
}
