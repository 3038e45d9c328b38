import { grow, intersect, scale, type Box } from '@standin/core/geometry';
import type { Cover } from '@standin/core/page';

const MAX_SIDE = 1024;
const MAX_BYTES = 90_000;
/** Some vision models crash on a smaller side. */
const MIN_SIDE = 64;
/** In CSS pixels: for rounding, smoothed edges and letters that lean out of their box. */
const MARGIN = 2;

function blankCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  if (!context) throw new Error('The browser gave no canvas to paint on.');
  return context;
}

export type PixelBox = Box & { label: string };

/** Covers as whole pixels of the picture, which has `ratio` of them for each unit of a cover's box. */
export function toPixels(covers: readonly Cover[], ratio: number, { width, height }: ImageBitmap): PixelBox[] {
  return covers.flatMap(({ box, label }) => {
    const exact = scale(grow(box, MARGIN), ratio);
    const [x, y] = [Math.floor(exact.x), Math.floor(exact.y)];
    const whole = { x, y, width: Math.ceil(exact.x + exact.width) - x, height: Math.ceil(exact.y + exact.height) - y };
    const part = intersect(whole, { x: 0, y: 0, width, height });
    return part ? [{ ...part, label }] : [];
  });
}

/** Paints solid boxes, each with its token, at the picture's full size. */
export function cover(picture: ImageBitmap, boxes: readonly PixelBox[]): OffscreenCanvas {
  const context = blankCanvas(picture.width, picture.height);
  context.drawImage(picture, 0, 0);
  for (const { x, y, width, height, label } of boxes) {
    context.fillStyle = label ? '#1d2433' : '#8a90a0';
    context.fillRect(x, y, width, height);
  }
  // An edge sets a box off from a dark page.
  context.strokeStyle = '#8a90a0';
  for (const { x, y, width, height } of boxes) context.strokeRect(x + 0.5, y + 0.5, width - 1, height - 1);
  context.fillStyle = '#fff';
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const { x, y, width, height, label } of boxes) {
    context.font = `${Math.min(picture.width / 70, height * 0.7)}px sans-serif`;
    context.fillText(label, x + width / 2, y + height / 2, Math.max(1, width - 2));
  }
  return context.canvas;
}

export function toBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** A JPEG for a model. Quality gives way first, then size. */
export async function shrink(canvas: OffscreenCanvas): Promise<Blob> {
  for (let side = MAX_SIDE; ; side *= 0.8) {
    const factor = Math.min(1, side / Math.max(canvas.width, canvas.height));
    const [width, height] = [Math.round(canvas.width * factor), Math.round(canvas.height * factor)];
    const context = blankCanvas(Math.max(MIN_SIDE, width), Math.max(MIN_SIDE, height));
    context.imageSmoothingQuality = 'high';
    context.drawImage(canvas, 0, 0, width, height);
    for (const quality of [0.8, 0.6, 0.4]) {
      const jpeg = await context.canvas.convertToBlob({ type: 'image/jpeg', quality });
      if (jpeg.size < MAX_BYTES) return jpeg;
    }
  }
}
