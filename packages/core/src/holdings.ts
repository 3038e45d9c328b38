// The ledger's answer in words, the same on the options page and in a terminal.
import type { Holding } from './protocol/vault.ts';
import { siteName } from './view/site.ts';

export interface HoldingGroup {
  title: string;
  rows: { name: string; holding: Holding }[];
}

const valueName = ({ label, from }: Holding) => (label === from ? label : `${label} (${from})`);

/** Sites with the values that each has, or values with the sites that have each. The order is kept. */
export function groupHoldings(holdings: Holding[], by: 'site' | 'value'): HoldingGroup[] {
  const groups = new Map<string, HoldingGroup>();
  for (const holding of holdings) {
    const [site, value] = [siteName(holding.site), valueName(holding)];
    const [title, name] = by === 'site' ? [site, value] : [value, site];
    const group = groups.get(title) ?? { title, rows: [] };
    group.rows.push({ name, holding });
    groups.set(title, group);
  }
  return [...groups.values()];
}

let days: Intl.DateTimeFormat | undefined;

export function timesGiven({ count, last }: Holding): string {
  if (!last) return 'not given yet';
  const day = (days ??= new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' })).format(new Date(last));
  return count > 1 ? `${count} times, last on ${day}` : `on ${day}`;
}
