import { STARTER_MODEL } from '@standin/core/settings';
import { isServing, serveOllama } from '@standin/installers/ollama-server';
import { provide } from '@standin/installers/provision';
import { defaultServerUrl } from '../../native-host/src/models/choose.ts';
import { ollamaModel } from '../../native-host/src/models/ollama.ts';
import { pullModel } from '../../native-host/src/models/pull.ts';

/** Real Ollama with the starter model. It uses a server that is running, or starts one. */
export async function startStarter() {
  const url = defaultServerUrl();
  const server = (await isServing(url)) ? undefined : await serveOllama(provide('ollama'), url);
  const endpoint = { url, name: STARTER_MODEL, signal: new AbortController().signal };
  if (!(await ollamaModel(endpoint).list()).includes(STARTER_MODEL)) {
    console.error('Fetching the starter model (1 GB).');
    await pullModel(endpoint, () => {});
  }
  return { settings: { serverUrl: url, model: STARTER_MODEL }, close: () => server?.kill() };
}
