import type { Box } from '@standin/core/geometry';
import type { Picture } from '@standin/core/pixels/picture';
import { createReader } from '@standin/core/pixels/reader';
import type { Reading } from '@standin/core/pixels/reading';
import { recognizeOffscreen } from './bridge.ts';
import { recognizeHere } from './workers.ts';

const DEADLINE_MS = 15_000;

/** Chromium's service worker cannot start workers of its own. */
const engine = typeof Worker === 'undefined' ? recognizeOffscreen : recognizeHere;

let read = createReader(engine);

/**
 * Reads the parts of a frame that the DOM cannot describe; `regions` are in the frame's pixels. Never rejects: a region
 * that fails or is late comes back whole as unread. The frame must stay open until this settles.
 */
export function readPixels(frame: ImageBitmap, regions: Box[], pixelRatio: number): Promise<Reading> {
  const { width, height } = frame;
  return read(
    { width, height, pixelRatio, crop: (box, shrink) => crop(frame, box, shrink) },
    regions,
    AbortSignal.timeout(DEADLINE_MS),
  );
}

/** Drops all that was read. */
export function forgetPixels(): void {
  read = createReader(engine);
}

function crop(frame: ImageBitmap, box: Box, shrink: number): Picture {
  const [width, height] = [Math.ceil(box.width / shrink), Math.ceil(box.height / shrink)];
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas.');
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'medium';
  context.drawImage(frame, box.x, box.y, width * shrink, height * shrink, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
