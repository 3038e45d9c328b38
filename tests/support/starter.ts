import { STARTER_MODEL } from '@standin/core/settings';
import { isServing, serveOllama } from '@standin/installers/ollama-server';
import { provide } from '@standin/installers/provision';
import { defaultServerUrl } from '../../native-host/src/models/choose.ts';
import { ollamaModel } from '../../native-host/src/models/ollama.ts';
import { pullModel } from '../../native-host/src/models/pull.ts';

/** Real Ollama. It uses a server that is running, or starts one. */
export async function startOllama() {
  const url = defaultServerUrl();
  const server = (await isServing(url)) ? undefined : await serveOllama(provide('ollama'), url);
  return { url, close: () => server?.kill() };
}

/** Real Ollama with the starter model. */
export async function startStarter() {
  const { url, close } = await startOllama();
  const endpoint = { url, name: STARTER_MODEL, signal: new AbortController().signal };
  if (!(await ollamaModel(endpoint).list()).includes(STARTER_MODEL)) {
    console.error('Fetching the starter model (1 GB).');
    await pullModel(endpoint, () => {});
  }
  return { settings: { serverUrl: url, model: STARTER_MODEL }, close };
}
