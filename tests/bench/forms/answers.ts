import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Box } from '@standin/core/geometry';
import type { startRig } from '../../support/rig.ts';
import type { LabelledPage } from './corpus.ts';
import type { Answered } from './score.ts';
import { survey } from './survey.ts';

type Rig = Awaited<ReturnType<typeof startRig>>;

const keyOf = ({ x, y, width, height }: Box) => [x, y, width, height].map((length) => length.toFixed(1)).join();

/** Opens a page, and pairs each visible control with its label and with what the add-on takes it for. */
export async function answersOn(
  rig: Rig,
  folder: string,
  { file, fields }: LabelledPage,
): Promise<(Answered & { n: number })[]> {
  await rig.open(rig.site.page(readFileSync(join(folder, file)), { type: 'text/html; charset=utf-8' }));
  const controls: ReturnType<typeof survey> = await rig.inPage(`return (${survey})()`);
  const listed = await rig.host.recognise({ tab: rig.tab });

  // A custom drop-down can have the very box of the input inside it, which comes later and so wins.
  const answers = new Map(listed.map(({ box, type }) => [keyOf(box), type]));
  const labelled = new Map(fields.map((field) => [field.n, field]));
  return controls.flatMap(({ box, hidden }, n) => {
    const field = labelled.get(n);
    return (field ? field.hidden : hidden) ? [] : [{ n, label: field?.label, answer: answers.get(keyOf(box)) }];
  });
}
