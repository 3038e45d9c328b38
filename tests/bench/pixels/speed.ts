import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { startRig } from '../../support/rig.ts';
import { contentFor } from './content.ts';
import { WEB_PAGES } from './pages.ts';
import { head } from './style.ts';

const PAGES_OF_EACH_KIND = 5;

const PICTURES = `return [...document.querySelectorAll('img, svg')].map((element) => element.getBoundingClientRect().toJSON())`;

const median = (values: number[]) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN);

async function bundleStopwatch(): Promise<string> {
  const entry = fileURLToPath(new URL('stopwatch.ts', import.meta.url));
  const options = { write: false, lib: { entry, name: 'stopwatch', formats: ['iife' as const] } };
  const [bundle] = (await build({ configFile: false, logLevel: 'error', build: options })) as Rolldown.RolldownOutput[];
  return `${bundle?.output[0].code}; window.stopwatch = stopwatch;`;
}

/**
 * Times three things on live pages, in one browser: tesseract.js on the whole frame, the pixel reader on the frame's
 * pictures, and a whole masked view through the host, which also waits for the page, captures it and encodes a JPEG.
 */
export async function timeRedaction(browser: string, pixelRatio: number, seed: number, photos: string[]) {
  const rig = await startRig(browser, { pixelRatio });
  const { driver } = rig;
  const addonWindow = await driver.getWindowHandle();
  const pageWindow = (await driver.getAllWindowHandles()).find((handle: string) => handle !== addonWindow);
  const rows = [];
  try {
    await driver.executeScript(await bundleStopwatch());
    for (const [kind, page] of Object.entries(WEB_PAGES)) {
      const times: { whole: number; reader: number; view: number }[] = [];
      for (let i = 0; i <= PAGES_OF_EACH_KIND; i++) {
        const content = contentFor(seed + i, photos);
        await driver.switchTo().window(pageWindow);
        await driver.get(
          rig.site.page(head(content, i % 2 === 1) + page(content), { type: 'text/html; charset=utf-8' }),
        );
        const frame = [await driver.takeScreenshot(), await driver.executeScript(PICTURES), pixelRatio];
        const started = performance.now();
        await rig.host.preview({ tab: rig.tab });
        const view = performance.now() - started;
        await driver.switchTo().window(addonWindow);
        times.push({ view, ...(await driver.executeScript('return window.stopwatch.time(...arguments)', ...frame)) });
      }
      // The first page starts the workers on both sides.
      const timeOf = (key: 'whole' | 'reader' | 'view') => median(times.slice(1).map((time) => time[key]));
      const against = (key: 'reader' | 'view') => `${timeOf(key)} ms, ${(timeOf('whole') / timeOf(key)).toFixed(1)}x`;
      rows.push({
        browser: `${browser} ${pixelRatio}x`,
        pages: kind,
        'whole-frame OCR': `${timeOf('whole')} ms`,
        'pixel reader': against('reader'),
        'whole view': against('view'),
      });
    }
  } finally {
    await rig.close();
  }
  return rows;
}
