import { intersect, type Box } from '@standin/core/geometry';
import { createReader } from '@standin/core/pixels/reader';
import { PARAMETERS } from '@standin/core/pixels/tesseract';
import sharp from 'sharp';
import { createWorker, OEM } from 'tesseract.js';
import data from '@tesseract.js-data/eng';
import type { Shot, Truth } from './render.ts';
import { score } from './score.ts';

export type Cause = 'ink not found' | 'misread' | 'read but not detected';

/** Reads a screenshot again, in Node, since the add-on shows no one what it has read. */
export async function causesOf(shot: Shot, leaks: Truth[]): Promise<Cause[]> {
  const worker = await createWorker('eng', OEM.LSTM_ONLY, {
    langPath: `${data.langPath}_best_int`,
    cacheMethod: 'none',
  });
  await worker.setParameters(PARAMETERS);
  const read = createReader(
    async (image) => (await worker.recognize(Buffer.from(image), {}, { tsv: true })).data.tsv ?? '',
  );
  const { width, height } = shot;
  const picture = { data: new Uint8ClampedArray(await sharp(shot.png).ensureAlpha().raw().toBuffer()), width, height };
  const frame = { width, height, pixelRatio: 1, crop: () => picture };
  const { lines, unread } = await read(frame, [{ x: 0, y: 0, width, height }], new AbortController().signal);
  await worker.terminate();

  const unseen = score(shot, [...unread, ...lines.flatMap(({ words }) => words.map(({ box }) => box))]).leaks;
  const textsAt = (place: Box) =>
    lines.filter(({ words }) => words.some(({ box }) => intersect(box, place))).map(({ text }) => text);
  return leaks.map((leak) => {
    if (unseen.includes(leak)) return 'ink not found';
    return textsAt(leak.box).some((text) => text.includes(leak.text)) ? 'read but not detected' : 'misread';
  });
}
