import type { Field, Phrase } from './field.ts';
import { declaredBy, ruleFor } from './rules.ts';
import { kindsOfList, shapeOf } from './shapes.ts';

/** Texts of one family share features, so that what is learnt of a label holds for a placeholder too. */
const FAMILIES = {
  label: 'text',
  placeholder: 'text',
  caption: 'text',
  name: 'markup',
  id: 'markup',
  aliases: 'markup',
  classes: 'style',
  wrappers: 'style',
} as const;

const GRAM = 4;

function addMeaning(features: Set<string>, source: string, { concepts }: Phrase): void {
  if (!concepts.length) return;
  features.add(`${source} rule ${ruleFor(concepts)}`).add(`${source} last ${concepts.at(-1)}`);
  concepts.forEach((concept, i) => {
    features.add(`${source} has ${concept}`);
    if (i > 0) features.add(`${source} pair ${concepts[i - 1]} ${concept}`);
  });
}

function addMarkup(features: Set<string>, { control: { role, hints, options, states, form } }: Field): void {
  features.add(`type ${role === 'combobox' ? 'select' : hints?.type}`).add(`declared ${declaredBy(hints)}`);
  if (options) for (const kind of kindsOfList(options)) features.add(`list ${kind}`);
  if (form?.search) features.add('search form');
  for (const state of ['readonly', 'required', 'disabled'] as const) if (states.includes(state)) features.add(state);
  if (hints?.password && declaredBy(hints) !== 'new-password') features.add('password');
  if (hints?.maxLength) features.add(`length ${hints.maxLength > 20 ? 'long' : hints.maxLength}`);
  if (hints?.size && hints.size < 8) features.add('narrow');
  if (hints?.suggests) features.add('suggests');
  if (/^\W*\+ ?\d{1,4}\W*$/.test(hints?.caption || hints?.placeholder || '')) features.add('dial code');
  if (hints?.inputMode) features.add(`mode ${hints.inputMode}`);
  if (hints?.placeholder.includes('@')) features.add('example email');
}

/** What the rules make of the texts together, and whether they agree: a sum of weights cannot express either. */
function addVerdicts(features: Set<string>, { seen, texts, control: { hints, role } }: Field): void {
  const markup = [texts.name, texts.id, texts.aliases].flatMap(({ concepts }) => concepts);
  const [shown, marked, declared] = [ruleFor(seen.concepts), ruleFor(markup), declaredBy(hints)];
  const joint = ruleFor([...seen.concepts, ...markup]);
  features.add(`joint ${joint}`).add(`joint ${role === 'input' ? hints?.type : role} ${joint}`);
  features.add(`shown ${shown} marked ${marked}`);
  features.add(`verdict ${shown ?? declared ?? marked ?? ruleFor(texts.wrappers.concepts)}`);
  if (declared) features.add(`declared ${declared} joint ${joint}`);
}

/** What a field means and how it is marked up, free of any one language's words. Both passes read these. */
export function meaningOf(field: Field): string[] {
  const features = new Set<string>();
  const { seen, texts } = field;
  addMarkup(features, field);
  // Text that only comes before a field may be the error of the field above it.
  const isBorrowed = ![texts.label, texts.caption, texts.placeholder].includes(seen);
  const view = isBorrowed ? 'borrowed' : 'seen';
  addMeaning(features, view, seen);
  features.add(`${view} first ${seen.concepts[0]}`);
  for (const [source, family] of Object.entries(FAMILIES)) {
    const phrase = texts[source as keyof typeof FAMILIES];
    if (source === 'caption' && phrase !== seen && seen.concepts.length) continue;
    if (family === 'style') for (const concept of phrase.concepts) features.add(`style has ${concept}`);
    else addMeaning(features, family, phrase);
    if (family === 'markup') features.add(`markup number ${phrase.words.findLast((word) => /^[0-4]$/.test(word))}`);
  }
  addVerdicts(features, field);
  // Text nearby is most likely another field's label, unless this one has none.
  const labelled = seen.concepts.length > 0 && !isBorrowed;
  for (const source of ['before', 'after'] as const)
    if (!labelled) for (const concept of texts[source].concepts) features.add(`${source} has ${concept}`);
  for (const source of ['heading', 'button', 'groups', 'options'] as const)
    for (const concept of texts[source].concepts) features.add(`${source} has ${concept}`);
  return [...features];
}

function addWords(features: Set<string>, family: string, { words }: Phrase): void {
  words.forEach((word, i) => {
    features.add(`${family} word ${word}`);
    if (i > 0) features.add(`pair ${words[i - 1]} ${word}`);
  });
}

function addSpelling(features: Set<string>, { words }: Phrase): void {
  for (const word of words) {
    const padded = `<${word}>`;
    for (let start = 0; start + GRAM <= padded.length; start++) features.add(`~${padded.slice(start, start + GRAM)}`);
  }
}

/** A field's own words, which cover what the vocabulary lacks. Only the first pass reads these. */
export function wordingOf({ seen, texts, control: { hints } }: Field): string[] {
  const features = new Set<string>();
  for (const phrase of [seen, texts.label, texts.placeholder]) addWords(features, 'text', phrase);
  for (const phrase of [texts.name, texts.id, texts.aliases]) addWords(features, 'markup', phrase);
  for (const phrase of [seen, texts.name.words.length ? texts.name : texts.id]) addSpelling(features, phrase);
  for (const word of texts.options.words) features.add(`option ${word}`);
  for (const source of ['label', 'placeholder', 'name', 'id'] as const)
    features.add(`${source} rule ${ruleFor(texts[source].concepts)}`);
  features.add(`seen is ${seen.words.join(' ')}`).add(`seen length ${Math.min(seen.words.length, 8)}`);
  features.add(`name ends ${texts.name.words.at(-1)}`).add(`id ends ${texts.id.words.at(-1)}`);
  features.add(`autocomplete ${hints?.autocomplete.split(' ').at(-1)}`);
  features.add(`example ${shapeOf(hints?.placeholder ?? '')}`);
  return [...features];
}

const stemOf = ({ texts }: Field) => texts.name.words.filter((word) => !/^\d/.test(word)).join();

/** What ties a field to the one before it, or parts the two. */
export function linkBetween(before: Field | undefined, field: Field): string[] {
  if (!before) return ['nothing'];
  const facts = {
    section: field.opensSection,
    'same stem': stemOf(field) !== '' && stemOf(field) === stemOf(before),
    'same label': field.seen.words.join() === before.seen.words.join(),
    'no text': field.texts.before.words.length === 0,
  };
  return Object.entries(facts).flatMap(([fact, holds]) => (holds ? [fact] : []));
}
