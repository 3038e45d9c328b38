// Turns "type" and "select" into commands for the page: the one place where tokens become real values.
import type { PageAction } from '@standin/core/actions';
import { fromCaller } from '@standin/core/mask/escape';
import { keyOf } from '@standin/core/mask/fold';
import type { Masker } from '@standin/core/mask/masker';
import { takesText, type Control } from '@standin/core/page';
import { decideOverwrite } from '@standin/core/policy/overwrite';
import type { Command } from '@standin/core/protocol/content';
import { braced, masked, reveal, TOKEN, tokensIn, type Masked } from '@standin/core/text';
import { oneLine } from '@standin/core/view/lines';
import type { Consent, Destination } from './consent.ts';

/** An action that will not be done. The caller is told why and may try something else. */
export class Refusal extends Error {
  constructor(readonly reason: Masked) {
    super(reason);
  }
}

export interface Entry {
  command: Command;
  /** As the caller wrote it. */
  written: Masked;
  released: string[];
}

export interface EntryContext extends Destination {
  masker: Masker;
  consent: Consent;
  /** The user's own words. */
  task: string;
  /** Whether what the field holds was put there by this Session. */
  own: boolean;
}

function resolve(text: string, masker: Masker) {
  if (text.replace(TOKEN, '').includes('{{'))
    throw new Refusal(masked`Refused: write a token exactly as it is shown, such as {{email}}.`);
  const values = tokensIn(text).map((token) => {
    const value = masker.resolve(token);
    if (!value)
      throw new Refusal(
        masked`Refused: there is no ${braced(token)}. If the task needs it, the user must add it to the profile.`,
      );
    return value;
  });
  return { values, real: reveal(text, Object.fromEntries(values.map(({ token, value }) => [token, value]))) };
}

async function release({ values, real }: ReturnType<typeof resolve>, context: EntryContext): Promise<string[]> {
  if (values.length && !(await context.consent.release(values, real, context)))
    throw new Refusal(masked`Refused: personal details do not go into a password or card field.`);
  return values.map(({ token }) => token);
}

/** Resolves only if the field's present text may give way to `text`. */
export async function guardContent(text: string, { control, task, own, site, consent }: EntryContext): Promise<void> {
  if (own || control.role === 'slider' || !(control.sealed || control.value?.text)) return;
  const decision = decideOverwrite(task, control, text);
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
  { text, clearFirst = true }: Extract<PageAction, { action: 'type' }>,
  context: EntryContext,
): Promise<Entry> {
  const { control } = context;
  if (!takesText(control) && !(control.role === 'slider' && control.hints))
    throw new Refusal(masked`Refused: that control takes no text.`);
  const resolved = resolve(text, context.masker);
  if (!clearFirst) refuseSealed(control);
  // More text at the end of a message loses nothing, but it spoils a name or a number.
  if (clearFirst || control.role !== 'textarea') await guardContent(resolved.real, context);

  const released = await release(resolved, context);
  const written = fromCaller(text);
  const holds = control.sealed ? undefined : (control.value?.text ?? '');
  return {
    written,
    released,
    command: {
      action: 'type',
      ref: control.ref,
      text: resolved.real,
      clearFirst,
      holds,
      seal: released.length ? written : undefined,
    },
  };
}

export async function planChoice(
  { option }: Extract<PageAction, { action: 'select' }>,
  context: EntryContext,
): Promise<Entry> {
  const { control, masker, site } = context;
  if (!control.options)
    throw new Refusal(masked`Refused: that control is not a list. Click it, then click the option.`);
  const written = fromCaller(option);
  const choose = (label: string, released: string[]): Entry => ({
    written,
    released,
    command: { action: 'select', ref: control.ref, option: label, seal: released.length ? written : undefined },
  });

  // An option as the view showed it is the page's own text, even if tokens stand in it.
  const setting = masker.settingOfList(control.options);
  const shown = control.options.map((label) => masker.mask(label, site.frame, setting));
  const exact = shown.findIndex((text) => text === option || oneLine(text, 60) === option);
  const loose = control.options.filter((_, i) => keyOf(shown[i] ?? '') === keyOf(option));
  const listed = control.options[exact] ?? (loose.length === 1 ? loose[0] : undefined);
  if (listed !== undefined) return choose(listed, []);

  const resolved = resolve(option, masker);
  const label = resolved.values.length
    ? control.options.find((candidate) => keyOf(candidate) === keyOf(resolved.real))
    : undefined;
  if (label === undefined) throw new Refusal(masked`Refused: the list has no such option.`);
  return choose(label, await release(resolved, context));
}
