// The command line. Each command's code is loaded only when it runs.
import { problemOf } from '@standin/core/failure';
import { VERSION } from '@standin/core/protocol/names';
import { Command, Option } from 'commander';
import { browser, json, pictures, positive, profile } from './options.ts';
import { addVaultCommands } from './vault-commands.ts';

const setup = () => import('./setup.ts');
const task = () => import('./task.ts');
const recipe = () => import('./recipes.ts');
const model = () => import('./model.ts');

const program = new Command('standin')
  .description('A browser agent that works for you without learning who you are.')
  .version(VERSION)
  .showHelpAfterError('Add --help for the usage.');

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

/** A command that works in a tab. */
const taskCommand = (name: string, description: string, parent = program) =>
  parent
    .command(name)
    .description(description)
    .option('--url <url>', 'open this page (default: the tab that you are looking at)')
    .option('--headless', 'use a throwaway browser')
    .addOption(browser())
    .addOption(profile())
    .option('--use <name>', 'the login or card to take where there are several', repeated)
    .option('--allow-host <host>', 'another site that the task may go to', repeated)
    .option('--yes', 'approve profile values for the site of --url')
    .option('--yes-all', 'also approve cards, ID numbers, files, paying, sending and deleting there')
    .option('--timeout <seconds>', 'stop after this long', positive)
    .addOption(json());

for (const [name, mode, argument, description] of [
  ['run', 'do', '<task>', 'carry out a task in the browser'],
  ['ask', 'ask', '<question>', 'answer a question about a page, changing nothing'],
] as const) {
  const command = taskCommand(name, description);
  if (mode === 'ask') command.option('--follow-up', 'go on from the last question in the open browser');
  else command.option('--save <name>', 'if it succeeds, keep it as a recipe');
  command
    .argument(argument)
    .option('--model <name>', 'use this model for once')
    .addOption(pictures())
    .action(async (text, options) => (await task()).runTask({ mode, text }, options));
}
taskCommand('fill', 'fill in a form from the vault, with no model; it is never submitted')
  .option('--section <name>', 'only this part: shipping, billing, or words of its heading')
  .option('--undo', 'put back what the page held before')
  .action(async (options) => (await task()).runTask({ mode: options.undo ? 'undo' : 'fill' }, options));

const recipes = program.command('recipes').description('replay saved tasks, with no model');
recipes
  .command('list')
  .description('list the recipes and their blanks')
  .addOption(json())
  .action(async (options) => (await recipe()).list(options));
recipes
  .command('show')
  .description('print a recipe, and where its file is')
  .argument('<name>')
  .addOption(json())
  .action(async (name, options) => (await recipe()).show(name, options));
taskCommand('run', 'replay a recipe; the model takes over only where the page has changed', recipes)
  .argument('<name>')
  .option('--set <blank=value>', 'fill a blank', repeated)
  .action(async (name, options) => (await recipe()).run(name, options));
recipes
  .command('record')
  .description('note what you do by hand in the open browser')
  .argument('<name>')
  .option('--url <url>', 'open this page (default: the tab that you are looking at)')
  .action(async (save, options) => (await task()).runTask({ mode: 'record' }, { ...options, save }));
recipes
  .command('remove')
  .description('delete a recipe')
  .argument('<name>')
  .action(async (name) => (await recipe()).remove(name));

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

addVaultCommands(program);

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
  .action(async (options) => (await import('./log.ts')).log(options));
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
