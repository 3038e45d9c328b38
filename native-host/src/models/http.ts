import { setTimeout as delay } from 'node:timers/promises';
import { Failure, problemOf } from '@standin/core/failure';
import { Agent, fetch as undiciFetch } from 'undici';
import { z } from 'zod';
import type { Endpoint } from './model.ts';

/** A slow computer can think for longer than the five minutes that Node's own fetch allows. Stop is the time-out. */
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

const RETRIES = 2;
const TRANSIENT = new Set([408, 409, 429, 502, 503, 504]);

const ErrorBody = z.union([
  z.object({ error: z.string() }).transform(({ error }) => error),
  z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
  z.object({ detail: z.string() }).transform(({ detail }) => detail),
]);

export const errorTextOf = (body: unknown): string | undefined => ErrorBody.safeParse(body).data?.slice(0, 300);

function pauseAfter({ headers }: Response, attempt: number): number {
  const after = headers.get('retry-after') ?? '';
  const asked = Number(headers.get('retry-after-ms')) || Number(after) * 1000 || Date.parse(after) - Date.now();
  return Math.min(60_000, asked > 0 ? asked : 500 * 2 ** attempt * (1 + Math.random() / 2));
}

/** Ollama forwards these to its cloud, even from a server on this machine. */
export const isCloudName = (name: string): boolean => /[:-]cloud$/i.test(name);

/** A `fetch` that ends with the signal, carries the key, and throws a failure for any reply but a success. */
export function fetchFor(
  { url, apiKey, signal }: Endpoint,
  fixes: { unreachable: string; notFound: Failure },
): typeof fetch {
  return async (input, init) => {
    const headers = {
      ...(init?.headers as Record<string, string>),
      ...(apiKey && { authorization: `Bearer ${apiKey}` }),
    };
    // A redirect could take the prompt to a server that the user did not choose.
    const options = { ...init, headers, signal, dispatcher, redirect: 'manual' } as Parameters<typeof undiciFetch>[1];
    for (let attempt = 0; ; attempt++) {
      const response = (await undiciFetch(String(input), options).catch(() => {
        signal.throwIfAborted();
        throw new Failure('model_unreachable', `No model server answers at ${url}. ${fixes.unreachable}`);
      })) as Response;
      if (response.ok) return response;

      const { status } = response;
      const said = errorTextOf(await response.json().catch(() => undefined)) ?? response.statusText;
      if (status === 404) throw fixes.notFound;
      if (status === 401 || status === 403)
        throw new Failure(
          'model_failed',
          `The server at ${url} refused the request (${status}). Check the API key on Standin's options page.`,
        );
      if (!TRANSIENT.has(status) || attempt === RETRIES)
        throw new Failure(
          'model_failed',
          `The model server answered ${status}: ${said}. Check its log, and its address in Standin's options.`,
        );
      await delay(pauseAfter(response, attempt), undefined, { signal });
    }
  };
}

/** For anything that goes wrong once the server has begun to answer. */
export function brokenReply(error: unknown, { signal }: Endpoint): unknown {
  if (signal.aborted) return signal.reason;
  if (error instanceof Failure) return error;
  const cause =
    error instanceof z.ZodError || error instanceof SyntaxError
      ? 'it is not in the form of this API'
      : problemOf(error).message.slice(0, 300);
  return new Failure(
    'model_failed',
    `The model server's reply broke off or cannot be read (${cause}). Check its log, and the kind of server in Standin's options.`,
  );
}
