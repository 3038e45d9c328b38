// `standin model`.
import { once } from 'node:events';
import { progress } from '@clack/prompts';
import { Failure, parseInput } from '@standin/core/failure';
import { hostApi } from '@standin/core/protocol/host';
import { isStarter } from '@standin/core/settings';
import { isServing, serveOllama } from '@standin/installers/ollama-server';
import { dataHome } from '@standin/installers/paths';
import { findProgram } from '@standin/installers/programs';
import { endpointOf, serverUrlOf } from '../models/choose.ts';
import { pullModel } from '../models/pull.ts';
import type { Progress } from '../models/starter/download.ts';
import { modelSettings } from '../service/model-settings.ts';
import { hasSettings, readSettings } from '../store/settings.ts';
import { Vault } from '../store/vault.ts';
import { openVault } from './open-vault.ts';
import { output, readSecret, report, say } from './terminal.ts';

type Options = { json?: boolean };

const service = (vault = new Vault(dataHome())) => modelSettings({ home: dataHome(), vault });

export async function set(
  model: string | undefined,
  options: Options & { url?: string; api?: string; key?: boolean; steps?: number; pictures?: string },
): Promise<void> {
  const { url: serverUrl, api, steps: stepLimit, pictures } = options;
  const changes = parseInput(hostApi.saveSettings[0], {
    model,
    serverUrl,
    api,
    stepLimit,
    pictures,
    apiKey: options.key ? await readSecret('API key') : undefined,
  });
  await service(options.key ? await openVault(true) : undefined).saveSettings(changes);
  await show(options);
}

export async function show(options: Options): Promise<void> {
  const settings = await readSettings(dataHome());
  const url = serverUrlOf(settings);
  report(
    options,
    { ...settings, url, chosen: await hasSettings(dataHome()) },
    `${settings.model} at ${url} (${settings.api}), at most ${settings.stepLimit} steps, pictures: ${settings.pictures}`,
  );
}

export async function list(options: Options): Promise<void> {
  const models = await service().listModels();
  report(options, { models }, models.join('\n') || 'The server has no model. Run `standin model pull`.');
}

export async function test(options: Options): Promise<void> {
  const info = await service().testModel();
  report(
    options,
    info,
    `${info.name} answered in ${info.ms} ms. It is ${info.remote ? 'REMOTE' : 'on this machine'} and ${info.vision ? 'can' : 'cannot'} see pictures.`,
  );
}

/** A bar in a terminal, and a line for each tenth anywhere else. */
function progressBar(name: string): { show: Progress; end(): void } {
  const bar = output.isTTY ? progress({ max: 100, output }) : undefined;
  let [shown, lastLine] = [0, ''];
  bar?.start(name);
  return {
    show(stage, share) {
      const percent = Math.floor(share * 100);
      const line = `${name}: ${stage}${share < 1 ? ` ${bar ? percent : percent - (percent % 10)}%` : ''}`;
      if (line === lastLine) return;
      if (bar) bar.advance(percent - shown, line);
      else say(line);
      [shown, lastLine] = [percent, line];
    },
    end: () => bar?.stop(name),
  };
}

export async function pull(name: string | undefined): Promise<void> {
  const saved = await readSettings(dataHome());
  if (saved.api !== 'ollama')
    throw new Failure('bad_input', 'Only Ollama can be told to fetch a model. Add it on your server itself.');
  const secrets = await new Vault(dataHome()).read().catch(() => undefined);
  const endpoint = endpointOf({ ...saved, model: name ?? saved.model }, secrets, new AbortController().signal);
  const bar = progressBar(endpoint.name);
  await pullModel(endpoint, bar.show).finally(bar.end);
  say(`${endpoint.name} is ready.`);
}

export async function serve(): Promise<void> {
  const settings = await readSettings(dataHome());
  const url = serverUrlOf(settings);
  if (await isServing(url)) return say(`Ollama is running at ${url} already.`);
  const program = findProgram('ollama');
  if (!program)
    throw new Failure(
      'model_unreachable',
      'Ollama is not installed. `npm start` installs it, or get it from ollama.com.',
    );
  await once(await serveOllama(program, url, { gpu: !isStarter(settings.model), stdio: 'inherit' }), 'exit');
}
