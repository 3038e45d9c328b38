// What Fill would put where. It reads nothing but its arguments, and asks nobody.
import type { ValueKey, VaultValue } from '../mask/vault-values.ts';
import { formOf, takesText, type Control, type Page } from '../page.ts';
import type { Field } from '../policy/fields.ts';
import { pickOption } from './options.ts';
import { sectionsOf, type Section } from './sections.ts';
import type { Slot } from './slot.ts';
import { sourceOf, spell, type Spelled } from './spell.ts';

export interface Placement extends Spelled {
  field: Field;
}

export interface Plan {
  placements: Placement[];
  /** Fields that are left alone because they hold something. */
  kept: Field[];
  /** Required fields for which nothing is saved. */
  wanting: { field: Field; key: ValueKey }[];
}

export interface Wish {
  /** What may go into a field: one profile, and whichever items are chosen for its site. */
  poolFor(field: Field): readonly VaultValue[];
  /** Without it, all that is the user's to fill. */
  choose?(sections: readonly Section[]): Section[];
  /** Whether what an earlier Fill entered may be replaced. */
  again: boolean;
}

/** How far apart two parts of one address or one number can be. */
const REACH = 8;

/** The fields of the page that could be part of the same value. Headings are no guide: some forms have one for each field. */
export function slotOf(field: Field, sections: readonly Section[], page: Page, pool: readonly VaultValue[]): Slot {
  const own = sections.find(({ fields }) => fields.includes(field));
  const types = new Set(own?.fields.map(({ type }) => type));
  const at = own ? sections.indexOf(own) : 0;
  const peers = sections
    .slice(Math.max(0, at - REACH), at + REACH)
    .filter(
      (other) =>
        other === own ||
        (other.purpose === own?.purpose &&
          other.fields.length <= 2 &&
          !other.fields.some(({ type }) => types.has(type))),
    )
    .flatMap(({ fields }) => fields)
    .filter(({ control }) => control.document === field.control.document);
  return {
    field,
    peers: own ? peers : [field],
    language: page.language,
    country: pool.find(({ key }) => key === 'country')?.value,
  };
}

/** A mask's "(___) ___-____", a lone calling code and a hint in the field itself are not content. */
export function holdsText({ value, sealed, name, hints }: Control): boolean {
  const text = value?.text.trim() ?? '';
  const isHint =
    text === name.text || text === hints?.placeholder || (/^[dmy/. _-]+$/i.test(text) && /[/._-]/.test(text));
  return Boolean(sealed) || (/[\p{L}\p{N}]/u.test(text.replace(/^\+\d{1,3}(?!\d)/, '')) && !isHint);
}

const PROMPT = /sele[ck]|choose|choisi|w[aä]hl|elige|scegli|kies|^\W*$/i;

/** A list always shows something, and that is often the site's guess. It is the user's if the address round it is. */
function isTaken({ field: { control }, peers }: Slot, again: boolean): boolean {
  if (control.entered) return !again;
  if (takesText(control) || control.role === 'file' || control.sealed) return holdsText(control);
  const isChosen =
    control.value !== undefined && control.value.text !== control.options?.[0] && !PROMPT.test(control.value.text);
  const besideOwn = peers.some(
    (peer) =>
      /^(street-address|address-line1|postal-code|cc-number)$/.test(peer.type) &&
      !peer.control.entered &&
      holdsText(peer.control),
  );
  return isChosen && (Boolean(control.touched) || besideOwn);
}

/** A newsletter box beside the real form, a second passenger, or a login for which nothing is saved. */
function isAside(section: Section, all: readonly Section[], page: Page, { poolFor }: Wish): boolean {
  const known = section.fields.filter(({ type }) => type !== 'none');
  const [first] = known;
  if (!first) return false;
  const form = formOf(page, first.control);
  const inForm = all
    .flatMap(({ fields }) => fields)
    .filter(({ control, type }) => type !== 'none' && form.includes(control));
  const isLogin = inForm.length <= 2 && inForm.some(({ type }) => type === 'current-password');
  if (isLogin) return !poolFor(first).some(({ key }) => key === 'password');
  if (section.fields.some(({ control }) => control.focused)) return false;

  const isLone = inForm.length === 1 && first.type === 'email' && form.some(({ submits }) => submits);
  if (isLone)
    return all.some(({ fields }) =>
      fields.some(
        ({ control, type }) =>
          type !== 'none' && !form.includes(control) && control.document === first.control.document,
      ),
    );
  const isPerson =
    known.some(({ type }) => /^(family-|given-)?name$/.test(type)) &&
    !known.some(({ type }) => /address|postal|^cc-/.test(type));
  const repeats = (earlier: Section) => known.every(({ type }) => earlier.fields.some((field) => field.type === type));
  return isPerson && !section.purpose && all.slice(0, all.indexOf(section)).some(repeats);
}

const isAlreadyRight = ({ field: { control }, texts }: Placement) =>
  !takesText(control) && control.value !== undefined && pickOption([control.value.text], texts) === 0;

export function planFill(page: Page, fields: readonly Field[], wish: Wish): Plan {
  const sections = sectionsOf(page, fields);
  const chosen = wish.choose?.(sections) ?? sections.filter((section) => !isAside(section, sections, page, wish));
  const plan: Plan = { placements: [], kept: [], wanting: [] };

  for (const field of chosen.flatMap((section) => section.fields)) {
    const { control, type } = field;
    if (control.states.includes('disabled') || /checkbox|radio|slider/.test(control.role)) continue;
    const pool = wish.poolFor(field);
    const slot = slotOf(field, sections, page, pool);
    const spelled = spell(slot, pool);
    const key = sourceOf(type);
    if (isTaken(slot, wish.again)) {
      if (spelled) plan.kept.push(field);
    } else if (spelled) {
      if (!isAlreadyRight({ field, ...spelled })) plan.placements.push({ field, ...spelled });
    } else if (key && control.states.includes('required') && !pool.some((value) => value.key === key))
      plan.wanting.push({ field, key });
  }
  return plan;
}
