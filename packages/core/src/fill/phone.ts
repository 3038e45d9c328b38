import { parsePhone } from '../formats/phones.ts';
import { countryChoices } from '../formats/places.ts';
import { peerOf, type Slot } from './slot.ts';

const digitsOf = (text: string) => text.replace(/\D/g, '');

const groupsOf = (text: string) => text.match(/[\d_x#]+/gi) ?? [];
const shapeOf = (text: string) =>
  groupsOf(text)
    .map(({ length }) => length)
    .join();

/** Writes digits the way an example such as "(555) 555-5555" does, if they are as many. */
function poured(digits: string, example: string): string[] {
  if (groupsOf(example).join('').length !== digits.length) return [];
  const rest = [...digits];
  return [example.replace(/[\d_x#]/gi, () => rest.shift() ?? '')];
}

/** A phone number, or the part of it that the field asks for. */
export function spellPhone(saved: string, slot: Slot): string[] {
  const { type, control } = slot.field;
  const phone = parsePhone(saved, slot.country);
  const bare = phone?.nationalNumber ?? digitsOf(saved);
  const [dialled, international] = [phone?.formatNational() ?? saved, phone?.formatInternational() ?? saved];
  const area = /\d+/.exec(dialled)?.[0] ?? '';
  const local = digitsOf(dialled).slice(area.length);

  switch (type) {
    case 'tel-country-code': {
      if (!phone) return [];
      const codes = [`+${phone.countryCallingCode}`, phone.countryCallingCode];
      const isList = control.role !== 'input';
      return isList && phone.country ? [...countryChoices(phone.country, slot.language), ...codes] : codes;
    }
    case 'tel-extension':
      return phone?.ext ? [phone.ext] : [];
    case 'tel-area-code':
      return [area, area.replace(/^0/, '')];
    case 'tel-local-prefix':
      return [local.slice(0, -4)];
    case 'tel-local-suffix':
      return [local.slice(-4)];
    default:
  }
  if (peerOf(slot, 'tel-area-code')) return [local];

  const example = /^[\d_x#\s().+-]*$/i.exec(control.hints?.placeholder.trim() ?? '')?.[0] ?? '';
  const national = [digitsOf(dialled), dialled, groupsOf(dialled).join('-')];
  if (peerOf(slot, 'tel-country-code')) return [...poured(bare, example), bare, ...national];

  const [number, whole] = [phone?.number ?? saved, [international, digitsOf(international)]];
  const isAtHome = shapeOf(example) === shapeOf(dialled) || shapeOf(example) === shapeOf(digitsOf(dialled));
  if (type === 'tel-national' || type === 'tel-local' || isAtHome)
    return [...poured(digitsOf(dialled), example), ...national, number];
  // Without its calling code a number is someone else's abroad, so that form comes only where the field insists.
  return [example.startsWith('+') ? number : saved, number, ...national, ...whole];
}
