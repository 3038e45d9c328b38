// Turns "type", "select" and "upload" into commands for the page, with real values in the place of their tokens.
import type { ActionNamed } from '@standin/core/actions';
import { foresee } from '@standin/core/fill/foresee';
import { holdsText, planFill, slotOf } from '@standin/core/fill/plan';
import { sectionsOf } from '@standin/core/fill/sections';
import { spell } from '@standin/core/fill/spell';
import { fromCaller } from '@standin/core/mask/escape';
import { keyOf } from '@standin/core/mask/fold';
import type { VaultValue } from '@standin/core/mask/vault-values';
import { formOf, takesText, type Control, type Page } from '@standin/core/page';
import { fits, type Field } from '@standin/core/policy/fields';
import { decideOverwrite } from '@standin/core/policy/overwrite';
import { isRefused } from '@standin/core/policy/release';
import type { Command } from '@standin/core/protocol/content';
import { braced, masked, reveal, TOKEN, tokensIn, type Masked } from '@standin/core/text';
import { oneLine } from '@standin/core/view/lines';
import { isOnSheet, type Value, type Want } from './consent.ts';
import type { Courier } from './courier.ts';
import type { SessionParts } from './link.ts';
import { Refusal } from './refusal.ts';
import { OUTCOMES } from './wording.ts';

export interface Entry {
  command: Command;
  /** As the caller wrote it. */
  written: Masked;
  released: Value[];
}

export interface EntryContext extends SessionParts {
  courier: Courier;
  page: Page;
  /** The target, and all the fields of its page. */
  field: Field;
  fields: Field[];
  /** Whether what the field holds was put there by this Session. */
  own: boolean;
}

async function resolve(text: string, { supply, field }: EntryContext) {
  if (text.replace(TOKEN, '').includes('{{'))
    throw new Refusal(masked`Refused: write a token exactly as it is shown, such as {{email}}.`);
  const found = new Map<string, Value>();
  for (const token of tokensIn(text)) {
    const value = await supply.resolve(token, field);
    if (!value)
      throw new Refusal(
        masked`Refused: there is no ${braced(token)} for this site. If the task needs it, the user must add it to the vault.`,
      );
    found.set(token, value);
  }
  const values = [...found.values()];
  const real = reveal(text, Object.fromEntries(Array.from(found, ([token, { value }]) => [token, value])));
  const [first] = values;
  return {
    values,
    real,
    sole: first && 'from' in first && !text.replace(new RegExp(TOKEN.source), '').trim() ? first : undefined,
  };
}

/** What else is likely to go into the form, so that one sheet covers it all. A card's form is all its frames. */
async function companionsOf(
  { values, field }: Want,
  { page, fields, masker, supply, courier }: EntryContext,
): Promise<Want[]> {
  const owners = values.flatMap((value) => ('from' in value ? [value.owner] : []));
  const profile = masker.values.find(({ from, owner }) => from === 'profile' && owners.includes(owner))?.owner;
  const poolFor = (other: Field) =>
    supply
      .poolFor(other, fields, profile)
      .filter(({ from, key, owner }) => from === 'profile' || key === 'newPassword' || owners.includes(owner));
  const form = formOf(page, field.control);
  const others = planFill(page, fields, { poolFor, again: false }).placements.filter(
    (other) => form.includes(other.field.control) || other.values.every(({ from }) => from === 'card'),
  );
  const outcomes = await courier.inspect(
    'check',
    others.map((other) => other.field),
  );
  const visible = others.filter((_, i) => outcomes[i] === 'done');
  return [...visible, ...foresee(visible, poolFor)];
}

/** Resolves once `text`, which holds `values`, may go into the field. */
async function release(values: Value[], text: string, context: EntryContext): Promise<void> {
  if (!values.length) return;
  const { field, fields, consent, courier, supply } = context;
  const judge = await consent.judge();
  const want = { field, values };
  const decision = judge(want);
  if (isRefused(decision)) throw new Refusal(OUTCOMES[decision]);
  const [sight = 'stale'] = await courier.inspect('check', [field]);
  if (sight !== 'done') throw new Refusal(OUTCOMES[sight]);

  if (decision === 'text') {
    const fromPage = values.some((value) => 'homes' in value && judge({ field, values: [value] }) !== 'allow');
    await consent.require({ kind: 'text', site: field.site, field: field.control.name.text, text, fromPage });
  }
  // The full text does not stand in for the sheet of a card or a password that is mixed into it.
  const weighty =
    decision === 'text'
      ? { field, values: values.filter((value) => 'from' in value && value.from !== 'profile') }
      : want;
  if (isOnSheet(judge(weighty))) {
    await consent.askFor([weighty, ...(await companionsOf(weighty, context))], judge, weighty);
    if (judge(weighty) !== 'allow') throw new Refusal(OUTCOMES.unapproved);
  }
  await supply.keep(values, fields);
}

/** One value from the vault, spelled and entered as Fill would. */
async function planValue(value: VaultValue, written: Masked, context: EntryContext): Promise<Entry> {
  const { field, fields, page, masker, supply } = context;
  await release([value], value.value, context);
  const siblings = masker.values.filter(({ owner }) => owner === value.owner);
  const { texts = [value.value] } = spell(slotOf(field, sectionsOf(page, fields), page, siblings), [value]) ?? {};
  return { written, released: [value], command: await supply.commandFor({ field, values: [value], texts }) };
}

/** Resolves only if the field's present text may give way to `text`. */
export async function guardContent(text: string, { field, task, own, consent }: EntryContext): Promise<void> {
  const { control, site } = field;
  if (own || control.role === 'slider' || !holdsText(control)) return;
  const decision = decideOverwrite(task, field, text);
  if (decision === 'refuse') {
    throw new Refusal(
      masked`Refused: that field already holds text, and the task does not ask to change it. Leave it as it is.`,
    );
  }
  if (decision === 'ask') {
    const held = control.value ? `"${control.value.text.slice(0, 200)}"` : 'text';
    await consent.require({
      kind: 'consequence',
      site,
      action: `Overwrite "${control.name.text}"`,
      reason: `It holds ${held}, which would become "${text}".`,
    });
  }
}

export const refuseSealed = ({ sealed }: Control): void => {
  if (sealed) throw new Refusal(masked`Refused: a FILLED field can only be replaced whole.`);
};

export async function planTyping(
  { text, clearFirst = true }: ActionNamed<'type'>,
  context: EntryContext,
): Promise<Entry> {
  const { control } = context.field;
  if (!takesText(control) && !(control.role === 'slider' && control.hints))
    throw new Refusal(masked`Refused: that control takes no text.`);
  const { values, real, sole } = await resolve(text, context);
  if (!clearFirst) refuseSealed(control);
  // More text at the end of a message loses nothing, but it spoils a name or a number.
  if (clearFirst || control.role !== 'textarea') await guardContent(real, context);

  const written = fromCaller(text);
  if (sole && clearFirst && fits(sole, context.field)) return planValue(sole, written, context);
  await release(values, real, context);
  const holds = control.sealed ? undefined : (control.value?.text ?? '');
  const seal = values.length ? written : undefined;
  return {
    written,
    released: values,
    command: { action: 'type', ref: control.ref, text: real, clearFirst, holds, seal },
  };
}

export async function planChoice({ option }: ActionNamed<'select'>, context: EntryContext): Promise<Entry> {
  const { masker, field } = context;
  const { options = [], ref, states } = field.control;
  if (!field.control.options && !states.includes('dropdown'))
    throw new Refusal(masked`Refused: that control is not a list. Click it, then click the option.`);
  const written = fromCaller(option);

  // An option as the view showed it is the page's own text, even if tokens stand in it.
  const setting = masker.settingOfList(options);
  const shown = options.map((label) => masker.mask(label, field.site.frame, setting));
  const exact = shown.findIndex((text) => text === option || oneLine(text, 60) === option);
  const loose = options.filter((_, i) => keyOf(shown[i] ?? '') === keyOf(option));
  const listed = options[exact] ?? (loose.length === 1 ? loose[0] : undefined);
  if (listed !== undefined) return { written, released: [], command: { action: 'select', ref, option: listed } };

  // Whether the list has the value is found out only after approval, since that says something about the value.
  const { values, real, sole } = await resolve(option, context);
  if (sole) return planValue(sole, written, context);
  // The options of a list that the page draws are not known until it opens.
  if (!values.length && !field.control.options)
    return { written, released: [], command: { action: 'select', ref, option } };
  if (!values.length) throw new Refusal(masked`Refused: the list has no such option.`);
  await release(values, real, context);
  return { written, released: values, command: { action: 'enter', ref, texts: [real], seal: written } };
}

/** A `prompt()` is no field that could be judged or shown on a sheet, so it gets only what needs no approval. */
export async function planReply(text: string, context: EntryContext): Promise<{ reply: string; released: Value[] }> {
  const { values, real } = await resolve(text, context);
  const judge = await context.consent.judge();
  if (values.some((value) => 'from' in value) || judge({ field: context.field, values }) !== 'allow')
    throw new Refusal(masked`Refused: personal data never goes into a dialog. Use hand_off.`);
  return { reply: real, released: values };
}

export async function planUpload({ file }: ActionNamed<'upload'>, context: EntryContext): Promise<Entry> {
  const { sole } = await resolve(file, context);
  if (sole?.key !== 'file' || context.field.control.role !== 'file')
    throw new Refusal(masked`Refused: give a file's token, such as {{cv.file}}, and a <file> control.`);
  return planValue(sole, fromCaller(file), context);
}
