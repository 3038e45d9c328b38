import http from 'node:http';
import https from 'node:https';
import { isStarter } from '@standin/core/settings';
import { startOllama, startStarter } from '../../../support/starter.ts';

/** The configured Ollama. Only the starter is fetched if it is missing. */
export async function ollamaWith(model) {
  if (!isStarter(model)) return startOllama();
  const { settings, close } = await startStarter();
  return { url: settings.serverUrl, close };
}

/** Unlike `fetch`, it waits as long as a slow model takes. */
export const send = (url, ...rest) => (url.startsWith('https') ? https : http).request(url, ...rest);

/** The text and the token counts in Ollama's reply to a chat, streamed or not. */
export function countedIn(body) {
  const lines = body
    .split('\n')
    .filter((line) => line.endsWith('}'))
    .map((line) => JSON.parse(line));
  const { prompt_eval_count: prompt, eval_count: output } = lines.at(-1) ?? {};
  return { reply: lines.map(({ message }) => message?.content ?? '').join(''), prompt, output };
}
