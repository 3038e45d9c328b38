// One value over several boxes: a phone number, a date, a postcode, a card, a code.
import type { Field } from '../policy/fields.ts';
import type { Slot } from './slot.ts';

const SPLITTABLE = /^(tel|tel-national|bday|postal-code|cc-number|cc-exp|one-time-code|x-id-number)$/;
const NARROW = 130;

const limitOf = ({ control }: Field) => control.hints?.maxLength ?? Infinity;

/** The small boxes of one type that stand next to each other, the slot's field among them. */
function rowOf({ field, peers }: Slot): Field[] {
  const isBox = (peer: Field | undefined) =>
    peer?.type === field.type &&
    peer.control.role === 'input' &&
    (limitOf(peer) <= 6 || (peer.control.box.width < NARROW && Math.abs(peer.control.box.y - field.control.box.y) < 5));
  let [start, end] = [peers.indexOf(field), peers.indexOf(field)];
  while (isBox(peers[end])) end++;
  while (end > start && isBox(peers[start - 1])) start--;
  return peers.slice(start, end);
}

function cut(text: string, row: Field[]): string[] {
  const even = Math.ceil(text.length / row.length);
  let at = 0;
  return row.map((box) => text.slice(at, (at += Number.isFinite(limitOf(box)) ? limitOf(box) : even)));
}

/** The field's own part of a value that has these spellings, or all of them if the field is no part of a row. */
export function shareOf(texts: string[], slot: Slot): string[] {
  const row = SPLITTABLE.test(slot.field.type) ? rowOf(slot) : [];
  if (row.length < 2) return texts;

  const grouped = texts.map((text) => text.split(/[^\p{L}\p{N}]+/u).filter(Boolean));
  const joined = grouped.map((groups) => groups.join(''));
  const room = row.reduce((sum, box) => sum + limitOf(box), 0);
  const whole = joined.find((text) => text.length === room) ?? joined.find((text) => text.length < room);
  const parts =
    grouped.find(
      (groups) => groups.length === row.length && row.every((box, i) => (groups[i]?.length ?? 0) <= limitOf(box)),
    ) ?? (whole === undefined ? undefined : cut(whole, row));
  // What cannot be split is offered whole, and is then reported as not fitting.
  return parts ? [parts[row.indexOf(slot.field)] ?? ''] : texts;
}
