import { FIELDS } from '@standin/core/profile';
import type { Command } from 'commander';
import { json, profile } from './options.ts';

const vault = () => import('./vault.ts');

export function addVaultCommands(program: Command): void {
  const vaults = program.command('vault').description('keep profiles; values are never printed');
  vaults
    .command('init')
    .description('make the vault and show its recovery key')
    .action(async () => (await vault()).init());
  vaults
    .command('list')
    .description('list the profiles and the names of their fields')
    .addOption(json())
    .action(async (options) => (await vault()).list(options));
  vaults
    .command('set')
    .description('set fields of a profile, making it if need be')
    .argument(
      '<field=value...>',
      `an empty value clears a field, and a lone field is asked for. Fields: ${FIELDS.join(', ')}`,
    )
    .addOption(profile())
    .action(async (pairs, options) => (await vault()).set(pairs, options));
  vaults
    .command('remove')
    .description('delete a profile')
    .argument('<profile>')
    .action(async (name) => (await vault()).remove(name));
  vaults
    .command('unlock')
    .description('unlock the vault in the open browser')
    .action(async () => (await vault()).unlock());
}
