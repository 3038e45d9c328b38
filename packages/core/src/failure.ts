import { z } from 'zod';

/** Callers branch on these, so a code never changes its meaning. docs/troubleshooting.md lists them. */
export const FailureCode = z.enum([
  'bad_input',
  'bad_message',
  'bad_reply',
  'browser_missing',
  'busy',
  'disconnected',
  'host_missing',
  'internal',
  'model_failed',
  'model_missing',
  'model_unreachable',
  'needs_user',
  'page_forbidden',
  'page_unavailable',
  'stopped',
  'timeout',
  'vault_locked',
  'vault_missing',
  'vault_unreadable',
  'write_failed',
  'wrong_passphrase',
]);
export type FailureCode = z.infer<typeof FailureCode>;

export const Problem = z.object({ code: FailureCode, message: z.string() });
export type Problem = z.infer<typeof Problem>;

/** An error whose message is for people: it names the cause, then the fix. */
export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export const isFailure = (error: unknown, code: FailureCode): error is Failure =>
  error instanceof Failure && error.code === code;

export function problemOf(error: unknown): Problem {
  if (error instanceof Failure) return { code: error.code, message: error.message };
  return { code: 'internal', message: error instanceof Error ? error.message : String(error) };
}

/** One line for each thing that a schema rejected. */
export const describeIssues = (error: z.ZodError): string =>
  error.issues.map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message)).join('\n');

/** Parses what a person typed. Throws `bad_input` with the schema's own messages. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new Failure('bad_input', describeIssues(parsed.error));
  return parsed.data;
}
