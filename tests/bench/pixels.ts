import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { BROWSERS } from '../support/browser.ts';
import { startRig } from '../support/rig.ts';
import { SCREENSHOTS_ABROAD } from './pixels/abroad.ts';
import { causesOf } from './pixels/causes.ts';
import { OTHER_SCREENSHOTS } from './pixels/others.ts';
import { SCREENSHOTS } from './pixels/pages.ts';
import { loadPhotos } from './pixels/photos.ts';
import { PLAIN_SCREENSHOTS } from './pixels/plain.ts';
import { render, type Shot } from './pixels/render.ts';
import { score, type Score } from './pixels/score.ts';
import { timeRedaction } from './pixels/speed.ts';

const OPTIONS = {
  seed: { type: 'string', default: '70000' },
  count: { type: 'string', default: '144' },
  /** The browser that covers the screenshots. Speed is measured in both. */
  browser: { type: 'string', default: 'chromium' },
  /** `cover` or `speed`. */
  only: { type: 'string' },
  /** A folder of real photos, to use in place of drawn ones. */
  photos: { type: 'string' },
  /** A folder for the redacted screenshots. */
  out: { type: 'string' },
} as const;

const DESIGNS = {
  labelled: SCREENSHOTS,
  sparse: OTHER_SCREENSHOTS,
  abroad: SCREENSHOTS_ABROAD,
  plain: PLAIN_SCREENSHOTS,
};
const PAGES = Object.fromEntries(
  Object.entries(DESIGNS).flatMap(([design, pages]) =>
    Object.entries(pages).map(([kind, page]) => [`${design} ${kind}`, page]),
  ),
);

const percent = (part: number, whole: number) => (whole ? `${((100 * part) / whole).toFixed(1)}%` : '');
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Prints how well the built add-on covers generated screenshots, and how fast it masks live pages. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const [seed, count, photos] = [Number(values.seed), Number(values.count), await loadPhotos(values.photos)];
  if (values.only !== 'speed') await measureCover(render(PAGES, { seed, count, photos }), values.browser, values.out);
  if (values.only === 'cover') return;
  const rows = [];
  for (const browser of BROWSERS) {
    for (const pixelRatio of [1, 2]) rows.push(...(await timeRedaction(browser, pixelRatio, seed, photos)));
  }
  console.table(rows);
}

async function measureCover(shots: AsyncIterable<Shot>, browser: string, out?: string): Promise<void> {
  if (out) await mkdir(out, { recursive: true });
  const rig = await startRig(browser, { vault: 'none' });
  const scores: { name: string; counts: Counts }[] = [];
  try {
    for await (const shot of shots) {
      const { image, boxes } = await rig.host.redact({ image: shot.png.toString('base64'), type: 'image/png' });
      if (out) await writeFile(join(out, `${shot.name}.png`), image, 'base64');
      const result = score(shot, boxes);
      scores.push({ name: shot.name, counts: countsOf(result) });
      const causes = result.leaks.length > 0 ? await causesOf(shot, result.leaks) : [];
      for (const [i, { kind, text }] of result.leaks.entries())
        console.log(`${shot.name}: ${kind} "${text}", ${causes[i]}`);
    }
  } finally {
    await rig.close();
  }
  const groups = [...Object.keys(SCREENSHOTS), ...Object.keys(DESIGNS), 'light', 'dark', '1x', '2x', ''];
  const rowOf = (group: string) =>
    summary(scores.filter(({ name }) => name.includes(` ${group}`)).map(({ counts }) => counts));
  console.table(Object.fromEntries(groups.map((group) => [group || 'all', rowOf(group)])));
}

type Counts = ReturnType<typeof countsOf>;

const countsOf = ({ personal, leaks, harmless, hidden, pictures }: Score) => ({
  personal: personal.length,
  leaks: leaks.length,
  harmless: harmless.length,
  hidden: hidden.length,
  pictures,
});

function summary(all: Counts[]) {
  const total = (key: Exclude<keyof Counts, 'pictures'>) => sum(all.map((counts) => counts[key]));
  const pictures = all.flatMap((counts) => counts.pictures);
  return {
    'nothing personal left': `${all.filter(({ leaks }) => leaks === 0).length}/${all.length}`,
    'personal words left': `${total('leaks')}/${total('personal')}`,
    'harmless words visible': percent(total('harmless') - total('hidden'), total('harmless')),
    'photos and charts visible': percent(sum(pictures), pictures.length),
  };
}
