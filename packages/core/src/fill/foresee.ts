import type { FieldType } from '../fields/types.ts';
import type { VaultValue } from '../mask/vault-values.ts';
import type { Field } from '../policy/fields.ts';
import type { Raw } from '../text.ts';
import type { Placement } from './plan.ts';
import { sourceOf } from './spell.ts';

const ADDRESS: FieldType[] = ['address-line1', 'address-level2', 'address-level1', 'postal-code'];
const LOGIN: FieldType[] = ['username', 'current-password', 'one-time-code'];

/**
 * Values that the site is about to ask for, so that one sheet can cover them: choosing a country rebuilds an address,
 * and a login can take several pages. Their fields do not exist yet, and have no names.
 */
export function foresee(
  placements: readonly Placement[],
  poolFor: (field: Field) => readonly VaultValue[],
): Placement[] {
  return placements.flatMap(({ field, values: [first] }) => {
    const isAddress =
      field.type === 'country' && placements.some((other) => /address|postal|street/.test(other.field.type));
    const isLogin = first?.from === 'login' && first.key !== 'newPassword';
    const control = { ...field.control, name: { text: '' as Raw } };
    return (isAddress ? ADDRESS : isLogin ? LOGIN : []).flatMap((type) => {
      const value = poolFor(field).find(({ owner, key }) => owner === first?.owner && key === sourceOf(type));
      return value ? [{ field: { ...field, type, control }, values: [value], texts: [] }] : [];
    });
  });
}
