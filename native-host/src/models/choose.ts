import { Failure } from '@standin/core/failure';
import type { Settings } from '@standin/core/settings';
import type { VaultData } from '../store/vault.ts';
import type { Endpoint, Model } from './model.ts';
import { ollamaModel } from './ollama.ts';
import { openAiModel } from './openai.ts';

/** `OLLAMA_HOST` as Ollama reads it: the scheme, the host and the port may each be left out. */
export function defaultServerUrl(setting = process.env.OLLAMA_HOST?.trim() ?? ''): string {
  const full = setting.includes('://')
    ? setting
    : `http://${setting.replace(/^(?=:|$)/, '127.0.0.1').replace(/^([^/]*?)(:\d+)?(?=\/|$)/, (_, host: string, port = ':11434') => host + port)}`;
  if (!URL.canParse(full))
    throw new Failure(
      'bad_input',
      `OLLAMA_HOST is "${setting}", which is no address. Give one such as 127.0.0.1:11434.`,
    );
  return full.replace('//0.0.0.0', '//127.0.0.1').replace(/\/+$/, '');
}

export const serverUrlOf = (settings: Settings): string => settings.serverUrl.replace(/\/+$/, '') || defaultServerUrl();

/** What an API key is filed under. */
export const serverOriginOf = (settings: Settings): string => new URL(serverUrlOf(settings)).origin;

export const endpointOf = (settings: Settings, vault: VaultData | undefined, signal: AbortSignal): Endpoint => ({
  url: serverUrlOf(settings),
  name: settings.model,
  apiKey: vault?.apiKeys[serverOriginOf(settings)],
  signal,
});

export const modelOf = (settings: Settings, vault: VaultData | undefined, signal: AbortSignal): Model =>
  (settings.api === 'ollama' ? ollamaModel : openAiModel)(endpointOf(settings, vault, signal));
