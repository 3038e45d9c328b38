import type { Ink } from './ink.ts';
import type { Plane } from './picture.ts';

/** The height that tesseract's network takes, so that it has no need to scale again. */
const HEIGHT = 36;
const INK_ROWS = 26;
/** What is fainter than this share of the ink is paper. */
const GRAIN = 0.1;
/** Blank columns at each end. */
export const LEAD = 6;

/** A line as OCR reads it best: black on white, at full contrast and a fixed height. */
export function stripOf(ink: Ink): Plane {
  const zoom = INK_ROWS / (ink.height - 2 * ink.margin);
  const [columns, rows] = [Math.round(ink.width * zoom), Math.min(HEIGHT, Math.round(ink.height * zoom))];
  const top = (HEIGHT - rows) >> 1;
  const scaled = resampleAndTurn(resampleAndTurn(ink, columns), rows).data;
  const width = columns + 2 * LEAD;
  const shades = new Uint8ClampedArray(width * HEIGHT).fill(255);
  const contrasts = localContrasts({ data: scaled, width: columns, height: rows }, ink.contrast);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      const darkness = ((scaled[y * columns + x] ?? 0) / (contrasts[x] ?? 1) - GRAIN) / (1 - GRAIN);
      shades[(top + y) * width + LEAD + x] = 255 * (1 - darkness);
    }
  }
  return { data: new Uint8Array(shades.buffer), width, height: HEIGHT };
}

/** The value of solid ink near each column, so that a grey word beside a black one is not washed out. */
function localContrasts({ data, width, height }: Plane, contrast: number): number[] {
  const peaks = new Uint8Array(width);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) peaks[x] = Math.max(peaks[x] ?? 0, data[y * width + x] ?? 0);
  }
  return Array.from(peaks, (_, x) => {
    let peak = 0.4 * contrast;
    for (let i = Math.max(0, x - HEIGHT); i < Math.min(width, x + HEIGHT); i++) peak = Math.max(peak, peaks[i] ?? 0);
    return Math.min(peak, contrast);
  });
}

/** Scales rows to `length` with a Catmull-Rom filter and makes them columns, so two calls scale both ways. */
function resampleAndTurn({ data, width, height }: Plane, length: number): Plane {
  const turned = new Uint8ClampedArray(length * height);
  const spread = Math.max(1, width / length);
  const weights = new Float32Array(Math.ceil(4 * spread) + 1);
  for (let to = 0; to < length; to++) {
    const centre = ((to + 0.5) * width) / length - 0.5;
    const first = Math.max(0, Math.ceil(centre - 2 * spread));
    const taps = Math.min(width - 1, Math.floor(centre + 2 * spread)) - first + 1;
    let total = 0;
    for (let tap = 0; tap < taps; tap++) total += weights[tap] = catmullRom(Math.abs(first + tap - centre) / spread);
    for (let y = 0; y < height; y++) {
      let sum = 0;
      for (let tap = 0; tap < taps; tap++) sum += (weights[tap] ?? 0) * (data[y * width + first + tap] ?? 0);
      turned[to * height + y] = sum / total;
    }
  }
  return { data: new Uint8Array(turned.buffer), width: height, height: length };
}

const catmullRom = (t: number) => (t < 1 ? (1.5 * t - 2.5) * t * t + 1 : ((-0.5 * t + 2.5) * t - 4) * t + 2);
