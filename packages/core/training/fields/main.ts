// Usage: tsx packages/core/training/fields/main.ts [--corpus DIR] [--dump FILE] [--blind]
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { CORPUS } from '../../../../tests/bench/forms/corpus.ts';
import { CLASSES } from '../../src/fields/classes.ts';
import { printBlindFigures } from './blind.ts';
import { dump, type Dumped } from './dump.ts';
import { inventSamples } from './invented.ts';
import { samplesOf } from './samples.ts';
import { train } from './train.ts';

const WEIGHTS = new URL('../../src/fields/weights.json', import.meta.url);

const { values } = parseArgs({
  options: { corpus: { type: 'string', default: CORPUS }, dump: { type: 'string' }, blind: { type: 'boolean' } },
});

/** With `file`, the pages are read in a browser only if the file is not there yet. */
async function readPages(file: string | undefined): Promise<Dumped[]> {
  if (file && existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
  const pages = await dump(values.corpus);
  if (file) writeFileSync(file, JSON.stringify(pages));
  return pages;
}

const pages = await readPages(values.dump);
const samples = [...pages.flatMap(samplesOf), ...inventSamples()];
if (values.blind) printBlindFigures(pages, samples);
else writeFileSync(WEIGHTS, `${JSON.stringify({ classes: CLASSES.join(' '), ...train(samples) }, null, 2)}\n`);
