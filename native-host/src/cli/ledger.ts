// `standin ledger`. It names values and never prints one.
import { Failure, parseInput } from '@standin/core/failure';
import { groupHoldings, timesGiven } from '@standin/core/holdings';
import { LedgerQuery } from '@standin/core/protocol/vault';
import { siteName } from '@standin/core/view/site';
import { ledgerCsv } from '../ledger/csv.ts';
import { askLedger } from '../service/vault.ts';
import { hostOf } from '../store/formats.ts';
import { serviceOf, unlockIfMade } from './open-vault.ts';
import { printable, report, say } from './terminal.ts';

export async function ledger(options: LedgerQuery & { csv?: boolean; json?: boolean }): Promise<void> {
  const query = parseInput(LedgerQuery, options);
  const answer = await askLedger(await unlockIfMade(), query);
  if (answer.damaged)
    say(`${answer.damaged} of the ledger's records cannot be read, so a site may have more than is listed.`);
  if (options.csv) return void process.stdout.write(printable(ledgerCsv(answer.releases)));

  const words = groupHoldings(answer.holdings, query.value ? 'value' : 'site').flatMap(({ title, rows }) => {
    const width = rows.reduce((most, { name }) => Math.max(most, name.length), 0);
    return [
      title,
      ...rows.map(
        ({ name, holding }) => `  ${name.padEnd(width)}  ${timesGiven(holding)}${holding.approved ? '; approved' : ''}`,
      ),
    ];
  });
  const none =
    query.site || query.value
      ? 'Nothing in the ledger matches. `standin ledger` lists it all.'
      : 'No site has been given anything.';
  report(options, answer, words.join('\n') || none);
}

export async function withdraw(wanted: string): Promise<void> {
  const service = await serviceOf(await unlockIfMade());
  const approved = (await service.readLedger({})).holdings.filter((holding) => holding.approved);
  const host = hostOf(wanted.trim());
  const isWanted = (origin: string) =>
    host && URL.parse(origin)?.host.replace(/^www\./, '') === host.replace(/^www\./, '');
  const sites = new Map(
    approved.filter(({ site }) => isWanted(site.top) || isWanted(site.frame)).map(({ site }) => [siteName(site), site]),
  );
  if (!sites.size)
    throw new Failure('bad_input', `"${wanted}" has no approval. \`standin ledger\` shows the sites that have.`);
  for (const [name, site] of sites) {
    await service.withdrawGrant(site);
    say(`Standin will ask before it gives anything more to ${name}. What the site has, it keeps.`);
  }
}
