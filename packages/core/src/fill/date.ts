import { formatOfLocale, formatShownIn, monthNames, writeDate } from '../formats/dates.ts';
import { countryCodeOf, localeOf } from '../formats/places.ts';
import { pickOption } from './options.ts';
import { formatHintOf, type Slot } from './slot.ts';

/** English alone does not say whether the day comes first, so the user's own country decides. */
function usualFormat({ language, country }: Slot): string {
  const code = countryCodeOf(country);
  const locale = /^(?!en$)[a-z]{2}(-[a-z]{2})?$/i.test(language) ? language : code && localeOf(code);
  return locale ? formatOfLocale(locale) : 'YYYY-MM-DD';
}

function spellMonth(date: string, { field }: Slot): string[] {
  const month = Number(writeDate(date, 'M'));
  const texts = [writeDate(date, 'MM'), String(month), ...monthNames(month)];
  const { options = [] } = field.control;
  // In a language that we do not know, twelve entries and perhaps a prompt are still the months in order.
  const counted = (options.length === 12 || options.length === 13) && pickOption(options, texts) === undefined;
  return counted ? options.slice(month - 13).slice(0, 1) : texts;
}

/** A birth date or a card's expiry, or the part of it that the field asks for. The order of its parts is never a guess to try again. */
export function spellDate(date: string, slot: Slot): string[] {
  const { type, control } = slot.field;
  const written = (...formats: string[]) => formats.map((format) => writeDate(date, format));
  if (type.endsWith('-month')) return spellMonth(date, slot);
  if (type.endsWith('-day')) return written('DD', 'D');
  if (type.endsWith('-year'))
    return /\b(yy|aa|jj)\b/i.test(control.hints?.placeholder ?? '') ? written('YY', 'YYYY') : written('YYYY', 'YY');
  if (/^(date|month)$/.test(control.hints?.type ?? '')) return [date];

  const withDay = type === 'bday';
  const boxes = slot.peers.filter((peer) => peer.type === type).map(({ control }) => control.hints?.placeholder);
  const shown = formatShownIn(`${formatHintOf(slot.field)}\n${boxes.join('/')}`, withDay);
  const formats = shown ? [shown] : withDay ? [usualFormat(slot), 'YYYY-MM-DD'] : ['MM/YY', 'MM/YYYY'];
  return written(...formats, ...formats.flatMap((format) => [format.replaceAll(' ', ''), format.replace(/\W/g, '')]));
}
