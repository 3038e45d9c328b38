import { parsePhone } from '../formats/phones.ts';
import { countryChoices } from '../formats/places.ts';
import { peerOf, type Slot } from './slot.ts';

const digitsOf = (text: string) => text.replace(/\D/g, '');

/** Writes digits the way an example such as "(555) 555-5555" does, if they are as many. */
function poured(digits: string, example: string): string[] {
  const places = example.match(/[\d_x#]/gi)?.length;
  if (!/^[\d_x#\s().+-]+$/i.test(example) || places !== digits.length) return [];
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

  const example = control.hints?.placeholder.trim() ?? '';
  const national = [
    ...poured(digitsOf(dialled), example),
    ...poured(bare, example),
    digitsOf(dialled),
    dialled,
    dialled.replace(/\D+/g, ' ').trim().replaceAll(' ', '-'),
    bare,
  ];
  const whole = [phone?.number ?? saved, international, digitsOf(international)];
  if (peerOf(slot, 'tel-country-code')) return [bare, ...national];
  if (example.startsWith('+')) return [...whole, ...national];
  return type === 'tel-national' || type === 'tel-local' || /^[\d(_x#]/i.test(example)
    ? [...national, ...whole]
    : [saved, ...whole, ...national];
}
