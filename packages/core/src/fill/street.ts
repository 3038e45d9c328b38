import { splitStreet } from '../formats/streets.ts';
import { joinPresent } from '../profile.ts';
import { peerOf, type Slot } from './slot.ts';

export const STREET_TYPE = /^(street-address|address-line\d|x-streetname|x-house\w+|x-apartment)$/;

/** Breaks a line that is too long for its box at the last space that fits. */
function overflow(line: string, limit = Infinity): [string, string] {
  const at = line.length > limit ? line.lastIndexOf(' ', limit) : -1;
  return at > 0 ? [line.slice(0, at).replace(/,$/, ''), line.slice(at + 1)] : [line, ''];
}

/** Deals the street and the flat out over the boxes that the form has, so that no part is lost or given twice. */
export function spellStreet(street: string, flat: string, slot: Slot): string {
  const { field } = slot;
  const { name, number } = splitStreet(street);
  const first = peerOf(slot, 'street-address', 'address-line1', 'x-streetname');
  const second = peerOf(slot, 'address-line2');
  const flatBox = peerOf(slot, 'x-apartment') ?? second;
  const [, digits = '', suffix = ''] = /^(\d*)[\s/-]*(.*)/.exec(number) ?? [];

  const line = joinPresent(
    field.control.role === 'textarea' ? '\n' : ', ',
    peerOf(slot, 'x-housenumber') ? name : street,
    flatBox ? '' : flat,
  );
  const [start, rest] = overflow(line, second && first?.control.hints?.maxLength);

  switch (field.type) {
    case 'x-housenumber':
      return peerOf(slot, 'x-housesuffix') ? digits : number;
    case 'x-housesuffix':
      return suffix;
    case 'x-apartment':
      return flat;
    case 'address-line2':
      return joinPresent(', ', rest, field === flatBox ? flat : '');
    case 'address-line3':
      return '';
    default:
      return start;
  }
}
