import { grow, type Box } from '../geometry.ts';
import { bandAt, boundsOf, fitBand, type Band } from './band.ts';
import { chain } from './chains.ts';
import { liftInk } from './ink.ts';
import type { Mark } from './marks.ts';
import { quantile, type Picture } from './picture.ts';

const BLACK = 0;
const LEAST_CONTRAST = 70;
const SMALLEST_MATRIX = 20;

/**
 * Finds QR codes, their kin and barcodes by their texture: two tones in about equal parts that alternate many times.
 * Nothing is decoded, so a code that is damaged or of an unknown kind is found too.
 */
export function findCodes(picture: Picture, shapes: Mark[]): Box[] {
  const matrices = shapes
    .filter(mayBeMatrix)
    .map((shape) => bandAt([shape], 0))
    .filter((band) => isMatrix(tonesOf(picture, { ...band, ...core(band) })));
  const barcodes = [0, Math.PI / 2]
    .flatMap((angle) => chain(shapes, angle, 0.4).map((bars) => fitBand(bars, angle)))
    .filter(
      (band) => band.height >= 14 && band.width >= Math.max(40, band.height) && isBarcode(tonesOf(picture, band)),
    );
  return [...matrices, ...barcodes]
    .map(boundsOf)
    .map((box) => grow(box, Math.ceil(Math.min(box.width, box.height) / 25)));
}

/** The edges between a code's cells touch each other, so they make one large and tangled mark. */
function mayBeMatrix({ width, height, runs }: Mark): boolean {
  const side = Math.min(width, height);
  return side >= SMALLEST_MATRIX && runs.length / 3 >= 3 * height && Math.max(width, height) <= 8 * side;
}

/** The middle of a box, which lies inside a code however that is turned. */
function core({ x, y, width, height }: Box): Box {
  const [dx, dy] = [Math.round(width / 5), Math.round(height / 5)];
  return { x: x + dx, y: y + dy, width: width - 2 * dx, height: height - 2 * dy };
}

function isMatrix({ rows, halfTones }: Tones): boolean {
  const width = rows[0]?.length ?? 0;
  const across = mean(rows.map((row) => changes(row.subarray(1), row)));
  const down = (mean(rows.slice(1).map((row, y) => changes(row, rows[y] ?? row))) * rows.length) / width;
  // Each change of tone may blur one sample.
  const isTwoTone = halfTones < 0.05 + (0.7 * across) / width;
  return Math.min(across, down) >= 2.5 && across + down >= 6 && isTwoTone && isBalanced(rows);
}

function isBarcode({ rows }: Tones): boolean {
  const [upper, lower] = [0.15, 0.65].map((share) => rows[Math.floor(share * rows.length)]);
  if (!upper || !lower || changes(upper, lower) > 0.2 * upper.length || !isBalanced([upper])) return false;
  const bars =
    upper
      .join('')
      .match(/0+/g)
      ?.map((bar) => bar.length) ?? [];
  return bars.length >= 12 && Math.max(...bars) - Math.min(...bars) >= 2;
}

/** A band as 0 for dark and 1 for light, with the share that is neither. It has no rows if its contrast is low. */
interface Tones {
  rows: Uint8Array[];
  halfTones: number;
}

function tonesOf(picture: Picture, band: Band): Tones {
  const { data, width, height, margin } = liftInk(picture, band, BLACK);
  const [dark, light] = [quantile(data, 0.1), quantile(data, 0.9)];
  if (light - dark < LEAST_CONTRAST) return { rows: [], halfTones: 1 };
  const middle = (dark + light) / 2;
  const rows = Array.from({ length: height - 2 * margin }, (_, y) => {
    const start = (y + margin) * width + margin;
    return data.slice(start, start + width - 2 * margin).map((value) => (value > middle ? 1 : 0));
  });
  return {
    rows,
    halfTones: data.filter((value) => Math.abs(value - middle) < 0.2 * (light - dark)).length / data.length,
  };
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
const changes = (a: Uint8Array, b: Uint8Array) => a.reduce((count, tone, i) => count + Number(tone !== b[i]), 0);
const isBalanced = (rows: Uint8Array[]) => Math.abs(mean(rows.map((row) => mean([...row]))) - 0.5) < 0.2;
