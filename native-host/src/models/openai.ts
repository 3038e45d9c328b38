import { Failure } from '@standin/core/failure';
import { isOnThisMachine } from '@standin/core/settings';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { z } from 'zod';
import { brokenReply, errorTextOf, fetchFor, isCloudName } from './http.ts';
import type { Endpoint, Message, Model } from './model.ts';

const Models = z.object({ data: z.array(z.object({ id: z.string() })) });

const Chunk = z.object({
  choices: z
    .array(
      z.object({ delta: z.object({ content: z.string().nullish() }).optional(), finish_reason: z.string().nullish() }),
    )
    .default([]),
  usage: z.object({ prompt_tokens: z.int().optional(), completion_tokens: z.int().optional() }).nullish(),
});

const toMessage = ({ role, text, picture }: Message) => ({
  role,
  content: picture
    ? [
        { type: 'image_url', image_url: { url: `data:image/jpeg;base64,${picture.jpeg}` } },
        { type: 'text', text },
      ]
    : text,
});

/** llama.cpp, Open WebUI and others. An address with no path means `/v1`. */
export function openAiModel(endpoint: Endpoint): Model {
  const { name, url } = endpoint;
  const base = new URL(url).pathname === '/' ? new URL('/v1', url).href : url.replace(/\/+$/, '');
  const request = fetchFor(endpoint, {
    unreachable: "Start the server, or correct the address in Standin's options.",
    notFound: new Failure(
      'model_missing',
      `${base} has no such route or no model "${name}". The address ends in /v1 for llama.cpp and in /api for Open WebUI.`,
    ),
  });

  async function list(): Promise<string[]> {
    try {
      return Models.parse(await (await request(`${base}/models`)).json())
        .data.map(({ id }) => id)
        .sort();
    } catch (error) {
      throw brokenReply(error, endpoint);
    }
  }

  return {
    list,

    async describe() {
      const names = await list();
      if (!names.includes(name))
        throw new Failure(
          'model_missing',
          `${base} has no model "${name}". Choose one in Standin's options: ${names.slice(0, 8).join(', ') || 'it lists none'}.`,
        );
      return { name, server: url, remote: !isOnThisMachine(url) || isCloudName(name), vision: true };
    },

    async *chat({ messages, schema, maxTokens }) {
      const body = {
        model: name,
        messages: messages.map(toMessage),
        stream: true,
        stream_options: { include_usage: true },
        temperature: 0,
        max_tokens: maxTokens,
        response_format: schema && { type: 'json_schema', json_schema: { name: 'reply', schema } },
      };
      try {
        const response = await request(`${base}/chat/completions`, {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(body),
        });
        let finished = false;
        for await (const { data } of response.body
          ?.pipeThrough(new TextDecoderStream())
          .pipeThrough(new EventSourceParserStream()) ?? []) {
          if (data === '[DONE]') return;
          const event: unknown = JSON.parse(data);
          const complaint = errorTextOf(event);
          if (complaint) throw new Error(complaint);
          const {
            choices: [choice],
            usage,
          } = Chunk.parse(event);
          finished ||= Boolean(choice?.finish_reason);
          yield {
            text: choice?.delta?.content ?? '',
            promptTokens: usage?.prompt_tokens,
            outputTokens: usage?.completion_tokens,
          };
        }
        if (!finished) throw new Error('the stream ended early');
      } catch (error) {
        throw brokenReply(error, endpoint);
      }
    },
  };
}
