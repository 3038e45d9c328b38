// Runs in a page of the add-on.
import { scale, type Box } from '@standin/core/geometry';
import { createWorker, OEM } from 'tesseract.js';
import { forgetPixels, readPixels } from '../../../addon/src/ocr/index.ts';
import { offlineOptions } from '../../../addon/src/ocr/workers.ts';

/** tesseract.js with its default settings, on the same engine and data as the add-on. */
const baseline = offlineOptions().then((options) => createWorker('eng', OEM.LSTM_ONLY, options));

async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Both sides start from a PNG file and a cold cache. `pictures` are in CSS pixels. */
export async function time(png: string, pictures: Box[], pixelRatio: number) {
  const file = new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]);
  const regions = pictures.map((box) => scale(box, pixelRatio));
  const worker = await baseline;
  forgetPixels();
  return {
    reader: await millisecondsFor(async () => readPixels(await createImageBitmap(file), regions, pixelRatio)),
    whole: await millisecondsFor(() => worker.recognize(file, {}, { blocks: true })),
  };
}
