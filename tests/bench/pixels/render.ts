import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { scale, type Box } from '@standin/core/geometry';
import { findProgram, QUIET_CHROMIUM } from '@standin/installers/programs';
import chrome from 'selenium-webdriver/chrome.js';
import sharp from 'sharp';
import { contentFor, type Content } from './content.ts';
import { head } from './style.ts';

/** A word, a code or a picture. `kind` is `harmless`, `picture` or the kind of personal data. */
export interface Truth {
  kind: string;
  text: string;
  box: Box;
  /** Indexes of the pixels that change when it is hidden. */
  ink: number[];
}

export interface Shot {
  name: string;
  png: Buffer;
  width: number;
  height: number;
  pixelRatio: number;
  truths: Truth[];
}

const [WIDTH, HEIGHT] = [1280, 800];

const MEASURE = `
  const boxOf = ({ x, y, width, height }) => ({ x, y, width, height });
  const all = (selector) => [...document.querySelectorAll(selector)].map((element) => boxOf(element.getBoundingClientRect()));
  const truths = [
    ...all('img[data-kind]').map((box) => ({ kind: 'code', text: '', box })),
    ...all('[data-picture]').map((box) => ({ kind: 'picture', text: '', box })),
  ];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const kind = node.parentElement.closest('[data-kind]')?.dataset.kind ?? 'harmless';
    for (const { 0: text, index } of node.data.matchAll(/[\\p{L}\\d](\\S*[\\p{L}\\d])?/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + text.length);
      for (const rect of range.getClientRects()) truths.push({ kind, text, box: boxOf(rect) });
    }
  }
  return { truths, isScan: document.querySelector('.scan') !== null };`;

/** Each rule hides one more class of things; what changes on the screen is that class's ink. */
const LAYERS = [
  { css: '[data-kind] { opacity:0 }', holds: (kind: string) => kind !== 'harmless' && kind !== 'picture' },
  { css: '* { -webkit-text-fill-color:#0000 } text { opacity:0 }', holds: (kind: string) => kind === 'harmless' },
  { css: '[data-picture] { opacity:0 }', holds: (kind: string) => kind === 'picture' },
];

/** Renders `count` pages from `seed` on, cycling through the kinds, light and dark, and 1x and 2x. */
export async function* render(
  pages: Record<string, (content: Content) => string>,
  { seed, count, photos }: { seed: number; count: number; photos: string[] },
): AsyncGenerator<Shot> {
  const folder = await mkdtemp(join(tmpdir(), 'standin-pixels-'));
  const options = new chrome.Options();
  options.setBinaryPath(findProgram('chromium')).addArguments('--headless=new', ...QUIET_CHROMIUM);
  const driver = chrome.Driver.createSession(options, new chrome.ServiceBuilder(findProgram('chromedriver')).build());
  const capture = async () => Buffer.from(await driver.takeScreenshot(), 'base64');
  try {
    for (let i = 0; i < count;) {
      const round = Math.floor(i / Object.keys(pages).length);
      const [isDark, pixelRatio] = [round % 2 === 1, round % 4 < 2 ? 1 : 2];
      for (const [kind, page] of Object.entries(pages).slice(0, count - i)) {
        const content = contentFor(seed + i, photos);
        const name = `${seed + i++} ${kind} ${isDark ? 'dark' : 'light'} ${pixelRatio}x`;
        const file = join(folder, `${i}.html`);
        await writeFile(file, head(content, isDark) + page(content));
        await driver.sendDevToolsCommand('Emulation.setDeviceMetricsOverride', {
          width: WIDTH,
          height: HEIGHT,
          deviceScaleFactor: pixelRatio,
          mobile: false,
        });
        await driver.get(pathToFileURL(file).href);
        await driver.executeScript('return document.fonts.ready.then(() => null)');
        const measured = await driver.executeScript<{ truths: Omit<Truth, 'ink'>[]; isScan: boolean }>(MEASURE);

        const [width, height] = [WIDTH * pixelRatio, HEIGHT * pixelRatio];
        const png = await capture();
        const truths: Truth[] = [];
        let before = await greyOf(png);
        for (const { css, holds } of LAYERS) {
          await driver.executeScript('document.querySelector("style").append(arguments[0])', css);
          const after = await greyOf(await capture());
          for (const truth of measured.truths.filter(({ kind }) => holds(kind))) {
            const box = scale(truth.box, pixelRatio);
            const ink = changedPixels(before, after, box, width, height);
            if (ink.length > 0) truths.push({ ...truth, box, ink });
          }
          before = after;
        }
        yield { name, png: measured.isScan ? await degrade(png, content) : png, width, height, pixelRatio, truths };
      }
    }
  } finally {
    await driver.quit();
    await rm(folder, { recursive: true });
  }
}

const greyOf = (png: Buffer) => sharp(png).greyscale().raw().toBuffer();

function changedPixels(before: Buffer, after: Buffer, box: Box, width: number, height: number): number[] {
  const changed = [];
  for (let y = Math.max(0, Math.round(box.y)); y < Math.min(height, Math.round(box.y + box.height)); y++) {
    for (let x = Math.max(0, Math.round(box.x)); x < Math.min(width, Math.round(box.x + box.width)); x++) {
      const i = y * width + x;
      if (Math.abs(before.readUInt8(i) - after.readUInt8(i)) > 16) changed.push(i);
    }
  }
  return changed;
}

/** What a scanner or a camera does: blur, grain and JPEG. */
async function degrade(png: Buffer, { int }: Content): Promise<Buffer> {
  const { data, info } = await sharp(png)
    .removeAlpha()
    .blur({ sigma: int(3, 7) / 10, precision: 'float', minAmplitude: 0.01 })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const strength = int(0, 12);
  const grain = Array.from({ length: 65_521 }, () => int(-strength, strength));
  const grainy = Uint8ClampedArray.from(data, (value, i) => value + (grain[Math.floor(i / 3) % grain.length] ?? 0));
  const jpeg = await sharp(grainy, { raw: info })
    .jpeg({ quality: int(55, 90) })
    .toBuffer();
  return sharp(jpeg).png().toBuffer();
}
