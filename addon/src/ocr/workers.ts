import { PARAMETERS, type Engine } from '@standin/core/pixels/tesseract';
import { createWorker, OEM, type WorkerOptions } from 'tesseract.js';
import { relaxedSimd } from 'wasm-feature-detect';
import browser from 'webextension-polyfill';
import { createPool, type Hand } from './pool.ts';

const asset = (file: string) => browser.runtime.getURL(`ocr/${file}`);

/** Runs OCR in workers of this page. They start on first use and end when idle. */
export const recognizeHere: Engine = createPool(startWorker, {
  size: Math.min(4, Math.max(2, navigator.hardwareConcurrency >> 1)),
  idleMs: 60_000,
  stallMs: 10_000,
});

/** tesseract.js falls back to a public CDN for each path that is left out. */
export async function offlineOptions(): Promise<Partial<WorkerOptions>> {
  const core = (await relaxedSimd()) ? 'relaxedsimd' : 'simd';
  return {
    workerPath: asset('worker.min.js'),
    corePath: asset(`tesseract-core-${core}-lstm.js`),
    langPath: asset(''),
    workerBlobURL: false,
    cacheMethod: 'none',
    // The failed job rejects in any case; with no handler its error is also thrown where nothing can catch it.
    errorHandler: () => undefined,
  };
}

async function startWorker(): Promise<Hand<Uint8Array<ArrayBuffer>, string>> {
  const worker = await createWorker('eng', OEM.LSTM_ONLY, await offlineOptions());
  await worker.setParameters(PARAMETERS);
  return {
    work: async (image) => (await worker.recognize(new Blob([image]), {}, { text: false, tsv: true })).data.tsv ?? '',
    end: () => void worker.terminate(),
  };
}
