// The scoring rule of the corpus's README.
import type { LabelledPage } from './corpus.ts';

const SCORED =
  /^(name|(given|additional|family)-name|organization|email|tel(-.+)?|street-address|address-(line|level)[1-3]|postal-code|country(-name)?|x-(streetname|housenumber|housesuffix|apartment)|cc-.+)$/;

const EQUIVALENT: Record<string, string> = {
  'street-address': 'address-line1',
  'x-streetname': 'address-line1',
  'x-apartment': 'address-line2',
  'country-name': 'country',
  'tel-national': 'tel',
};

/** The token as it is scored. */
const readAs = (token = 'none'): string => (SCORED.test(token) ? (EQUIVALENT[token] ?? token) : 'none');

/** The answers that are neither right nor wrong on a label. */
function toleratedOn(label = 'none'): string[] {
  if (label === 'username' || label === 'x-username-or-email') return ['email', 'tel'];
  if (label.startsWith('x-postal-code-')) return ['postal-code'];
  return label === 'x-address-extra' ? ['address-line2', 'address-line3'] : [];
}

/** The tokens that a set's labellers had. */
export const tokensOf = (pages: LabelledPage[]): Set<string> =>
  new Set(pages.flatMap(({ fields }) => fields.map(({ label }) => readAs(label))));

/** A visible control. It has no `answer` if it was not listed, and no `label` if it was given none. */
export interface Answered {
  label?: string;
  answer?: string;
}

/** `known` is the result of `tokensOf` for the whole set. */
export function judge({ label, answer }: Answered, known: ReadonlySet<string>) {
  const [wanted, given] = [readAs(label), readAs(answer)];
  const excused = wanted === 'none' && (toleratedOn(label).includes(given) || !known.has(given));
  const labelled = wanted !== 'none';
  const answered = given !== 'none' && !excused;
  const right = labelled && wanted === given;
  return { labelled, answered, right, wrong: !right && (labelled || answered) };
}

type Counts = Record<'right' | 'labelled' | 'answered' | 'whole_forms' | 'forms', number>;

/** Recall and precision are in percent. */
export type Score = Counts & { recall: number; precision: number };

export function total(parts: Counts[]): Score {
  const sum = (key: keyof Counts) => parts.reduce((count, part) => count + part[key], 0);
  const [right, labelled, answered] = [sum('right'), sum('labelled'), sum('answered')];
  return {
    recall: labelled && (100 * right) / labelled,
    precision: answered && (100 * right) / answered,
    whole_forms: sum('whole_forms'),
    forms: sum('forms'),
    right,
    labelled,
    answered,
  };
}

function countPage(controls: Answered[], known: ReadonlySet<string>): Counts {
  const verdicts = controls.map((control) => judge(control, known));
  const count = (key: keyof ReturnType<typeof judge>) => verdicts.filter((verdict) => verdict[key]).length;
  const isForm = count('labelled') > 0;
  return {
    right: count('right'),
    labelled: count('labelled'),
    answered: count('answered'),
    whole_forms: Number(isForm && count('wrong') === 0),
    forms: Number(isForm),
  };
}

export const score = (pages: Answered[][], known: ReadonlySet<string>): Score =>
  total(pages.map((controls) => countPage(controls, known)));
