import { partOf, siteOf } from '../../../../tests/bench/forms/corpus.ts';
import { fieldsOf } from '../../src/fields/field.ts';
import type { Hints } from '../../src/fields/hints.ts';
import type { Class } from '../../src/fields/classes.ts';
import { encode, type Encoded } from '../../src/fields/passes.ts';
import type { Page } from '../../src/page.ts';
import type { Raw } from '../../src/text.ts';
import type { Dumped } from './dump.ts';
import { allowedFor } from './targets.ts';

/** A page to learn from. */
export interface Sample {
  site: string;
  /** Which of the corpus's `PARTS` it is in. */
  part: number;
  weight: number;
  fields: Encoded[];
  /** For each field, the types that would be right: none if nothing is known. */
  allowed: Class[][];
}

const withoutHints = (page: Page, blanks: Partial<Hints>): Page => ({
  ...page,
  items: page.items.map((item) =>
    item.kind === 'control' && item.hints ? { ...item, hints: { ...item.hints, ...blanks } } : item,
  ),
});

const withoutText = (page: Page): Page => ({
  ...page,
  items: withoutHints(page, { autocomplete: '', label: '', caption: '', placeholder: '', prompt: '' }).items.flatMap(
    (item) => (item.kind === 'control' ? { ...item, name: { text: '' as Raw } } : []),
  ),
});

/** Well-marked pages teach little, so each is also learnt with its best cues gone. */
const VARIANTS: [weight: number, change: (page: Page) => Page][] = [
  [1, (page) => page],
  [0.5, (page) => withoutHints(page, { autocomplete: '' })],
  [0.4, (page) => withoutHints(page, { autocomplete: '', name: '', id: '', aliases: '', classes: '', wrappers: '' })],
  [0.3, withoutText],
];

function allowedOn({ page, controls, fields, set }: Dumped): Class[][] {
  const labels = new Map(fields.map(({ n, label }) => [n, label]));
  const indexes = new Map(controls.map(({ ref }, n) => [ref, n]));
  return fieldsOf(page).map((field) => {
    const n = indexes.get(field.control.ref) ?? -1;
    // Labellers saw neither custom drop-downs nor most hidden controls.
    return labels.has(n) || controls[n]?.hidden === false ? allowedFor(field, labels.get(n), set) : [];
  });
}

export function samplesOf(dumped: Dumped): Sample[] {
  const allowed = allowedOn(dumped);
  return VARIANTS.map(([weight, change]) => ({
    site: siteOf(dumped.file),
    part: partOf(dumped.file),
    weight: dumped.generated ? weight / 2 : weight,
    fields: encode(fieldsOf(change(dumped.page))),
    allowed,
  }));
}
