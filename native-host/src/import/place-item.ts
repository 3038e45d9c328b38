import { fieldsOf, ITEM_FIELDS, type VaultItem } from '@standin/core/items';
import { blankItem, lackOf, setField } from '../store/items.ts';
import type { VaultData } from '../store/vault-data.ts';
import { orNote, type ItemDraft, type Placing } from './draft.ts';

/** Whether both stand for the same account, card or document. */
function isSame(a: VaultItem, b: VaultItem): boolean {
  if (a.kind !== 'login' || b.kind !== 'login') return a.kind === b.kind && a.number === b.number;
  return a.username === b.username && a.hosts.some((host) => b.hosts.includes(host));
}

/** The fields in which `item` says something that `stored` does not. */
const newsIn = (item: VaultItem, stored: VaultItem): string[] =>
  Object.keys(fieldsOf(item)).filter((field) => {
    const known = [stored[field]].flat();
    return ![item[field]].flat().every((value) => known.includes(value));
  });

/** An item that is stored is never changed: one that differs from it is put beside it. */
export function placeItem(data: VaultData, draft: ItemDraft, freeName: (wanted: string) => string): Placing {
  const item = blankItem(draft.kind);
  const labelOf = (field: string) => ITEM_FIELDS[draft.kind][field]?.label.toLowerCase() ?? field;
  const notes: string[] = [];
  for (const [field, text] of Object.entries(draft.fields))
    orNote(notes, labelOf(field), () => setField(item, field, text));
  const lack = lackOf(item);
  if (lack) return { name: draft.name, outcome: 'skipped', notes: [lack, ...notes] };

  const same = data.items.filter((stored) => isSame(item, stored));
  const present = same.find((stored) => !newsIn(item, stored).length);
  if (present) return { name: present.name, outcome: 'present', notes };

  const [rival] = same;
  if (rival)
    notes.push(`It differs from "${rival.name}" in: ${newsIn(item, rival).map(labelOf).join(', ')}. Both are kept.`);
  item.name = freeName(draft.name);
  data.items.push(item);
  return { name: item.name, outcome: 'added', notes };
}
