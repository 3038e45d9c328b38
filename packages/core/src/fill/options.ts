import { keyOf } from '../mask/fold.ts';

/** "04" and "4" are the same entry. */
const plain = (text: string) => keyOf(text).replace(/^0+(?=\d)/, '');

/** "Norway (Norge) +47" is any of its parts, but "Guinea-Bissau" is not Guinea. */
const partsOf = (label: string) => label.split(/[()[\]|/:]|\s[-–—]\s|(?<=\d)(?=\D)|(?<=\D)(?=\d)/).map(plain);

/**
 * The position of the option that is one of `texts`, which are spellings of one value, or undefined.
 * `values` are the options' own. Numbers among them are often a site's ids or count from 0, and are not trusted.
 */
export function pickOption(
  labels: readonly string[],
  texts: readonly string[],
  values: readonly string[] = [],
): number | undefined {
  const wanted = texts.map(plain).filter(Boolean);
  const stages = [
    labels.map((label) => [plain(label)]),
    values.map((value) => (/\d/.test(value) ? [] : [plain(value)])),
    labels.map(partsOf),
  ];
  for (const spellings of stages) {
    for (const text of wanted) {
      const position = spellings.findIndex((option) => option.includes(text));
      if (position >= 0) return position;
    }
  }
  return undefined;
}

/** The suggestion that starts with what was typed and goes on to name one of `places`. Another town's will not do. */
export function pickSuggestion(
  labels: readonly string[],
  typed: string,
  places: readonly string[],
): number | undefined {
  const position = labels.findIndex((label) => {
    const [start = '', ...rest] = label.split(/[,\n]/);
    return keyOf(start) === keyOf(typed) && places.some((place) => keyOf(rest.join()).includes(keyOf(place)));
  });
  return position >= 0 ? position : undefined;
}
