import { z } from 'zod';
import { describeIssues, Failure, Problem, problemOf } from '../failure.ts';

/** For each method, the schemas of its parameters and of its result. */
export type Api = Record<string, readonly [params: z.ZodType, result: z.ZodType]>;

/** For a method that takes or returns nothing. */
export const nothing = z.void();

export type Handlers<A extends Api> = {
  [M in keyof A]: (params: z.output<A[M][0]>) => z.input<A[M][1]> | Promise<z.input<A[M][1]>>;
};

export type Remote<A extends Api> = {
  [M in keyof A]: (params: z.input<A[M][0]>) => Promise<z.output<A[M][1]>>;
};

/** A two-way stream of JSON values. */
export interface Channel {
  send(message: unknown): void;
  listen(receive: (message: unknown) => void, close: (reason?: Failure) => void): void;
}

export interface Connection<A extends Api> {
  remote: Remote<A>;
  /** Aborts when the channel closes. Calls in flight, and later ones, reject with its reason. */
  closed: AbortSignal;
}

const Envelope = z.union([
  z.object({ id: z.int(), method: z.string(), params: z.unknown().optional() }),
  z.object({ id: z.int(), error: Problem }),
  z.object({ id: z.int(), result: z.unknown().optional() }),
]);

/** An object with one function for each method of an API. */
export const eachMethod = <A extends Api>(
  api: A,
  call: (method: keyof A & string, params: unknown) => Promise<unknown>,
) =>
  Object.fromEntries(
    Object.keys(api).map((method) => [method, (params: unknown) => call(method, params)]),
  ) as Remote<A> & Handlers<A>;

/** Serves one API and calls another over a channel. Parameters and results are parsed where they arrive. */
export function connect<Serves extends Api, Calls extends Api>(
  channel: Channel,
  { serves, handlers, calls }: { serves: Serves; handlers: Handlers<Serves>; calls: Calls },
): Connection<Calls> {
  const pending = new Map<number, { resolve(result: unknown): void; reject(error: unknown): void }>();
  const life = new AbortController();
  let lastId = 0;

  async function serve(method: string, params: unknown): Promise<unknown> {
    const schema = Object.hasOwn(serves, method) ? serves[method]?.[0] : undefined;
    if (!schema) throw mismatch(`There is no method "${method}".`);
    const parsed = schema.safeParse(params);
    if (!parsed.success) throw new Failure('bad_input', describeIssues(parsed.error));
    return (handlers[method] as (params: unknown) => unknown)(parsed.data);
  }

  function receive(message: unknown): void {
    const { data } = Envelope.safeParse(message);
    if (!data) return;
    const { id } = data;
    if ('method' in data) {
      void serve(data.method, data.params)
        .then(
          (result) => ({ id, result }),
          (error: unknown) => ({ id, error: problemOf(error) }),
        )
        .then((reply) => life.signal.aborted || channel.send(reply));
      return;
    }
    if ('error' in data) pending.get(id)?.reject(new Failure(data.error.code, data.error.message));
    else pending.get(id)?.resolve(data.result);
    pending.delete(id);
  }

  channel.listen(receive, (reason = new Failure('disconnected', 'The connection closed. Try again.')) => {
    life.abort(reason);
    for (const { reject } of pending.values()) reject(reason);
    pending.clear();
  });

  const remote = eachMethod(calls, async (method, params) => {
    life.signal.throwIfAborted();
    const result = await new Promise((resolve, reject) => {
      pending.set(++lastId, { resolve, reject });
      channel.send({ id: lastId, method, params });
    });
    const parsed = calls[method]?.[1].safeParse(result);
    if (!parsed?.success) throw mismatch(`The reply to "${method}" has the wrong shape.`);
    return parsed.data;
  });
  return { remote, closed: life.signal };
}

const mismatch = (cause: string) =>
  new Failure(
    'bad_message',
    `${cause} The add-on and the host may differ in version: update both, then restart the browser.`,
  );
