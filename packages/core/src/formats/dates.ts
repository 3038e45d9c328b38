// Dates as pages write them and ask for them. A date is given as `YYYY-MM-DD`, or as `YYYY-MM` for a card.

const LANGUAGES = 'en de fr es it pt nl'.split(' ');

const months = new Map<number, string[]>();

/** A month's full and short names in the usual languages. January is 1. */
export function monthNames(month: number): string[] {
  const date = new Date(2000, month - 1, 15);
  const names = months.get(month) ?? [
    ...new Set(
      (['long', 'short'] as const).flatMap((length) =>
        LANGUAGES.map((language) => date.toLocaleString(language, { month: length })),
      ),
    ),
  ];
  months.set(month, names);
  return names;
}

/** Fills in `YYYY`, `YY`, `MM`, `M`, `DD` and `D`. */
export function writeDate(date: string, format: string): string {
  const [year = '', month = '', day = ''] = date.split('-');
  const parts: Record<string, string | number> = {
    YYYY: year,
    YY: year.slice(2),
    MM: month,
    M: Number(month),
    DD: day,
    D: Number(day),
  };
  return format.replace(/YYYY|YY|MM?|DD?/g, (part) => String(parts[part]));
}

/** How a page may show a birth date. */
export function dateSpellings(date: string): string[] {
  const inDigits = ['DD MM', 'MM DD', 'D M', 'M D'].flatMap((start) => [`${start} YYYY`, `${start} YY`]);
  const [year, day] = [writeDate(date, 'YYYY'), writeDate(date, 'D')];
  const days = [day, writeDate(date, 'DD'), ...['st', 'nd', 'rd', 'th'].map((ending) => day + ending)];
  return [
    ...['YYYY MM DD', 'YYYY M D', 'YYYY年M月D', ...inDigits].map((format) => writeDate(date, format)),
    ...monthNames(Number(writeDate(date, 'M'))).flatMap((month, i) => [
      `${day} de ${month} de ${year}`,
      ...days.slice(0, i ? 3 : undefined).flatMap((each) => [`${each} ${month} ${year}`, `${month} ${each} ${year}`]),
    ]),
  ];
}

/** The letters that stand for a year, a month and a day in the languages of forms. `J` is French days, or German years. */
const PART = '([yajrг]{4}|[yajrг]{2}|åååå|[mм]{1,2}|[dtgд]{1,2})';
const GAP = '(\\s?[/.-]?\\s?)';
const WRITTEN_FORMAT = new RegExp(`(?<!\\p{L})${PART}${GAP}${PART}(?:${GAP}${PART})?(?!\\p{L})`, 'giu');

/** The format that a label or a placeholder shows, such as `TT.MM.JJJJ` or `31/12/1990`, for `writeDate`. */
export function formatShownIn(text: string, withDay: boolean): string | undefined {
  for (const [, first = '', gap = '', second = '', nextGap = '', third = ''] of text.matchAll(WRITTEN_FORMAT)) {
    const dayIsJ = withDay && !/[dtgд]/i.test(first + second + third);
    const named = (part: string) => {
      if (/[mм]/i.test(part)) return 'MM';
      if (/[dtgд]/i.test(part) || (dayIsJ && /^jj$/i.test(part))) return 'DD';
      return 'Y'.repeat(part.length);
    };
    const format = named(first) + gap + named(second) + nextGap + named(third);
    if (format.includes('MM') && format.includes('YY') && format.includes('DD') === withDay) return format;
  }
  const [, a, gap, b] = /\b(\d\d?)([/.-])(\d\d?)\2\d{4}\b/.exec(text) ?? [];
  if (!withDay || Number(a) > 12 === Number(b) > 12) return undefined;
  return (Number(a) > 12 ? ['DD', 'MM', 'YYYY'] : ['MM', 'DD', 'YYYY']).join(gap);
}

/** The usual format of a whole date in a locale. */
export const formatOfLocale = (locale: string): string =>
  new Intl.DateTimeFormat(locale, { year: 'numeric', month: '2-digit', day: '2-digit', calendar: 'gregory' })
    .formatToParts()
    .map(
      ({ type, value }) => ({ year: 'YYYY', month: 'MM', day: 'DD' })[type as string] ?? value.replace(/[^/.-]/g, ''),
    )
    .join('');
