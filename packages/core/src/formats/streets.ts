export interface Street {
  name: string;
  /** The house number with its suffix, such as `12a`. Empty if there is none. */
  number: string;
}

const NUMBER = String.raw`\d+(?:\s?(?:[a-z]|bis|ter)(?![\p{L}.'’]))?(?:[-/]\w{1,4})?`;
/** "12 N Main St" is not house 12N. */
const NUMBER_FIRST = new RegExp(
  String.raw`^(?!\d+(?:st|nd|rd|th|e|er)\b)(\d+(?=\s[NSEW]\s)|${NUMBER}),?\s+(.*\p{L}.*)$`,
  'iu',
);
const NUMBER_LAST = new RegExp(String.raw`^(.*?\p{L}.*?),?\s*(?:\b(?:nr|no|nº|n°)\.?\s*)?(?<!\d)(${NUMBER})$`, 'iu');

/** Takes the house number from before or after the street. */
export function splitStreet(street: string): Street {
  const [, number, name] = NUMBER_FIRST.exec(street) ?? [];
  if (number && name) return { name, number };
  const [, before = street, after = ''] = NUMBER_LAST.exec(street) ?? [];
  return { name: before, number: after };
}
