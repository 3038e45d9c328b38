// What a field's options and its example value look like, in any language.

const bucket = (count: number) => (count < 14 ? count : Math.round(3 * Math.log2(count)) + 3);

/** Runs of digits keep their length, so that `12345` and `1234 5678` differ. */
export const shapeOf = (text: string): string =>
  text
    .slice(0, 40)
    .replace(/\p{L}+/gu, 'a')
    .replace(/\d/g, '9')
    .replace(/a( a)+/g, 'a a');

const LISTS: [string, RegExp][] = [
  ['dialCodes', /\+ ?\d{1,4}\b/],
  ['months', /^(\d+\W+)?(jan|feb|fév|ene|gen|mar|mär|apr|avr|abr|ma[iy]|jun|jul|jui|aug|sep|o[ck]t|nov|d[eéi][cz])/i],
  ['pastYears', /^19\d\d$/],
  ['years', /^20\d\d$/],
  ['numbers', /^\d{1,2}$/],
];

/** The kind of list that some options make. */
export function kindsOfList(options: readonly string[]): string[] {
  const sample = options.slice(0, 300);
  const shares = LISTS.map(([kind, pattern]) => [kind, sample.filter((text) => pattern.test(text)).length] as const);
  const kinds = shares.flatMap(([kind, count]) => {
    const most = count >= sample.length / 2 && count > 0;
    return most ? [kind, `${kind} ${bucket(count)}`] : count > 1 ? [`some ${kind}`] : [];
  });
  const last = options.at(-1) ?? '';
  return [...kinds, `size ${bucket(options.length)}`, `last ${/^\d\d?$/.test(last) ? last : shapeOf(last)}`];
}
