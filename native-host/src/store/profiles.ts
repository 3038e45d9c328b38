import { randomUUID } from 'node:crypto';
import { Failure } from '@standin/core/failure';
import type { FieldChanges, Profile } from '@standin/core/profile';
import type { VaultData } from './vault.ts';

export const profileNamed = ({ profiles }: VaultData, wanted: string): Profile | undefined =>
  profiles.find(({ id, name }) => id === wanted || name.toLowerCase() === wanted.trim().toLowerCase());

/** The profile with this id or name, or the first if none is asked for. */
export function chooseProfile(data: VaultData, wanted: string | undefined): Profile | undefined {
  const profile = wanted ? profileNamed(data, wanted) : data.profiles[0];
  if (profile || !wanted) return profile;
  const names = data.profiles.map(({ name }) => name).join(', ');
  throw new Failure(
    'bad_input',
    `There is no profile "${wanted}". ${names ? `Choose one of: ${names}.` : 'Add one on the options page.'}`,
  );
}

/** Changes the given fields and no others. Without `id` it adds a profile. Returns the id. */
export function saveProfile(
  data: VaultData,
  { id, name, fields }: { id?: string; name: string; fields: FieldChanges },
): string {
  const profile = (id ? chooseProfile(data, id) : undefined) ?? { id: randomUUID(), name, fields: {} };
  if ((profileNamed(data, name) ?? profile) !== profile)
    throw new Failure('bad_input', `There is a profile named "${name}" already. Choose another name.`);
  if (!id) data.profiles.push(profile);
  profile.name = name;
  profile.fields = Object.fromEntries(Object.entries({ ...profile.fields, ...fields }).filter(([, value]) => value));
  return profile.id;
}

export function removeProfile(data: VaultData, id: string): void {
  data.profiles = data.profiles.filter((profile) => profile.id !== id);
  data.grants = data.grants.filter((grant) => grant.owner !== id);
}
