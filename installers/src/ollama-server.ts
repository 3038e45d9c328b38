import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { Failure } from '@standin/core/failure';

const START_MS = 60_000;

export const isServing = (url: string): Promise<boolean> =>
  fetch(`${url}/api/version`, { signal: AbortSignal.timeout(3000) }).then(
    ({ ok }) => ok,
    () => false,
  );

/** Starts Ollama, with its cloud turned off, and resolves when it answers. It ends with this process. */
export async function serveOllama(
  program: string,
  url: string,
  { gpu = false, stdio = 'ignore' as StdioOptions } = {},
): Promise<ChildProcess> {
  // On a CPU, flash attention makes long prompts several times slower.
  const env = { OLLAMA_NO_CLOUD: '1', ...(!gpu && { OLLAMA_FLASH_ATTENTION: '0' }), ...process.env, OLLAMA_HOST: url };
  const server = spawn(program, ['serve'], { env, stdio });
  process.once('exit', () => server.kill());
  for (const deadline = Date.now() + START_MS; !(await isServing(url)); await delay(100)) {
    if (server.exitCode !== null || Date.now() > deadline)
      throw new Failure('model_unreachable', `Ollama did not start at ${url}. Run \`standin model serve\` to see why.`);
  }
  return server;
}
