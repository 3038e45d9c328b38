import { controlsOf } from '@standin/core/page';
import { siteOf } from '@standin/core/policy/fields';
import { masked } from '@standin/core/text';
import type { Courier, Result } from './courier.ts';
import { idOf, type Link } from './link.ts';
import { bySite } from './tally.ts';
import { countOf } from './wording.ts';

/** Puts back each field of the page that still holds what was entered from the vault. The page itself keeps the record. */
export async function undo(link: Link, courier: Courier): Promise<Result> {
  const page = await link.read(false);
  const entered = controlsOf(page).filter((control) => control.entered);
  const parts: NonNullable<Result['parts']> = [];
  // Last in, first out: putting a country back may remove the fields that it brought.
  for (const [site, controls] of bySite(entered.reverse(), (control) => siteOf(page, control))) {
    const orders = controls.map(({ document, ref }) => ({ document, command: { action: 'restore', ref } as const }));
    const { outcomes } = await courier.send(orders, { title: masked`Undo Fill`, site });
    for (const [i, control] of controls.entries()) {
      link.written.delete(idOf(control));
      const ok = outcomes[i] !== 'rejected';
      parts.unshift({
        title: await link.nameOf(control, site),
        ok,
        text: ok ? masked`Done.` : masked`The page would not let it be put back.`,
      });
    }
  }
  const restored = parts.filter(({ ok }) => ok).length;
  const text = parts.length
    ? masked`Put back ${countOf(restored)}. The site may have read them already.`
    : masked`There is nothing to undo on this page.`;
  return { ok: restored > 0 && restored === parts.length, text, navigated: false, parts };
}
