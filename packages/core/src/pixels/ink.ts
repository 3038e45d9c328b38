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
const CAPTION_SPREAD = 80;

export function liftInk(picture: Picture, band: Band, background = backgroundOf(picture, band)): Ink {
  const step = Math.max(1, band.height / MOST_ROWS);
  const margin = Math.max(2, Math.round((0.15 * band.height) / step));
  const width = Math.round(band.width / step) + 2 * margin;
  const height = Math.round(band.height / step) + 2 * margin;
  const colours = coloursOf(picture);
  const [cos, sin] = [Math.cos(band.angle), Math.sin(band.angle)];
  const [lastX, lastY] = [picture.width - 1, picture.height - 1];
  const data = new Uint8Array(width * height);
  for (let row = 0, i = 0; row < height; row++) {
    const along = band.x + (0.5 - margin) * step;
    const across = band.y + (row + 0.5 - margin) * step;
    for (let column = 0; column < width; column++, i++) {
      const x = clamp((along + column * step) * cos - across * sin - 0.5, lastX);
      const y = clamp((along + column * step) * sin + across * cos - 0.5, lastY);
      const at = (y | 0) * picture.width + (x | 0);
      const right = x - (x | 0);
      const down = y - (y | 0);
      let colour = colours[at] ?? 0;
      if (right > 0) colour = mix(colour, colours[at + 1] ?? 0, right);
      if (down > 0) {
        const under = at + picture.width;
        colour = mix(colour, mix(colours[under] ?? 0, colours[under + 1] ?? 0, right), down);
      }
      data[i] = distance(colour, background);
    }
  }
  const contrast = quantile(data.subarray(margin * width, (height - margin) * width), 0.97);
  return { data, width, height, margin, step, contrast };
}

/**
 * Lifts only what is close to `colour`. Captions on photos and video are plain white or black, while their ground has
 * no one colour. The contrast is 0 if nothing comes close.
 */
export function liftCaption(picture: Picture, band: Band, colour: number): Ink {
  const ink = liftInk(picture, band, colour);
  const purest = quantile(ink.data, 0.05);
  const contrast = purest < CAPTION_SPREAD / 2 ? CAPTION_SPREAD : 0;
  return { ...ink, data: ink.data.map((value) => Math.max(0, contrast - Math.max(0, value - purest))), contrast };
}

/** Up to `count` colours, evenly spaced along the line that lies `across` pixels below a band's top. */
export function coloursAlong(picture: Picture, { x, y, width, angle }: Band, across: number, count: number): number[] {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const colours = coloursOf(picture);
  const samples: number[] = [];
  for (let along = x + 0.5; along < x + width; along += Math.max(1, width / count)) {
    const column = clamp(along * cos - (y + across) * sin, picture.width - 1) | 0;
    const row = clamp(along * sin + (y + across) * cos, picture.height - 1) | 0;
    samples.push(colours[row * picture.width + column] ?? 0);
  }
  return samples;
}

/** The median colour along the band's two long sides and through its middle. */
function backgroundOf(picture: Picture, band: Band): number {
  const rows = [-0.5, 0.5, band.height / 2, band.height + 0.5];
  const samples = rows.flatMap((across) => coloursAlong(picture, band, across, 24));
  const median = (shift: number) => quantile(new Uint8Array(samples.map((colour) => colour >> shift)), 0.5) << shift;
  return median(0) | median(8) | median(16);
}

const clamp = (value: number, most: number) => (value < 0 ? 0 : value > most ? most : value);

/** Blends two colours, red and blue in one multiplication. */
function mix(a: number, b: number, share: number): number {
  const ofB = (share * 256) | 0;
  const redAndBlue = Math.imul(a & 0xff00ff, 256 - ofB) + Math.imul(b & 0xff00ff, ofB);
  const green = (a & 0xff00) * (256 - ofB) + (b & 0xff00) * ofB;
  return ((redAndBlue >> 8) & 0xff00ff) | ((green >> 8) & 0xff00);
}
