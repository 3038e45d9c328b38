import { FROM_TASK, type Alias } from '../mask/aliases.ts';
import type { VaultValue } from '../mask/vault-values.ts';
import type { Grant } from '../protocol/vault.ts';
import type { Site } from '../protocol/task.ts';
import { fits, type FieldKind } from './fields.ts';

/** `form` asks once for all the fitting fields of a form; `text` asks each time and shows the full text. */
export type Release = 'allow' | 'form' | 'text' | 'refuse';

/** On these hosts anyone can publish a form, so trust in one form says nothing about the next. */
const FORM_HOSTS =
  /(^|\.)(docs\.google\.com|sites\.google\.com|script\.google\.com|forms\.(office|microsoft)\.com|forms\.cloud\.microsoft|typeform\.com|jotform\.com|surveymonkey\.com|tally\.so|airtable\.com|cognitoforms\.com|formstack\.com|forms\.zoho\w*\.com)$/;

export const isSameSite = (a: Site, b: Site): boolean => a.top === b.top && a.frame === b.frame;

/** Whether an approval may be kept. An opaque origin is shared by every sandboxed frame. */
export const mayRemember = ({ top, frame }: Site): boolean =>
  [top, frame].every((origin) => /^https?:/.test(origin) && !FORM_HOSTS.test(new URL(origin).hostname));

function decideOne(value: VaultValue | Alias, field: FieldKind, site: Site, grants: readonly Grant[]): Release {
  if ('homes' in value) {
    if (value.homes.has(FROM_TASK)) return 'allow';
    return value.homes.has(site.frame) && site.frame !== 'null' ? 'allow' : 'text';
  }
  if (field === 'password' || field === 'card') return 'refuse';
  if (!fits(value.key, field)) return 'text';
  const granted = grants.some(
    (grant) => isSameSite(grant.site, site) && grant.owner === value.owner && grant.keys.includes(value.key),
  );
  return granted ? 'allow' : 'form';
}

const STRICTEST_FIRST: Release[] = ['refuse', 'text', 'form', 'allow'];

/** Who may receive a value. The strictest answer for any of the values holds for the whole text. */
export function decideRelease(
  values: readonly (VaultValue | Alias)[],
  field: FieldKind,
  site: Site,
  grants: readonly Grant[],
): Release {
  const decisions = values.map((value) => decideOne(value, field, site, grants));
  return STRICTEST_FIRST.find((decision) => decisions.includes(decision)) ?? 'allow';
}
