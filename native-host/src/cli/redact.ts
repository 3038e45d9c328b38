// `standin redact`.
import { readFile, stat, writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { Failure, problemOf } from '@standin/core/failure';
import { MAX_IMAGE_BYTES } from '@standin/core/protocol/host';
import type { Family } from '@standin/installers/paths';
import { findBrowsers } from '@standin/installers/programs';
import { reachHost } from './reach.ts';
import { report } from './terminal.ts';

const TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
};

export async function redact(
  file: string,
  options: { out: string; browser?: Family; profile?: string; json?: boolean },
): Promise<void> {
  const type = TYPES[extname(options.out).toLowerCase()];
  if (!type) throw new Failure('bad_input', `End the name of the output in one of ${Object.keys(TYPES).join(', ')}.`);
  const [source, target] = await Promise.all([file, options.out].map((path) => stat(path).catch(() => undefined)));
  if (!source?.isFile()) throw new Failure('bad_input', `There is no file ${file}. Check the path.`);
  if (source.size > MAX_IMAGE_BYTES) throw new Failure('bad_input', `${file} is over 20 MB. Crop it or scale it down.`);
  if (target?.ino === source.ino && target.dev === source.dev)
    throw new Failure('bad_input', 'The output would replace the original. Give -o another name.');

  // No page is opened, so either browser will do, and Chromium starts sooner.
  const { remote } = await reachHost({ headless: true, browser: options.browser ?? findBrowsers().at(-1) });
  const { image, boxes } = await remote.redact({
    image: await readFile(file, 'base64'),
    type,
    profile: options.profile,
  });
  await writeFile(options.out, image, 'base64').catch((error: unknown) => {
    throw new Failure(
      'bad_input',
      `${options.out} cannot be written (${problemOf(error).message}). Give -o another place.`,
    );
  });
  report(options, { boxes }, `Covered ${boxes.length} places in ${options.out}. Look it over before you share it.`);
}
