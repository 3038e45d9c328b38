import { Failure } from '@standin/core/failure';
import { isOnThisMachine } from '@standin/core/settings';
import { Ollama, type ChatRequest as OllamaRequest } from 'ollama/browser';
import { z } from 'zod';
import { brokenReply, fetchFor, isCloudName } from './http.ts';
import type { Endpoint, Model } from './model.ts';

const Tags = z.object({ models: z.array(z.object({ name: z.string(), remote_host: z.string().optional() })) });

const Details = z.object({
  capabilities: z.array(z.string()).default([]),
  model_info: z.record(z.string(), z.unknown()).default({}),
});

const Line = z.object({
  message: z.object({ content: z.string() }),
  prompt_eval_count: z.int().optional(),
  eval_count: z.int().optional(),
});

const withTag = (name: string) => (/:[^/]*$/.test(name) ? name : `${name}:latest`).toLowerCase();

const missing = ({ name, url }: Endpoint) =>
  new Failure(
    'model_missing',
    `Ollama at ${url} has no model "${name}". Run \`standin model pull ${name}\`, or choose another in Standin's options.`,
  );

export const ollamaFetch = (endpoint: Endpoint): typeof fetch =>
  fetchFor(endpoint, {
    unreachable: "Start Ollama (`standin model serve`), or correct the address in Standin's options.",
    notFound: missing(endpoint),
  });

export const ollamaClient = (endpoint: Endpoint): Ollama =>
  new Ollama({ host: endpoint.url, fetch: ollamaFetch(endpoint) });

export function ollamaModel(endpoint: Endpoint): Model {
  const { name, url } = endpoint;
  const client = ollamaClient(endpoint);
  const fail = (error: unknown) => Promise.reject(brokenReply(error, endpoint));
  const tags = () =>
    client
      .list()
      .then((body) => Tags.parse(body).models)
      .catch(fail);

  return {
    list: async () => (await tags()).map((tag) => tag.name.replace(/:latest$/, '')).sort(),

    async describe() {
      const tag = (await tags()).find((candidate) => withTag(candidate.name) === withTag(name));
      // Even asking about a cloud model is a request that leaves this machine.
      if (tag?.remote_host || isCloudName(name))
        return { name, server: tag?.remote_host ?? "Ollama's cloud", remote: true, vision: true };
      if (!tag) throw missing(endpoint);
      const { capabilities, model_info } = await client.show({ model: name }).then(Details.parse).catch(fail);
      const context =
        Number(Object.entries(model_info).find(([key]) => key.endsWith('.context_length'))?.[1]) || undefined;
      return { name, server: url, remote: !isOnThisMachine(url), vision: capabilities.includes('vision'), context };
    },

    async *chat({ messages, schema, context, maxTokens }) {
      const request = {
        model: name,

        messages: messages.map(({ role, text, picture }) => ({
          role,
          content: text,
          images: picture && [picture.jpeg],
        })),
        format: schema,
        think: false,
        // Left to itself, Ollama drops the start of a long prompt without a word.
        truncate: false,
        shift: false,
        keep_alive: '10m',
        options: { num_ctx: context, num_predict: maxTokens, temperature: 0, repeat_penalty: 1 },
      };
      try {
        for await (const line of await client.chat({ ...(request as OllamaRequest), stream: true })) {
          const { message, prompt_eval_count, eval_count } = Line.parse(line);
          yield { text: message.content, promptTokens: prompt_eval_count, outputTokens: eval_count };
        }
      } catch (error) {
        throw brokenReply(error, endpoint);
      }
    },
  };
}
