import { text } from 'node:stream/consumers';
import { isCancel, password } from '@clack/prompts';
import { Failure } from '@standin/core/failure';

/** Questions go to standard error, so that standard output holds the result alone. */
export const output = process.stderr;

export const canAsk = (): boolean => Boolean(process.stdin.isTTY && output.isTTY);

/** Text from a page or a model must not be able to move the cursor or recolour an approval. */
export const printable = (line: string): string => line.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '');

export const say = (line: string): void => void output.write(`${printable(line)}\n`);

/** Prints a command's result: as one JSON object, or in words. */
export function report(options: { json?: boolean }, result: object, words: string): void {
  if (options.json) console.log(JSON.stringify(result));
  else if (words) console.log(printable(words));
}

export function answered<T>(answer: T | symbol): T {
  if (isCancel(answer)) throw new Failure('stopped', 'Cancelled.');
  return answer as T;
}

/** From a hidden prompt, or else from standard input. An argument would stay in the shell's history. */
export async function readSecret(message: string): Promise<string> {
  return canAsk()
    ? answered<string>(await password({ message, output }))
    : (await text(process.stdin)).replace(/\r?\n$/, '');
}
