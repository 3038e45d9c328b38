// Who may receive a value. docs/privacy.md has the same as a table.
import { FROM_TASK, type Alias } from '../mask/aliases.ts';
import type { VaultValue } from '../mask/vault-values.ts';
import type { Site } from '../protocol/task.ts';
import type { Grant } from '../protocol/vault.ts';
import { fits, isGuarded, type Field } from './fields.ts';
import { isSecure, kinshipOf, mayRemember } from './sites.ts';

/** No approval lifts these. */
export const REFUSALS = ['wrong_site', 'wrong_field', 'insecure', 'in_address'] as const;
export type Refused = (typeof REFUSALS)[number];

/**
 * - `text`: ask each time, and show the full text;
 * - `once`: ask on the form's sheet, each time;
 * - `lasting`: ask on the form's sheet, and keep the answer for the site.
 */
export type Release = Refused | 'text' | 'once' | 'lasting' | 'allow';

const STRICTEST_FIRST: Release[] = [...REFUSALS, 'text', 'once', 'lasting', 'allow'];

export const isRefused = (release: Release): release is Refused => REFUSALS.includes(release as Refused);

export const isSameSite = (a: Site, b: Site): boolean => a.top === b.top && a.frame === b.frame;

function askOncePerSite({ owner, key, label }: VaultValue, site: Site, grants: readonly Grant[]): Release {
  if (!mayRemember(site)) return 'once';
  const granted = (grant: Grant) =>
    isSameSite(grant.site, site) && grant.owner === owner && grant.keys.includes(grantKeyOf({ key, label }));
  return grants.some(granted) ? 'allow' : 'lasting';
}

/** How a grant names a value. */
export const grantKeyOf = ({ key, label }: Pick<VaultValue, 'key' | 'label'>): string =>
  key === 'custom' ? label : key;

function decideAlias({ homes }: Alias, { site }: Field): Release {
  return homes.has(FROM_TASK) || (homes.has(site.frame) && site.frame !== 'null') ? 'allow' : 'text';
}

function decideValue(value: VaultValue, field: Field, grants: readonly Grant[]): Release {
  const { site, control } = field;
  const { from, key, hosts = [] } = value;
  const atHome =
    isSecure(site) &&
    mayRemember(site) &&
    [site.top, site.frame].every((origin) => kinshipOf(origin, hosts) === 'home');
  const usual = atHome ? 'allow' : askOncePerSite(value, site, grants);

  if (from === 'profile' || key === 'username')
    return fits(value, field) ? usual : isGuarded(field) ? 'wrong_field' : 'text';

  if (from === 'login' && key !== 'newPassword' && !kinshipOf(site.frame, hosts)) return 'wrong_site';
  if (!fits(value, field)) return 'wrong_field';
  if ((from === 'login' || from === 'card') && !isSecure(site)) return 'insecure';
  if (control.form?.method === 'get') return 'in_address';
  return from === 'login' && key !== 'newPassword' ? usual : 'once';
}

/** The strictest answer for any of the values holds for the whole text. The caller has seen that the field is visible. */
export function decideRelease(
  values: readonly (VaultValue | Alias)[],
  field: Field,
  grants: readonly Grant[],
): Release {
  const decisions = values.map((value) =>
    'homes' in value ? decideAlias(value, field) : decideValue(value, field, grants),
  );
  return STRICTEST_FIRST.find((decision) => decisions.includes(decision)) ?? 'allow';
}
