import { randomUUID } from 'node:crypto';
import { parseInput } from '@standin/core/failure';
import { keyOf } from '@standin/core/mask/fold';
import {
  ADDRESS_FIELDS,
  addressLine,
  FIELD_LABELS,
  FIELDS,
  FieldValue,
  type Field,
  type Profile,
} from '@standin/core/profile';
import { named, namer } from '../store/entries.ts';
import { parseBirthDate } from '../store/formats.ts';
import { labelClash } from '../store/profiles.ts';
import type { VaultData } from '../store/vault-data.ts';
import { orNote, type Placing, type ProfileDraft } from './draft.ts';

/** Where two differ in one of these, they are taken for two people. */
const WHO: Field[] = ['firstName', 'lastName', 'birthDate'];

/** Case does not make a value another, nor does the spacing of a number. */
const essence = (value: string) =>
  /^[+\d\s().-]+$/.test(value) ? value.replace(/[\s().-]/g, '') : value.normalize().toLowerCase();

/** Details as they are compared, which is worked out once for each: an address book has thousands. */
interface Comparable {
  fields: Record<string, string>;
  values: Set<string>;
}

function comparable({ fields, custom = {} }: Pick<Profile, 'fields' | 'custom'>): Comparable {
  const values = [...Object.values(fields), ...Object.values(custom), addressLine(fields)];
  return {
    fields: Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, essence(value)])),
    values: new Set(values.filter(Boolean).map(essence)),
  };
}

const differ = (a: Comparable, b: Comparable, fields: Field[]) =>
  fields.some((field) => a.fields[field] && b.fields[field] && a.fields[field] !== b.fields[field]);

const sameName = ({ fields: a }: Comparable, { fields: b }: Comparable) =>
  Boolean(a.firstName && a.lastName) && a.firstName === b.firstName && a.lastName === b.lastName;

/** The draft's values that the vault can hold. The rest become notes. */
function checked(draft: ProfileDraft, notes: string[]) {
  const line = (text = '') =>
    parseInput(
      FieldValue,
      text
        .trim()
        .replace(/\s*[\r\n]\s*/g, ', ')
        .replaceAll('\t', ' '),
    );
  const fields: Record<string, string> = {};
  for (const field of FIELDS) {
    const value = orNote(notes, FIELD_LABELS[field].toLowerCase(), () => {
      const text = line(draft.fields[field]);
      return text && field === 'birthDate' ? parseBirthDate(text) : text;
    });
    if (value) fields[field] = value;
  }
  const custom = draft.custom.map(
    ([label, text]) => [label, orNote(notes, `"${label}"`, () => line(text)) ?? ''] as const,
  );
  return { fields, custom: custom.filter(([, value]) => value) };
}
type Details = ReturnType<typeof checked>;

function addCustom(profile: Profile, wanted: string, value: string): string {
  const labels = Object.keys((profile.custom ??= {}));
  const freeLabel = namer(labels);
  let label;
  do label = freeLabel(/^[\p{L}\p{N}]/u.test(wanted) ? wanted : `Field ${wanted}`);
  while (!keyOf(label) || labelClash(label, labels));
  profile.custom[label] = value;
  return label;
}

/** Fills what is empty. A value that meets another becomes a custom field, and an address stays whole. */
function mergeInto(profile: Profile, { fields, custom }: Details, notes: string[]): void {
  const [stored, given] = [comparable(profile), comparable({ fields })];
  const isNew = (value: string) => !stored.values.has(essence(value));
  function keepBoth(noun: string, value: string) {
    if (isNew(value))
      notes.push(`It has another ${noun}, which is kept as "${addCustom(profile, `Other ${noun}`, value)}".`);
  }

  const moved = differ(stored, given, ADDRESS_FIELDS);
  if (moved) keepBoth('address', addressLine(fields));
  for (const field of FIELDS) {
    const value = fields[field];
    if (!value || (moved && ADDRESS_FIELDS.includes(field))) continue;
    if (differ(stored, given, [field])) keepBoth(FIELD_LABELS[field].toLowerCase(), value);
    else profile.fields[field] ??= value;
  }
  for (const [label, value] of custom) if (isNew(value)) addCustom(profile, label, value);
}

/** Returns a function that puts one draft into the vault. `into` is the profile that the user named for all. */
export function profilePlacer(data: VaultData, freeName: (wanted: string) => string, into: string | undefined) {
  const known = new Map(data.profiles.map((profile) => [profile, comparable(profile)]));

  /** The profile of that name if it is the same person; or else one that has it all, or a contact's namesake. */
  function homeOf({ fields, custom }: Details, name: string | undefined): Profile | undefined {
    const given = comparable({ fields });
    const fitting = (test: (stored: Comparable, profile: Profile) => boolean) =>
      data.profiles.find((profile) => {
        const stored = known.get(profile);
        return stored && test(stored, profile) && !differ(stored, given, WHO);
      });
    const wanted = name ? named(data.profiles, name) : undefined;
    if (into && !wanted) return undefined;
    const values = [...Object.values(fields), ...custom.map(([, value]) => value)].map(essence);
    return (
      (wanted && fitting((_, profile) => profile === wanted)) ??
      fitting((stored) => values.every((value) => stored.values.has(value))) ??
      (into || !name ? fitting((stored) => sameName(stored, given)) : undefined)
    );
  }

  /** `fallback` names a contact that no profile has room for. */
  return (draft: ProfileDraft, fallback: string): Placing => {
    const notes: string[] = [];
    const details = checked(draft, notes);
    const name = into ?? draft.name;
    if (!Object.keys(details.fields).length && !details.custom.length)
      return { name: draft.name ?? fallback, outcome: 'skipped', notes: ['It has no details.', ...notes] };

    const home = homeOf(details, name);
    if (!home && name && named(data.profiles, name))
      notes.push(`Its name or birth date is not that of "${name}", so it is a profile of its own.`);
    const profile = home ?? { id: randomUUID(), name: freeName(name ?? fallback), fields: {} };
    const before = JSON.stringify(profile);
    mergeInto(profile, details, notes);
    known.set(profile, comparable(profile));
    if (!home) data.profiles.push(profile);
    const outcome = !home ? 'added' : JSON.stringify(profile) === before ? 'present' : 'merged';
    return { name: profile.name, outcome, notes };
  };
}
