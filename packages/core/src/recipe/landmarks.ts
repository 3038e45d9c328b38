import { keyOf } from '../mask/fold.ts';
import type { MaskedControl } from '../mask/page.ts';
import { oneLine } from '../view/lines.ts';
import type { Landmark } from './step.ts';

type Controls = ReadonlyMap<number, MaskedControl>;

const nameOf = ({ name }: MaskedControl) => oneLine(name, 140);

export function landmarkOf(index: number, controls: Controls): Landmark | undefined {
  const control = controls.get(index);
  if (!control) return undefined;
  const { role, row } = control;
  const alike = [...controls.values()].filter(
    (other) => other.role === role && other.name === control.name && other.row === row,
  );
  return { role, name: nameOf(control), row, nth: alike.length > 1 ? alike.indexOf(control) + 1 : undefined };
}

/**
 * The index of the one control that fits, or undefined: a near miss is never taken. Only a count in brackets, as in
 * "Basket (2)", may differ. `reveal` gives real words, since the same name can have another alias in each task.
 */
export function locate(
  { role, name, row, nth }: Landmark,
  controls: Controls,
  reveal: (text: string) => string,
): number | undefined {
  const plain = (text = '') => keyOf(reveal(text).replace(/\(\d+\)/g, '')) || text.trim();
  const [wanted, wantedRow] = [plain(name), plain(row)];
  const fitting = [...controls].filter(
    ([, control]) =>
      control.role === role && plain(nameOf(control)) === wanted && (!row || plain(control.row) === wantedRow),
  );
  // The same link is often in the header and in the footer.
  const isOne = fitting.length === 1 || fitting.every(([, control]) => control.raw.leadsTo && !control.row);
  return nth || isOne ? fitting[(nth ?? 1) - 1]?.[0] : undefined;
}
