// One value over several small boxes, of which only the first has a label.
import type { Field } from './field.ts';
import { declaredBy, ruleFor } from './rules.ts';
import type { FieldType } from './types.ts';

/** In characters. */
const SMALL = 6;
/** This many boxes for one character each are a code, if they are nothing else. */
const CODE_BOXES = 4;
const DIVISIBLE = new Set<FieldType>(['tel', 'postal-code', 'cc-number', 'x-id-number', 'one-time-code']);
/** A box that states no length is small if it is drawn no wider than this, in CSS pixels. */
const NARROW = 70;

function isSmall({ control: { role, hints, box } }: Field): boolean {
  // Page builders set `size` to 1 on every field, and leave the width to a style sheet.
  const characters = hints?.maxLength ?? (hints?.size === 1 ? undefined : hints?.size);
  if (role !== 'input') return false;
  return characters ? characters <= SMALL : !hints?.size && box.width > 0 && box.width <= NARROW;
}

function continues(field: Field, before: Field, first: Field): boolean {
  if (field.opensSection || !isSmall(field) || !isSmall(before)) return false;
  const declared = declaredBy(field.control.hints);
  if (declared && declared !== declaredBy(first.control.hints)) return false;
  const [own, shared] = [field, first].map(({ seen, texts }) =>
    ruleFor([seen, texts.name].flatMap((text) => text.concepts)),
  );
  return own ? own === shared : !field.texts.before.words.length;
}

function runsOf(fields: Field[]): Field[][] {
  const runs: Field[][] = [];
  for (const field of fields) {
    const run = runs.at(-1) ?? [];
    const [first, last] = [run[0], run.at(-1)];
    if (first && last && continues(field, last, first)) run.push(field);
    else runs.push([field]);
  }
  return runs.filter((run) => run.length > 1);
}

/** The type that each box of a divided value takes from its first. */
export function* sharedTypes(fields: Field[], typeOf: (field: Field) => FieldType): Generator<[Field, FieldType]> {
  for (const run of runsOf(fields)) {
    const own = typeOf(run[0] as Field);
    const isCode = run.length >= CODE_BOXES && run.every(({ control }) => control.hints?.maxLength === 1);
    const whole = own.startsWith('tel') && own !== 'tel-country-code' ? 'tel' : own;
    const type = isCode && (whole === 'tel' || !DIVISIBLE.has(whole)) && run.length <= 8 ? 'one-time-code' : whole;
    if (DIVISIBLE.has(type)) for (const field of run) yield [field, type];
  }
}
