import type { Ink } from './ink.ts';
import { quantile } from './picture.ts';

/** The measures that tell writing, in any script, from photos, icons and the shapes of a chart. */
export interface Texture {
  /** In the picture's pixels. */
  height: number;
  /** In line heights. */
  length: number;
  contrast: number;
  /** How busy the ground is just above and below, as a share of the contrast. */
  unrest: number;
  /** The share of the band that is inked. */
  weight: number;
  /** How many strokes the busiest row crosses. */
  strokes: number;
  /** How many strokes an inked column crosses on average: 1 for bars and curves, more for letters. */
  layers: number;
  /** The share of columns that hold ink. */
  fill: number;
  /** How far from the background's colour the gaps between strokes are, as a share of the contrast. */
  haze: number;
  /** How near to the full contrast the average stroke comes. Writing is in one ink. */
  evenness: number;
}

export function textureOf({ data, width, height, margin, step, contrast }: Ink): Texture {
  const row = (y: number) => data.subarray(y * width + margin, (y + 1) * width - margin);
  const calmest = (from: number) =>
    Math.min(
      ...Array.from({ length: margin }, (_, i) => quantile(row(from + i), 0.85) - quantile(row(from + i), 0.15)),
    );
  const half = 0.45 * contrast;
  const crossings = new Uint8Array(width);
  let [inked, strokes, runs, peaks, peak] = [0, 0, 0, 0, 0];
  for (let y = margin; y < height - margin; y++) {
    let inRow = 0;
    for (let x = margin, i = y * width + x; x < width - margin; x++, i++) {
      if ((data[i] ?? 0) <= half) continue;
      inked++;
      peak = Math.max(peak, data[i] ?? 0);
      if ((data[i + 1] ?? 0) <= half) {
        inRow++;
        peaks += Math.min(peak, contrast);
        peak = 0;
      }
      if (y === margin || (data[i - width] ?? 0) <= half) crossings[x] = (crossings[x] ?? 0) + 1;
    }
    runs += inRow;
    strokes = Math.max(strokes, inRow);
  }
  const columns = crossings.filter(Boolean);
  return {
    height: (height - 2 * margin) * step,
    length: (width - 2 * margin) / (height - 2 * margin),
    contrast,
    unrest: Math.max(calmest(0), calmest(height - margin)) / Math.max(1, contrast),
    weight: inked / ((width - 2 * margin) * (height - 2 * margin)),
    strokes,
    layers: columns.reduce((sum, count) => sum + count, 0) / Math.max(1, columns.length),
    haze: quantile(data.subarray(margin * width, (height - margin) * width), 0.35) / Math.max(1, contrast),
    evenness: peaks / Math.max(1, runs * contrast),
    fill: columns.length / (width - 2 * margin),
  };
}

/** `plainly`: cover it if it cannot be read. `perhaps`: worth reading, but left alone if it says nothing. */
export function looksLikeText(texture: Texture): 'plainly' | 'perhaps' | 'no' {
  const { height, length, contrast, unrest, haze, weight, strokes, layers, fill, evenness } = texture;
  const isLarge = height > 48;
  const isWritten = strokes >= (height < 8 ? 6 : 3) && strokes >= length && weight > 0.07 && weight < 0.65;
  if (contrast < 10 || !isWritten || evenness < 0.6) return 'no';

  // The more strokes there are in a row, the less likely they are chance, and the rougher the ground may be.
  const tolerance = isLarge ? 0.1 + 0.005 * strokes : 0.1 + 0.016 * strokes;
  const isOnCalmGround = unrest + haze <= Math.min(0.45, tolerance);
  const isCrisp = strokes >= 8 && strokes >= 1.5 * length && haze <= 0.05 && evenness >= 0.86 && !isLarge;
  const isLong = strokes >= 24 && length >= 7 && evenness >= 0.78 && contrast >= 90;
  if (!isOnCalmGround && !isCrisp && !isLong) {
    return contrast >= 100 && height >= 9 && strokes >= 9 && evenness >= 0.8 && unrest + haze < 0.8 ? 'perhaps' : 'no';
  }
  const mayBeShapes = (height >= 16 && layers < 1.12) || length < 1.6 || strokes < 4 || (fill < 0.57 && strokes < 8);
  return mayBeShapes ? 'perhaps' : 'plainly';
}
