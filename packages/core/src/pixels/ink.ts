import type { Band } from './band.ts';
import { coloursOf, distance, quantile, type Picture, type Plane } from './picture.ts';

/** A band, laid flat with a margin round it. Each value is a distance from the background's colour. */
export interface Ink extends Plane {
  margin: number;
  /** Picture pixels to one of these. */
  step: number;
  /** The value of solid ink. */
  contrast: number;
}

/** Taller bands are sampled more coarsely. */
const MOST_ROWS = 48;

export function liftInk(picture: Picture, band: Band, background = backgroundOf(picture, band)): Ink {
  const step = Math.max(1, band.height / MOST_ROWS);
  const margin = Math.max(2, Math.round((0.15 * band.height) / step));
  const width = Math.round(band.width / step) + 2 * margin;
  const height = Math.round(band.height / step) + 2 * margin;
  const colours = coloursOf(picture);
  const at = (x: number, y: number) =>
    x < 0 || y < 0 || x >= picture.width || y >= picture.height
      ? 0
      : distance(colours[y * picture.width + x] ?? 0, background);

  const [cos, sin] = [Math.cos(band.angle), Math.sin(band.angle)];
  const isOnGrid = band.angle === 0 && step === 1;
  const data = new Uint8Array(width * height);
  for (let row = 0, i = 0; row < height; row++) {
    const across = band.y + (row - margin + 0.5) * step;
    for (let column = 0; column < width; column++, i++) {
      if (isOnGrid) {
        data[i] = at(band.x + column - margin, band.y + row - margin);
        continue;
      }
      const along = band.x + (column - margin + 0.5) * step;
      const x = along * cos - across * sin - 0.5;
      const y = along * sin + across * cos - 0.5;
      const left = Math.floor(x);
      const top = Math.floor(y);
      const upper = at(left, top) * (left + 1 - x) + at(left + 1, top) * (x - left);
      const lower = at(left, top + 1) * (left + 1 - x) + at(left + 1, top + 1) * (x - left);
      data[i] = upper * (top + 1 - y) + lower * (y - top);
    }
  }
  const contrast = quantile(data.subarray(margin * width, (height - margin) * width), 0.97);
  return { data, width, height, margin, step, contrast };
}

/** The median colour along the band's two long sides and through its middle. */
function backgroundOf(picture: Picture, { x, y, width, height, angle }: Band): number {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const colours = coloursOf(picture);
  const samples: number[] = [];
  const stride = Math.max(1, width / 24);
  for (const across of [y - 0.5, y + 0.5, y + height / 2, y + height + 0.5]) {
    for (let along = x + 0.5; along < x + width; along += stride) {
      const colour =
        colours[
          clamp(along * sin + across * cos, picture.height) * picture.width +
            clamp(along * cos - across * sin, picture.width)
        ];
      samples.push(colour ?? 0);
    }
  }
  const median = (shift: number) => quantile(new Uint8Array(samples.map((colour) => colour >> shift)), 0.5) << shift;
  return median(0) | median(8) | median(16);
}

const clamp = (position: number, size: number) => Math.min(size - 1, Math.max(0, Math.floor(position)));
