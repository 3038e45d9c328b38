import { randomUUID } from 'node:crypto';
import { Failure, parseInput } from '@standin/core/failure';
import { keyOf } from '@standin/core/mask/fold';
import { Name, PROFILE_LABELS, type FieldChanges, type Profile } from '@standin/core/profile';
import { existing, named, rename } from './entries.ts';
import { parseBirthDate } from './formats.ts';
import type { VaultData } from './vault-data.ts';

/** The profile with this id or name, or the first if none is asked for. */
export function chooseProfile({ profiles }: VaultData, wanted: string | undefined): Profile | undefined {
  const profile = wanted ? named(profiles, wanted) : profiles[0];
  if (profile || !wanted) return profile;
  const names = profiles.map(({ name }) => name).join(', ');
  throw new Failure(
    'bad_input',
    `There is no profile "${wanted}". ${names ? `Choose one of: ${names}.` : 'Add one on the options page.'}`,
  );
}

const withChanges = (stored: Record<string, string> | undefined, changes: Partial<Record<string, string>>) =>
  Object.fromEntries(Object.entries({ ...stored, ...changes }).filter((pair): pair is [string, string] => !!pair[1]));

/** A label becomes a token, so it must not spell that of another field. */
export function labelClash(label: string, others: string[]): string | undefined {
  const taken = [...Object.entries(PROFILE_LABELS).flat(), ...others.filter((other) => other !== label)];
  return taken.find((other) => keyOf(other) === keyOf(label));
}

function changeCustom(profile: Profile, changes: Record<string, string>): void {
  const checked = Object.entries(changes).map(([label, value]) => [parseInput(Name, label), value] as const);
  profile.custom = withChanges(profile.custom, Object.fromEntries(checked));
  for (const [label] of checked.filter(([, value]) => value)) {
    if (!keyOf(label)) throw new Failure('bad_input', `Give the field "${label}" a label with a letter in it.`);
    const clash = labelClash(label, Object.keys(profile.custom));
    if (clash) throw new Failure('bad_input', `There is a field "${clash}" already. Use it, or choose another label.`);
  }
}

/** Changes the given fields and no others. Without `id` it adds a profile. Returns the id. */
export function saveProfile(
  data: VaultData,
  { id, name, fields, custom }: { id?: string; name?: string; fields: FieldChanges; custom?: Record<string, string> },
): string {
  const profile = id ? existing(data.profiles, id) : { id: randomUUID(), name: '', fields: {} };
  rename(data, profile, name);
  const dated = fields.birthDate ? { ...fields, birthDate: parseBirthDate(fields.birthDate) } : fields;
  profile.fields = withChanges(profile.fields, dated);
  if (custom) changeCustom(profile, custom);
  if (!id) data.profiles.push(profile);
  return profile.id;
}
