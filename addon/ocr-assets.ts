import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

/** The files that tesseract.js loads at run time, from the add-on's `ocr/` folder and never from the network. */
export const ocrAssets: string[] = [
  'tesseract.js/dist/worker.min.js',
  'tesseract.js-core/tesseract-core-simd-lstm.js',
  'tesseract.js-core/tesseract-core-simd-lstm.wasm',
  'tesseract.js-core/tesseract-core-relaxedsimd-lstm.js',
  'tesseract.js-core/tesseract-core-relaxedsimd-lstm.wasm',
  '@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz',
].map((file) => resolve(file));
