import type { Control } from '../page.ts';
import { sharedTypes } from './boxes.ts';
import { CLASSES } from './classes.ts';
import type { Field } from './field.ts';
import { possibleFor, ruledOut } from './guards.ts';
import { isNewPassword } from './passwords.ts';
import { declaredBy } from './rules.ts';
import { FieldType } from './types.ts';

/** Types that differ only in detail pool their chances, so that a close call between them is not lost to a third. */
const KIN: Partial<Record<FieldType, FieldType>> = {
  'street-address': 'address-line1',
  'x-streetname': 'address-line1',
  'x-apartment': 'address-line2',
  'tel-national': 'tel',
};

/** A page that declares whose name it wants, or which part of a number, knows better than its label says. */
const NARROWER: Partial<Record<FieldType, RegExp>> = {
  name: /^cc-name/,
  tel: /^tel-(?!local$)/,
};

/** A wrong value in a field is worse than an empty field. */
const LEAST_CHANCE = 0.45;

const CHOICES = CLASSES.map((name, index) => {
  const type = FieldType.safeParse(name).data ?? 'none';
  return { index, type, kin: KIN[type] ?? type };
});

function likeliest(possible: Set<FieldType>, chances: Float32Array): FieldType {
  const choices = CHOICES.filter(({ type }) => possible.has(type));
  const pooled = new Map<FieldType, number>();
  for (const { kin, index } of choices) pooled.set(kin, (chances[index] ?? 0) + (pooled.get(kin) ?? 0));
  const [kin, chance] = [...pooled].reduce((best, next) => (next[1] > best[1] ? next : best));
  if (chance < LEAST_CHANCE * [...pooled.values()].reduce((sum, each) => sum + each)) return 'none';
  return choices
    .filter((choice) => choice.kin === kin)
    .reduce((best, next) => ((chances[next.index] ?? 0) > (chances[best.index] ?? 0) ? next : best)).type;
}

function typeAlone(field: Field, chances: Float32Array): FieldType {
  const { control, seen, texts } = field;
  const declared = declaredBy(control.hints);
  const concepts = [seen, texts.name, texts.id].flatMap((text) => text.concepts);
  const possible = possibleFor(field);
  // Sites declare a password or a code to switch autofill off, and those count only on a secret.
  if (declared && !concepts.length && possible.has(declared) && !declared.endsWith('password')) return declared;
  const type = likeliest(possible, chances);
  if (declared && NARROWER[type]?.test(declared) && possible.has(declared)) return declared;
  // Too few real forms ask for a code for the model to have learnt every wording.
  if (type === 'none' && seen.concepts.includes('oneTimeCode') && possible.has('one-time-code')) return 'one-time-code';
  if (type === 'username' && seen.concepts.includes('email')) return 'email';
  return type === 'none' && concepts.includes('search') ? 'x-search' : type;
}

function formsOf(fields: Field[]): Iterable<Field[]> {
  const forms = new Map<string, Field[]>();
  for (const field of fields) {
    const form = forms.get(field.form) ?? [];
    form.push(field);
    forms.set(field.form, form);
  }
  return forms.values();
}

/** The type of each field, from the model's `chances` and the rules that stand above it. */
export function decide(fields: Field[], chances: Float32Array[]): Map<Control, FieldType> {
  const barred = new Map(fields.map((field) => [field, ruledOut(field)]));
  const types = new Map(
    fields.map((field, i) => [field, barred.get(field) ?? typeAlone(field, chances[i] as Float32Array)]),
  );
  const typeOf = (field: Field) => types.get(field) ?? 'none';

  const open = fields.filter((field) => !barred.get(field));
  for (const [field, type] of sharedTypes(open, typeOf)) if (possibleFor(field).has(type)) types.set(field, type);

  for (const form of formsOf(fields)) {
    const asked = new Set(form.map(typeOf));
    const passwords = form.filter((field) => typeOf(field) === 'current-password');
    for (const field of passwords) if (isNewPassword(field, passwords, asked)) types.set(field, 'new-password');
  }
  return new Map(fields.map((field) => [field.control, typeOf(field)]));
}
