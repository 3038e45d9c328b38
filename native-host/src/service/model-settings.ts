// The model's settings, for the options page and for `standin model` alike.
import { Failure } from '@standin/core/failure';
import type { hostApi } from '@standin/core/protocol/host';
import type { Handlers } from '@standin/core/protocol/rpc';
import { masked } from '@standin/core/text';
import { preambleOf } from '../agent/prompt.ts';
import { traitsOf } from '../agent/traits.ts';
import { defaultServerUrl, modelOf, serverOriginOf } from '../models/choose.ts';
import { readSettings, saveSettings } from '../store/settings.ts';
import type { Host } from './context.ts';

const LIST_MS = 10_000;
const LOAD_MS = 300_000;

export function modelSettings({ home, vault }: Pick<Host, 'home' | 'vault'>) {
  /** A server that needs no key can be asked while the vault is locked. */
  const secrets = () => vault.read().catch(() => undefined);

  async function current(ms: number) {
    const patience = new AbortController();
    setTimeout(
      () =>
        patience.abort(
          new Failure('timeout', `The model server did not answer within ${ms / 1000} s. Check that it is running.`),
        ),
      ms,
    ).unref();
    return modelOf(await readSettings(home), await secrets(), patience.signal);
  }

  return {
    async getSettings() {
      const settings = await readSettings(home);
      return {
        ...settings,
        defaultUrl: defaultServerUrl(),
        hasApiKey: Boolean((await secrets())?.apiKeys[serverOriginOf(settings)]),
      };
    },

    async saveSettings({ apiKey, ...changes }) {
      if (apiKey !== undefined) {
        const before = await readSettings(home);
        const origin = serverOriginOf({ ...before, serverUrl: changes.serverUrl ?? before.serverUrl });
        await vault.update((data) => {
          data.apiKeys = Object.fromEntries(
            Object.entries({ ...data.apiKeys, [origin]: apiKey }).filter(([, key]) => key),
          );
        });
      }
      await saveSettings(home, changes);
    },

    listModels: async () => (await current(LIST_MS)).list(),

    describeModel: async () => (await current(LIST_MS)).describe(),

    async warmModel() {
      const model = await current(LOAD_MS);
      const { name, context, remote } = await model.describe();
      if (remote) return;
      const traits = traitsOf(name, context);
      const messages = [...preambleOf(traits), { role: 'user', text: masked`Task:` } as const];
      for await (const delta of model.chat({ messages, maxTokens: 1, context: traits.context })) void delta;
    },

    async testModel() {
      const model = await current(LOAD_MS);
      const info = await model.describe();
      const start = Date.now();
      let reply = '';
      const messages = [{ role: 'user', text: masked`Say hello.` } as const];
      for await (const { text } of model.chat({
        messages,
        maxTokens: 8,
        context: traitsOf(info.name, info.context).context,
      }))
        reply += text;
      if (!reply.trim())
        throw new Failure(
          'model_failed',
          `"${info.name}" gave an empty reply. If it is a thinking model, choose its instruct version.`,
        );
      return { ...info, ms: Date.now() - start };
    },
  } satisfies Partial<Handlers<typeof hostApi>>;
}
