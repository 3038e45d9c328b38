import { grow, intersect, union, type Box } from '../geometry.ts';
import { bandAt, boundsOf, fitBand, type Band } from './band.ts';
import { chain } from './chains.ts';
import { liftInk } from './ink.ts';
import type { Mark } from './marks.ts';
import { BLACK, quantile, type Picture } from './picture.ts';

const LEAST_CONTRAST = 100;
const SMALLEST_MATRIX = 28;
const FEWEST_BARS = 12;

/** A band as rows of `#` for dark and `.` for light. */
interface Tones {
  rows: string[];
  contrast: number;
  /** The share that is neither dark nor light. */
  halfTones: number;
}

/**
 * Finds QR codes, their kin and barcodes by their texture: two tones in about equal parts that alternate many times.
 * Nothing is decoded, so a code that is damaged or of an unknown kind is found too.
 */
export function findCodes(picture: Picture, shapes: Mark[]): Box[] {
  const sharp = shapes.filter(({ strength }) => strength >= LEAST_CONTRAST / 2);
  const matrices = sharp
    .filter((shape) => isTangled(shape) && isMatrix(tonesOf(picture, middleOf(shape))))
    .map((shape) => withFragments(shape, sharp));
  const barcodes = [0, Math.PI / 2]
    .flatMap((angle) =>
      chain(
        sharp.filter((shape) => mayBeBars(shape, angle)),
        angle,
        0.4,
      ).map((bars) => fitBand(bars, angle)),
    )
    .filter((band) => band.height >= 14 && band.width >= Math.max(40, band.height) && isBarcode(picture, band))
    .map(boundsOf);
  return [...matrices, ...barcodes].map((box) => grow(box, Math.ceil(Math.min(box.width, box.height) / 20)));
}

/** The edges between a matrix code's cells touch each other, so they make one large mark of many short runs. */
function isTangled({ width, height, runs }: Mark): boolean {
  const side = Math.min(width, height);
  return side >= SMALLEST_MATRIX && runs.length / 3 >= 3 * height && Math.max(width, height) <= 8 * side;
}

/** The part of a box that lies inside a code however that is turned. */
function middleOf({ x, y, width, height }: Box): Band {
  const [dx, dy] = [Math.round(width / 5), Math.round(height / 5)];
  return { x: x + dx, y: y + dy, width: width - 2 * dx, height: height - 2 * dy, angle: 0 };
}

function isMatrix(tones: Tones | undefined): boolean {
  if (!tones) return false;
  const { rows, contrast, halfTones } = tones;
  const width = rows[0]?.length ?? 0;
  const across = rows.reduce((sum, row) => sum + differences(row.slice(1), row), 0) / rows.length;
  const down = rows.reduce((sum, row, y) => sum + differences(row, rows[y - 1] ?? row), 0) / width;
  // Each change of tone may blur a sample. A photo has half-tones elsewhere too, and seldom the contrast of print.
  const isTwoTone = halfTones < (across / width + 0.04) * (contrast / 150);
  return Math.min(across, down) >= 3.4 && across + down >= 8.5 && isTwoTone && isBalanced(rows.join(''));
}

/** A code's edges may fall into several large marks. Those within a few cells of each other belong together. */
function withFragments(seed: Mark, shapes: Mark[]): Box {
  const side = Math.min(seed.width, seed.height);
  const alike = shapes.filter(
    ({ width, height, strength }) =>
      strength > 0.6 * seed.strength &&
      Math.max(width, height) > 0.4 * side &&
      height < 3 * seed.height &&
      width < 3 * seed.width,
  );
  let box: Box = bandAt([seed], 0);
  for (let round = 0; round < 8; round++) {
    const reach = { ...grow(box, side / 5), y: box.y - side / 16, height: box.height + side / 8 };
    box = alike.filter((mark) => intersect(mark, reach)).reduce<Box>(union, box);
  }
  return box;
}

/** One bar, or thin bars whose edges have run together, but not the frame round them. */
function mayBeBars({ width, height, area }: Mark, angle: number): boolean {
  return (angle === 0 ? width / height : height / width) < 1.6 || area > 0.3 * width * height;
}

/** Bars of unequal widths, the same near the top as lower down. */
function isBarcode(picture: Picture, band: Band): boolean {
  const rowAt = (share: number) =>
    tonesOf(picture, { ...band, y: Math.round(band.y + share * band.height), height: 1 })?.rows[0] ?? '';
  const [upper, lower] = [rowAt(0.2), rowAt(0.6)];
  const bars = upper.match(/#+/g)?.map((bar) => bar.length) ?? [];
  const isIrregular = Math.max(...bars) - Math.min(...bars) >= 2;
  return (
    bars.length >= FEWEST_BARS && isIrregular && isBalanced(upper) && differences(upper, lower) < 0.15 * upper.length
  );
}

/** Undefined if the band has too little contrast for a code. */
function tonesOf(picture: Picture, band: Band): Tones | undefined {
  const { data, width, height, margin } = liftInk(picture, band, BLACK);
  const [dark, light] = [quantile(data, 0.1), quantile(data, 0.9)];
  const [middle, contrast] = [(dark + light) / 2, light - dark];
  if (contrast < LEAST_CONTRAST) return undefined;
  const rows: string[] = [];
  let halfTones = 0;
  for (let y = margin; y < height - margin; y++) {
    let row = '';
    for (let x = margin; x < width - margin; x++) {
      const offset = (data[y * width + x] ?? 0) - middle;
      if (Math.abs(offset) < 0.2 * contrast) halfTones++;
      row += offset < 0 ? '#' : '.';
    }
    rows.push(row);
  }
  return { rows, contrast, halfTones: halfTones / (rows.length * (width - 2 * margin)) };
}

function differences(a: string, b: string): number {
  let count = 0;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) count++;
  return count;
}

const isBalanced = (tones: string) => Math.abs(tones.replaceAll('.', '').length / tones.length - 0.5) < 0.2;
