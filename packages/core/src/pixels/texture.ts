import type { Ink } from './ink.ts';
import { quantile } from './picture.ts';

/** The measures that tell writing, in any script, from photos, icons and the shapes of a chart. */
export interface Texture {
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
}

export function textureOf({ data, width, height, margin, contrast }: Ink): Texture {
  const row = (y: number) => data.subarray(y * width + margin, (y + 1) * width - margin);
  const calmest = (from: number) => Math.min(...Array.from({ length: margin }, (_, i) => quantile(row(from + i), 0.8)));
  const half = 0.45 * contrast;
  const crossings = new Uint8Array(width);
  let [inked, strokes] = [0, 0];
  for (let y = margin; y < height - margin; y++) {
    let inRow = 0;
    for (let x = margin, i = y * width + x; x < width - margin; x++, i++) {
      if ((data[i] ?? 0) <= half) continue;
      inked++;
      if ((data[i - 1] ?? 0) <= half) inRow++;
      if (y === margin || (data[i - width] ?? 0) <= half) crossings[x] = (crossings[x] ?? 0) + 1;
    }
    strokes = Math.max(strokes, inRow);
  }
  const columns = crossings.filter(Boolean);
  return {
    unrest: Math.max(calmest(0), calmest(height - margin)) / Math.max(1, contrast),
    weight: inked / ((width - 2 * margin) * (height - 2 * margin)),
    strokes,
    layers: columns.reduce((sum, count) => sum + count, 0) / Math.max(1, columns.length),
    fill: columns.length / (width - 2 * margin),
  };
}

/** `plainly`: cover it if it cannot be read. `perhaps`: worth reading, but left alone if it says nothing. */
export function looksLikeText(ink: Ink): 'plainly' | 'perhaps' | 'no' {
  const { unrest, weight, strokes, layers } = textureOf(ink);
  const rows = ink.height - 2 * ink.margin;
  const length = (ink.width - 2 * ink.margin) / rows;
  const pace = strokes / length;
  if (ink.contrast < 10 || strokes < 3 || pace < 0.6 || weight < 0.05 || weight > 0.7) return 'no';
  if (rows >= 9 && layers < 1.15) return 'no';
  if (unrest < 0.06) return 'plainly';
  if (ink.contrast >= 60 && rows >= 7 && strokes >= 8 && pace >= 1.1 && unrest < 0.22) return 'plainly';
  if (ink.contrast >= 90 && rows >= 8 && strokes >= 12 && pace >= 1.2 && unrest < 0.35) return 'plainly';
  return ink.contrast >= 60 && rows >= 8 && strokes >= 5 && pace >= 1 && unrest < 0.4 ? 'perhaps' : 'no';
}
