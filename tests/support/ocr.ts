import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createWorker } from 'tesseract.js';

const langPath = join(dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/eng')), '4.0.0_best_int');

/** What an outside reader makes of pictures given in base64. */
export async function readPictures(pictures) {
  const worker = await createWorker('eng', 1, { langPath, cacheMethod: 'none' });
  await worker.setParameters({ tessedit_pageseg_mode: '11', debug_file: '/dev/null' });
  const texts = [];
  for (const picture of new Set(pictures))
    texts.push((await worker.recognize(Buffer.from(picture, 'base64'))).data.text);
  await worker.terminate();
  return texts.join('\n');
}
