// `npm start`: sets up whatever is missing, then opens Firefox on the practice shop.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { confirm, isCancel, select } from '@clack/prompts';
import { Failure, problemOf } from '@standin/core/failure';
import { DEFAULT_MODEL, isOnThisMachine, isStarter, STARTER_MODEL, type Settings } from '@standin/core/settings';
import { isServing, serveOllama } from './ollama-server.ts';
import { CLI_SCRIPT, dataHome, ROOT } from './paths.ts';
import { findProgram } from './programs.ts';
import { describeWay, provide, waysToInstall } from './provision.ts';
import { openShop } from './shop/server.ts';

const SAMPLE_TASK = 'Choose the large size and add it to the basket';

const canAsk = process.stdin.isTTY && process.stdout.isTTY;
const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Asynchronous, because the shop is served from this process. */
async function node(script: string, args: string[], env: Record<string, string> = {}): Promise<void> {
  const child = spawn(process.execPath, [script, ...args], {
    cwd: ROOT,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  process.once('exit', () => child.kill());
  const [code] = await once(child, 'exit');
  if (code !== 0) process.exit(1);
}

const standin = (...args: string[]) => node(CLI_SCRIPT, args);
const report = <T>(...args: string[]) =>
  JSON.parse(execFileSync(process.execPath, [CLI_SCRIPT, ...args, '--json'], { encoding: 'utf8' })) as T;

function answered<T>(answer: T | symbol): T {
  if (isCancel(answer) || answer === false) throw new Failure('stopped', 'Nothing more was installed.');
  return answer as T;
}

async function chooseModel(): Promise<string> {
  if (!canAsk) return STARTER_MODEL;
  const options = [
    { value: DEFAULT_MODEL, label: `${DEFAULT_MODEL} (default)`, hint: 'for a GPU or Apple silicon, 3 GB' },
    { value: STARTER_MODEL, label: STARTER_MODEL, hint: 'for any computer, 1 GB; single steps and questions only' },
  ];
  return answered<string>(await select({ message: 'Which model should Standin use?', options }));
}

async function setUp(): Promise<Settings & { url: string }> {
  const { chosen, ...settings } = report<Settings & { url: string; chosen: boolean }>('model', 'show');
  const { url, api } = settings;
  const model = chosen ? settings.model : await chooseModel();
  const gpu = !isStarter(model);
  const mustServe = api === 'ollama' && isOnThisMachine(url) && !(await isServing(url));
  const missing = (['firefox', ...(mustServe ? ['ollama' as const] : [])] as const).filter(
    (program) => !findProgram(program),
  );

  console.log('Standin will:');
  for (const program of missing)
    console.log(
      `  install ${program}: ${describeWay(waysToInstall(program, gpu)[0] ?? [['no package manager was found']])}`,
    );
  console.log(`  register its host with your browsers, and keep its data in ${dataHome()}`);
  if (mustServe) console.log(`  run Ollama at ${url} until this command ends`);
  if (api === 'ollama') console.log(`  download the model ${model}, unless Ollama has it`);
  if (canAsk && missing.length) answered(await confirm({ message: 'Go ahead?' }));

  for (const program of missing) provide(program, gpu);
  report('install');
  if (mustServe) await serveOllama(provide('ollama'), url, { gpu });
  if (api === 'ollama' && !report<{ models: string[] }>('model', 'list').models.includes(model.replace(/:latest$/, '')))
    await standin('model', 'pull', model);
  if (!chosen) await standin('model', 'set', model);
  return { ...settings, model };
}

/** The sample has a data folder of its own, so that it needs no passphrase and leaves nothing in the journal. */
async function runSample({ api, url, model }: Settings & { url: string }): Promise<void> {
  const shop = await openShop();
  const home = mkdtempSync(join(tmpdir(), 'standin-sample-'));
  process.once('exit', () => rmSync(home, { recursive: true, force: true }));
  const env = { STANDIN_HOME: home, STANDIN_PASSPHRASE: '' };
  console.log(`\nThere is no display, so here is a sample task in headless Firefox:\n${SAMPLE_TASK}\n`);
  await node(CLI_SCRIPT, ['model', 'set', model, '--url', url, '--api', api], env);
  await node(
    CLI_SCRIPT,
    ['run', SAMPLE_TASK, '--headless', '--browser', 'firefox', '--url', `${shop.url}/product/mug`, '--timeout', '600'],
    env,
  );
  const [line, extra] = shop.state.basket;
  if (line?.size !== 'Large' || extra)
    throw new Failure('model_failed', 'The model said that it was done, but the basket does not hold one large mug.');
  console.log(
    '\nThe basket holds one large mug. For a page of your own, keep `npx standin model serve` running, and try:',
  );
  console.log('  npx standin ask "What is this page about?" --headless --url https://example.com');
}

async function openFirefox(): Promise<void> {
  const shop = await openShop();
  console.log(`\nOpening Firefox. Press Alt+Shift+K there, and try: Show me the linen apron\n`);
  await node(
    join(ROOT, 'node_modules/web-ext/bin/web-ext.js'),
    ['run', '--no-reload', '--firefox', provide('firefox'), '--start-url', shop.url],
    { NO_UPDATE_NOTIFIER: '1' },
  );
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));
try {
  const settings = await setUp();
  await (hasDisplay ? openFirefox() : runSample(settings));
  process.exit(0);
} catch (error) {
  console.error(problemOf(error).message);
  process.exit(1);
}
