import { ITEM_FIELDS } from '@standin/core/items';
import { FIELDS } from '@standin/core/profile';
import type { Command } from 'commander';
import { json, profile } from './options.ts';

const editing = () => import('./vault.ts');
const locking = () => import('./vault-lock.ts');
const transfer = () => import('./vault-transfer.ts');
const ledger = () => import('./ledger.ts');

const PAIRS = 'an empty value clears a field, and a lone field is read from a prompt or a line of standard input';

function addEditing(vault: Command): void {
  vault
    .command('list')
    .description('list the entries, with their fields and tokens')
    .addOption(json())
    .action(async (options) => (await editing()).list(options));
  vault
    .command('set')
    .description('set fields of a profile, making it if need be')
    .argument('<field=value...>', `${PAIRS}. Fields: ${FIELDS.join(', ')}`)
    .addOption(profile())
    .option('--custom', 'the fields are your own, named by their labels')
    .action(async (pairs, options) => (await editing()).set(pairs, options));
  for (const [kind, noun] of [
    ['login', 'a login'],
    ['card', 'a card'],
    ['id', 'an ID number'],
  ] as const) {
    const fields = Object.entries(ITEM_FIELDS[kind]).map(([field, { secret }]) =>
      secret ? `${field} (only alone)` : field,
    );
    vault
      .command(kind)
      .description(`add or change ${noun}`)
      .argument('<name>', 'your name for it, which starts its tokens')
      .argument('[field=value...]', `${PAIRS}. With none, all are asked for. Fields: ${fields.join(', ')}`)
      .action(async (name, pairs) => (await editing()).setItem(kind, name, pairs));
  }
  vault
    .command('file')
    .description('add a file, such as a CV')
    .argument('<name>', 'your name for it, which starts its token')
    .argument('<path>')
    .action(async (name, path) => (await editing()).addFile(name, path));
  vault
    .command('rename')
    .description('rename an entry')
    .argument('<name>')
    .argument('<new-name>')
    .action(async (old, name) => (await editing()).rename(old, name));
  vault
    .command('remove')
    .description('delete entries, and the approvals that sites have for them')
    .argument('<name...>')
    .action(async (names) => (await editing()).remove(names));
}

function addTransfer(vault: Command): void {
  vault
    .command('import')
    .description("pick entries from a vCard, Bitwarden's JSON or a browser's password CSV")
    .argument('<file>')
    .option('--profile <name>', 'the profile for contacts and identities, made if need be')
    .option('--yes', 'take every entry')
    .addOption(json())
    .action(async (path, options) => (await transfer()).importFile(path, options));
  vault
    .command('export')
    .description('write an encrypted backup of the vault, its files and the ledger')
    .argument('<file>')
    .option('--force', 'replace the file if it exists')
    .addOption(json())
    .action(async (path, options) => (await transfer()).exportVault(path, options));
  vault
    .command('restore')
    .description('add what a backup holds, overwriting nothing')
    .argument('<file>')
    .addOption(json())
    .action(async (path, options) => (await transfer()).restore(path, options));
}

function addLocking(vault: Command): void {
  vault
    .command('lock')
    .description('lock the vault in every browser')
    .option('--after <minutes>', 'instead, set how long it stays open without use; 0 for never', Number)
    .action(async (options) => (await locking()).lock(options));
  vault
    .command('unlock')
    .description('unlock the vault in the open browser')
    .action(async () => (await locking()).unlock());
  vault
    .command('passphrase')
    .description('set or change the passphrase')
    .option('--keyring', 'instead, keep the key in the system keyring')
    .action(async (options) => (await locking()).passphrase(options));
  vault
    .command('recover')
    .description('set a new passphrase with the recovery key')
    .action(async () => (await locking()).recover());
}

export function addVaultCommands(program: Command): void {
  const vault = program
    .command('vault')
    .description('keep profiles, logins, cards and files; values are never printed');
  vault
    .command('init')
    .description('make the vault and show its recovery key')
    .action(async () => (await locking()).init());
  addEditing(vault);
  addTransfer(vault);
  addLocking(vault);

  program
    .command('ledger')
    .description('show which site has which of your values')
    .option('--site <text>', 'only sites with this in their address')
    .option('--value <name>', 'only this field, token or entry, such as phone')
    .addOption(json().conflicts('csv'))
    .option('--csv', 'print one row for each release')
    .action(async (options) => (await ledger()).ledger(options))
    .command('withdraw')
    .description("withdraw a site's approval, so that Standin asks again")
    .argument('<site>')
    .action(async (site) => (await ledger()).withdraw(site));
}
