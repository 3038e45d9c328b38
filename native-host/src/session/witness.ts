// Turns what the user does by hand into actions, with tokens in the place of their values.
import type { PageAction } from '@standin/core/actions';
import type { MaskedControl } from '@standin/core/mask/page';
import { takesText, type Page } from '@standin/core/page';
import { fieldsOf } from '@standin/core/policy/fields';
import type { Deed } from '@standin/core/protocol/content';
import { oneLine } from '@standin/core/view/lines';
import type { View } from '@standin/core/view/view';
import type { Eyes } from './eyes.ts';
import type { Link } from './link.ts';

const SECRETS: Record<string, string | undefined> = {
  'current-password': '{{password}}',
  'new-password': '{{newPassword}}',
  'one-time-code': '{{oneTimeCode}}',
};

function entryOf(target: number, control: MaskedControl, page: Page): PageAction | undefined {
  const { role, raw, states, filled, value } = control;
  const type = fieldsOf(page).find((field) => field.control === raw)?.type ?? 'none';
  const secret = SECRETS[type];
  if (secret) return { action: 'type', target, text: secret };
  // A card's parts are too short to be told from other numbers, and a file is on the user's disk.
  if (type.startsWith('cc-') || role === 'file') return { action: 'fill' };
  if (raw.sealed?.password) return { action: 'hand_off', reason: `Type the secret in "${oneLine(control.name, 60)}"` };
  if (role === 'slider')
    return Number.isFinite(Number(value)) ? { action: 'slide', target, value: Number(value) } : undefined;
  if (role === 'select') return { action: 'select', target, option: filled ?? value ?? '' };
  if (takesText(control)) return { action: 'type', target, text: filled ?? value ?? '' };
  return { action: 'check', target, checked: states.includes('checked') };
}

function actionOf(
  { kind }: Pick<Deed, 'kind'>,
  target: number,
  control: MaskedControl,
  page: Page,
): PageAction | undefined {
  if (kind === 'change') return entryOf(target, control, page);
  if (kind === 'enter') return { action: 'press_key', key: 'Enter', target };
  // A click into a field only leads up to its change.
  const { hints } = control.raw;
  const opens = control.states.some((state) => state === 'readonly' || state === 'dropdown');
  return hints && !opens ? undefined : { action: 'click', target };
}

export type Report = (action: PageAction, view: View) => void;

/** Leaves the tab to the user until they say that they are done, and reports each thing that they do in it. */
export async function witness(link: Link, eyes: Eyes, report: Report): Promise<void> {
  const { addon, tab, consent } = link.parts;
  const { here } = link.travel;
  const text = 'Do the task by hand. Standin notes each step, with tokens in the place of your details.';
  const collect = async () => {
    for (const { page, ...deed } of await link.call(() => addon.witness({ tab }))) {
      const view = await eyes.render(link.mask(page), { budget: Infinity, focus: '' }, true);
      const [index, control] = [...view.controls].find(([, { raw }]) => raw.ref === deed.ref) ?? [];
      const action = index && control && actionOf(deed, index, control, page);
      if (action) report(action, view);
    }
  };
  await collect();
  const done = consent.require({ kind: 'hand_off', site: { top: here, frame: here }, text });
  const turn = { over: false };
  const end = () => (turn.over = true);
  done.then(end, end);
  while (!turn.over) await collect();
  await Promise.all([done, collect()]);
  link.travel.yield();
}
