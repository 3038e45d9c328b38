import { keyOf, type Folded } from './fold.ts';
import type { Needle } from './needles.ts';
import type { Setting } from './passage.ts';
import { occurrences, type Span } from './search.ts';
import type { ValueKey } from './vault-values.ts';

export interface Hit extends Span {
  needle: Needle;
}

const NAME =
  'name|hi|hello|hey|dear|welcome|welcome back|thanks|thank you|morning|afternoon|evening|mrs?|ms|miss|mx|dr|as|hallo|bonjour|hola|nom|nombre';
const PLACE = String.raw`address|location|(?:deliver|ship|bill|sen[dt])\w* to|(?:live|lives|living|based|located) in|near|adresse`;
const label = (words: string) => new RegExp(String.raw`\b(?:${words})[^\p{L}\p{N}]{0,5}$`, 'iu');

/** Words that, just before a common value, say that it is the user's. */
const LABELS: Partial<Record<ValueKey, RegExp>> = {
  firstName: label(`${NAME}|vorname|prénom`),
  middleName: label(NAME),
  lastName: label(`${NAME}|surname|nachname|herr|frau`),
  username: label(`${NAME}|username|user|login|account`),
  street: label(`${PLACE}|street`),
  street2: label(`${PLACE}|flat|apartment|apt|suite|unit|line 2`),
  city: label(`${PLACE}|city|town|stadt|ort|ville|ciudad`),
  region: label(`${PLACE}|state|region|province|county`),
  postcode: label(`${PLACE}|zip|code|postcode|plz`),
  country: label(`${PLACE}|country|land|pays|país`),
  birthDate: label('born|birth|birthday|dob'),
  company: label('company|employer|organi[sz]ation|works? (?:at|for)|firma'),
  jobTitle: label('title|job|occupation|position|role|beruf'),
  password: label('password|passphrase|pin|passwort'),
  cardHolder: label(`${NAME}|holder|card`),
  cardExpiry: label('exp|expires?|expiry|expiration|date|valid thru'),
  cardCode: label('cv[vc]2?|csc|code'),
  idNumber: label('number|no|id'),
};

const ENDING = /(?:\bend(?:s|ing)(?: in| with)?|last (?:4|four)(?: digits)?|[*•·●…x.]{2}|…)[\s:)-]{0,3}$/i;

/** A capital in the middle of a sentence or alone on its line marks "Mark" as a name; "Mark as read" is not one. */
function readsAsName(source: string, { start, end }: Span): boolean {
  const [before, after] = [source.slice(Math.max(0, start - 12), start), source.slice(end, end + 3)];
  if (!/^\p{Lu}/u.test(source.slice(start, end)) || /^ [\p{Lu}\d]/u.test(after)) return false;
  return /(?:^|\s)\p{Ll}+,? $/u.test(before) || (/(?:^|\n)$/.test(before) && /^(?:$|[\n,:!]|['’]s)/.test(after));
}

function standsAlone(source: string, hit: Hit, { field, choice, cue = '' }: Setting): boolean {
  const { reach, of } = hit.needle;
  const before = source.slice(Math.max(0, hit.start - 30), hit.start);
  if (reach === 'ending') return ENDING.test(before);
  if (reach !== 'context') return true;
  if (choice) return false;
  const labelled = LABELS[of.key];
  return Boolean(
    field ||
    [before, cue].some((text) => keyOf(of.label) && keyOf(text).endsWith(keyOf(of.label))) ||
    labelled?.test(before) ||
    labelled?.test(cue) ||
    (of.key.endsWith('Name') && hit.needle.key.length > 1 && readsAsName(source, hit)),
  );
}

function areNeighbours(source: string, first: Hit, second: Hit): boolean {
  const [a, b] = [first.needle.of, second.needle.of];
  if (a.owner !== b.owner && a.value === b.value) return false;
  return (
    a.key !== b.key && first.end <= second.start && /^[^\p{L}\p{N}]{0,4}$/u.test(source.slice(first.end, second.start))
  );
}

/** The places where a text gives a vault value away, in order of their start. They may overlap. */
export function vaultHits(text: Folded, needles: readonly Needle[], settingAt: (offset: number) => Setting): Hit[] {
  const { source } = text;
  const candidates = needles
    .flatMap((needle) =>
      Array.from(occurrences(text, needle.key, needle.reach === 'anywhere' ? undefined : needle.words), (span) => ({
        ...span,
        needle,
      })),
    )
    // A name over two table cells is better shown as its two parts, which are found as neighbours.
    .filter((hit) => hit.needle.of.key !== 'fullName' || !source.slice(hit.start, hit.end).includes('\n'))
    // A few letters such as "OR", "IN" or "CAN" are a value only as it was saved, or in capitals.
    .filter(
      ({ start, end, needle }) =>
        !(/^(country|region)$/.test(needle.of.key) ? /^[a-z]{1,3}$/ : /^[a-z]{1,2}$/).test(needle.key) ||
        needle.reach !== 'context' ||
        [needle.of.value, needle.key.toUpperCase()].includes(source.slice(start, end)),
    )
    .sort((a, b) => a.start - b.start || b.end - a.end);

  const hits = new Set(candidates.filter((hit) => standsAlone(source, hit, settingAt(hit.start))));
  const placed = candidates.filter((hit) => hit.needle.reach !== 'ending' && !settingAt(hit.start).choice);
  placed.forEach((first, i) => {
    for (const second of placed.slice(i + 1, i + 12)) {
      if (areNeighbours(source, first, second)) hits.add(first).add(second);
    }
  });
  return candidates.filter((hit) => hits.has(hit));
}
