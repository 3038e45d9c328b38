// What the vault's commands read: files, and secrets one after another.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { Failure } from '@standin/core/failure';
import { checkSize, SIZE_LIMITS, type SizeLimit } from '@standin/core/limits';
import { canAsk, readSecret } from './terminal.ts';

const READ_TROUBLES: Record<string, string> = {
  ENOENT: 'does not exist. Check the path',
  EISDIR: 'is a folder. Name a file',
  EACCES: 'may not be read. Correct its permissions',
};

/** In base64. A pipe has no size, so it is read up to the limit and no further. */
export async function readUserFile(path: string, limit: SizeLimit): Promise<string> {
  try {
    checkSize((await stat(path)).size, limit);
    const bytes = await buffer(createReadStream(path, { end: SIZE_LIMITS[limit].bytes }));
    checkSize(bytes.length, limit);
    return bytes.toString('base64');
  } catch (error) {
    const trouble = READ_TROUBLES[(error as NodeJS.ErrnoException).code ?? ''];
    throw trouble ? new Failure('bad_input', `${path} ${trouble}.`) : error;
  }
}

/** Returns a function that reads the next secret: from a hidden prompt, or else one line of standard input. */
export function secretReader(): (label: string) => Promise<string> {
  let lines: string[] | undefined;
  return async (label) => {
    if (canAsk()) return (await readSecret(label)) ?? '';
    lines ??= (await readSecret(label)).split(/\r?\n/);
    const line = lines.shift();
    // Taken as a value, a pipe that gave nothing would clear the field.
    if (line) return line;
    throw new Failure(
      'bad_input',
      `Standard input has no line for "${label}". Give one line for each, or use a terminal.`,
    );
  };
}
