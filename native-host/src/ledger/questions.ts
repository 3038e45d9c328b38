// Who has what: the ledger's lines and the vault's approvals, as the user asks about them.
import { keyOf } from '@standin/core/mask/fold';
import { isSecret, vaultValues } from '@standin/core/mask/vault-values';
import { grantKeyOf } from '@standin/core/policy/release';
import type { Site } from '@standin/core/protocol/task';
import type { Holding, LedgerLine, LedgerQuery } from '@standin/core/protocol/vault';
import { entriesOf } from '../store/entries.ts';
import type { VaultData } from '../store/vault-data.ts';

/** One value at one site. */
type Share = Pick<LedgerLine, 'site' | 'owner' | 'key' | 'label'> & { token?: string };

/** A line with the name of its profile or item. */
export type Release = LedgerLine & { from: string };

/** Who has one of these has its parts. */
const WHOLES: Record<string, RegExp> = {
  fullName: /^(first|middle|last)Name$/,
  address: /^(street2?|city|region|postcode|country)$/,
};

const isRelated = (a: string, b: string) => WHOLES[a]?.test(b) || WHOLES[b]?.test(a);

/** An address may be pasted whole, or typed in part. */
function siteTest(wanted: string): (site: Site) => boolean {
  const part = (wanted.includes('://') && URL.parse(wanted)?.host) || wanted.toLowerCase();
  return ({ top, frame }) => top.includes(part) || frame.includes(part);
}

export function inquire(data: VaultData, lines: LedgerLine[], { site = '', value = '' }: LedgerQuery) {
  const values = vaultValues(data, data.profiles[0]);
  const names = new Map(entriesOf(data).map(({ id, name }) => [id, name]));
  const fromOf = ({ owner }: Share) => (owner ? (names.get(owner) ?? 'a removed entry') : 'a page or a task');

  const words = keyOf(value);
  const sameValue = (stored: string) =>
    keyOf(stored) === words || (/^\d{7}/.test(words) && keyOf(stored).endsWith(words.replace(/^0/, '')));
  // A token or a value means one value of one entry. A secret cannot be guessed at from here.
  const meant = values.filter(
    (each) =>
      words && ((value.includes('.') && keyOf(each.token) === words) || (!isSecret(each.key) && sameValue(each.value))),
  );
  const field = values.find(({ key, label }) => keyOf(key) === words || keyOf(label) === words)?.key ?? value;
  const isMeant = ({ owner, key, label }: Share) =>
    meant.some(
      (each) =>
        each.owner === owner &&
        (each.key === key ? key !== 'custom' || each.label === label : isRelated(each.key, key)),
    );
  const isNamed = (share: Share) =>
    [share.key, share.label, share.token ?? '', fromOf(share)].some((name) => keyOf(name).includes(words)) ||
    // "Phone number" asks about the field "Phone".
    words === `${keyOf(share.label)}number` ||
    isRelated(field, share.key);

  const atSite = siteTest(site);
  const matches = (share: Share) => atSite(share.site) && (!value || (words && isNamed(share)) || isMeant(share));
  const releases = lines.filter(matches).map((line): Release => ({ ...line, from: fromOf(line) }));

  const approvals = data.grants.flatMap(({ site, owner, keys }) =>
    keys.flatMap((key): Share[] => {
      const granted = values.filter((each) => each.owner === owner && grantKeyOf(each) === key);
      return granted.length
        ? granted.map((each) => ({ site, owner, key: each.key, label: each.label, token: each.token }))
        : [{ site, owner, key, label: key }];
    }),
  );
  return { releases, holdings: holdingsOf(releases, approvals.filter(matches), fromOf) };
}

/** The latest first. */
function holdingsOf(releases: Release[], approvals: Share[], fromOf: (share: Share) => string): Holding[] {
  const holdings = new Map<string, Holding>();
  function holdingOf(share: Share): Holding {
    const { site, owner, key, label } = share;
    const id = [site.top, site.frame, owner, key, key === 'custom' && label].join(' ');
    const holding = holdings.get(id) ?? { site, key, label, from: fromOf(share), count: 0, approved: false };
    holdings.set(id, holding);
    return holding;
  }
  for (const release of releases.toReversed()) {
    const holding = holdingOf(release);
    holding.count++;
    holding.last ??= release.time;
  }
  for (const approval of approvals) holdingOf(approval).approved = true;
  return [...holdings.values()];
}
