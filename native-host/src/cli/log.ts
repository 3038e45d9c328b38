// `standin log`. It prints tokens, never values.
import { siteName } from '@standin/core/view/site';
import { dataHome } from '@standin/installers/paths';
import { readJournals, type Stamped } from '../store/journal.ts';
import { openVault } from './open-vault.ts';
import { report } from './terminal.ts';

function logLine(entry: Stamped, next: Stamped | undefined): string {
  const line = `${entry.time}  ${entry.kind.padEnd(7)}  ${entry.text}`;
  if (entry.kind !== 'intent') return line;
  const released = entry.released.length ? `; it got ${entry.released.join(', ')}` : '';
  return `${line} (${siteName(entry.site)}${released})${next?.kind === 'result' || next?.kind === 'fault' ? '' : ' NO RESULT: check the site'}`;
}

export async function log(options: { json?: boolean; last: number }): Promise<void> {
  const tasks = await readJournals(dataHome(), await (await openVault()).identity(), options.last);
  const words = tasks
    .map((entries) => entries.map((entry, i) => logLine(entry, entries[i + 1])).join('\n'))
    .join('\n\n');
  report(options, { tasks }, words || 'No task has run yet.');
}
