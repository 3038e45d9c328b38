// The command line. Each command's code is loaded only when it runs.
import { problemOf } from '@standin/core/failure';
import { FIELDS } from '@standin/core/profile';
import { VERSION } from '@standin/core/protocol/names';
import { Pictures } from '@standin/core/settings';
import { Command, InvalidArgumentError, Option } from 'commander';

const setup = () => import('./setup.ts');
const vault = () => import('./vault.ts');
const model = () => import('./model.ts');

function positive(text: string): number {
  if (!(Number(text) > 0 && Number(text) < 1e6))
    throw new InvalidArgumentError('Give a number above 0 and below a million.');
  return Number(text);
}

const json = () => new Option('--json', 'print one JSON object');
const profile = () => new Option('--profile <name>', 'the profile to use (default: the first)');
const browser = () => new Option('--browser <name>', 'the throwaway browser').choices(['firefox', 'chromium']);
const pictures = () =>
  new Option('--pictures <when>', 'when the model gets a redacted screenshot').choices(Pictures.options);

const program = new Command('standin')
  .description('A browser agent that works for you without learning who you are.')
  .version(VERSION)
  .showHelpAfterError('Add --help for the usage.');

for (const [name, mode, argument, description] of [
  ['run', 'do', '<task>', 'carry out a task in the browser'],
  ['ask', 'ask', '<question>', 'answer a question about a page, changing nothing'],
] as const) {
  program
    .command(name)
    .description(description)
    .argument(argument)
    .option('--url <url>', 'open this page (default: the tab that you are looking at)')
    .option('--headless', 'use a throwaway browser')
    .addOption(browser())
    .addOption(profile())
    .option('--model <name>', 'use this model for once')
    .addOption(pictures())
    .option('--yes', 'approve profile values for the site of --url')
    .option('--yes-all', 'also approve paying, ordering, sending and deleting there')
    .option('--timeout <seconds>', 'stop after this long', positive)
    .addOption(json())
    .action(async (text, options) => (await import('./task.ts')).runTask(mode, text, options));
}

program
  .command('mask')
  .description('mask the personal data in text on standard input')
  .addOption(profile())
  .addOption(json())
  .action(async (options) => (await import('./mask.ts')).mask(options));
program
  .command('redact')
  .description('cover the personal data in an image')
  .argument('<image>')
  .requiredOption('-o, --out <file>', 'where to write the result: .png, .jpg or .webp')
  .addOption(browser())
  .addOption(profile())
  .addOption(json())
  .action(async (image, options) => (await import('./redact.ts')).redact(image, options));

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

const models = program.command('model').description('choose, fetch and test the model');
models
  .command('show')
  .description('print the settings')
  .addOption(json())
  .action(async (options) => (await model()).show(options));
models
  .command('set')
  .description('change the model or its server')
  .argument('[name]')
  .option('--url <url>', 'the server; empty for OLLAMA_HOST or the usual address')
  .addOption(new Option('--api <kind>', 'the API that the server speaks').choices(['ollama', 'openai']))
  .option('--key', 'read an API key from a prompt or standard input')
  .option('--steps <count>', 'the step limit, from 1 to 999', Number)
  .addOption(pictures())
  .addOption(json())
  .action(async (name, options) => (await model()).set(name, options));
models
  .command('list')
  .description("list the server's models")
  .addOption(json())
  .action(async (options) => (await model()).list(options));
models
  .command('pull')
  .description('fetch a model for Ollama')
  .argument('[name]')
  .action(async (name) => (await model()).pull(name));
models
  .command('test')
  .description('ask the model to say hello')
  .addOption(json())
  .action(async (options) => (await model()).test(options));
models
  .command('serve')
  .description('run Ollama until Ctrl-C')
  .action(async () => (await model()).serve());

program
  .command('log')
  .description('show what tasks did, and which site got what')
  .option('--last <count>', 'how many tasks', positive, 5)
  .addOption(json())
  .action(async (options) => (await vault()).log(options));
program
  .command('install')
  .description('register the host with your browsers')
  .addOption(json())
  .action(async (options) => (await setup()).install(options));
program
  .command('uninstall')
  .description('undo install, keeping the vault')
  .addOption(json())
  .action(async (options) => (await setup()).uninstall(options));
program
  .command('doctor')
  .description('check each part and name the fix')
  .addOption(json())
  .action(async (options) => (await setup()).doctor(options));

// Handlers for `exit` remove a throwaway browser, and run only if a signal is turned into an exit.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));
process.stdout.on('error', () => process.exit(1));

try {
  await program.parseAsync();
} catch (error) {
  const problem = problemOf(error);
  if (process.argv.includes('--json')) console.log(JSON.stringify({ error: problem }));
  console.error(problem.message);
  process.exitCode = 1;
}
process.stdout.write('', () => process.exit());
