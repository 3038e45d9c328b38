import { grow, intersect, union, type Box } from '../geometry.ts';
import { BLACK, coloursOf, distance, quantile, type Picture, type Plane } from './picture.ts';

/** Brightness is averaged over cells of this many pixels, which drowns the grain and keeps a line of writing. */
const CELL = { width: 12, height: 2 };
/** The ground of a cell is the median of this many cells above it and as many below. */
const REACH = 10;
/** In grey levels. */
const FAINTEST = 4;
/** In cells. Anything lower is a rule. */
const SMALLEST = { width: 3, height: 3 };

/**
 * On a grainy scan, faint or tiny writing has no edge that stands out, but it still darkens a stripe of the paper. These
 * are the boxes of such stripes, outside what is `known`. A picture with no grain has none.
 */
export function findSmudges(picture: Picture, known: Box[]): Box[] {
  if (!isGrainy(picture)) return [];
  const { depth, unrest } = reliefOf(cellsOf(picture));
  const limit = Math.max(FAINTEST, 4 * quantile(depth.data, 0.6));
  const isInked = (i: number) =>
    (depth.data[i] ?? 0) >= limit && (unrest[i] ?? 0) <= Math.max(limit, (depth.data[i] ?? 0) / 2) / 2;
  const isFree = (box: Box) => !known.some((other) => intersect(other, box));
  return stripesOf(depth, isInked, isFree).map((box) => ({
    ...grow(box, 2 * CELL.height),
    x: box.x - CELL.width,
    width: box.width + 2 * CELL.width,
  }));
}

function isGrainy(picture: Picture): boolean {
  const colours = coloursOf(picture);
  let [samples, rough] = [0, 0];
  for (let i = 2; i < colours.length; i += 101, samples++) if (colours[i] !== colours[i - 2]) rough++;
  return rough > samples / 2;
}

function cellsOf(picture: Picture): Plane {
  const colours = coloursOf(picture);
  const [width, height] = [Math.floor(picture.width / CELL.width), Math.floor(picture.height / CELL.height)];
  const sums = new Uint16Array(width * height);
  for (let y = 0; y < height * CELL.height; y++) {
    const row = Math.floor(y / CELL.height) * width;
    for (let x = 0; x < width * CELL.width; x++) {
      const cell = row + Math.floor(x / CELL.width);
      sums[cell] = (sums[cell] ?? 0) + distance(colours[y * picture.width + x] ?? 0, BLACK);
    }
  }
  return { data: new Uint8Array(sums.map((sum) => sum / (CELL.width * CELL.height) + 0.5)), width, height };
}

/** How far each cell is from its ground, and how uneven the calmer half of that ground is. */
function reliefOf({ data, width, height }: Plane): { depth: Plane; unrest: Uint8Array } {
  const [depth, unrest] = [new Uint8Array(data.length), new Uint8Array(data.length)];
  const column = new Uint8Array(2 * REACH + 1);
  for (let i = REACH * width; i < (height - REACH) * width; i++) {
    for (let row = 0; row < column.length; row++) column[row] = data[i + (row - REACH) * width] ?? 0;
    const ground = column.sort()[REACH] ?? 0;
    depth[i] = Math.abs((data[i] ?? 0) - ground);
    unrest[i] = Math.min(ground - (column[REACH >> 2] ?? 0), (column[2 * REACH - (REACH >> 2)] ?? 0) - ground);
  }
  return { depth: { data: depth, width, height }, unrest };
}

/** Joins inked cells that touch, and keeps the groups that are shaped like a line of writing. */
function stripesOf({ data, width }: Plane, isInked: (cell: number) => boolean, isFree: (box: Box) => boolean): Box[] {
  const boxOf = (cell: number): Box => ({
    ...CELL,
    x: (cell % width) * CELL.width,
    y: Math.floor(cell / width) * CELL.height,
  });
  const open = new Set<number>();
  for (let cell = 0; cell < data.length; cell++) if (isInked(cell) && isFree(boxOf(cell))) open.add(cell);
  const stripes: Box[] = [];
  for (const seed of open) {
    open.delete(seed);
    const cells = [seed];
    for (const cell of cells) {
      for (const step of [-width, -2, -1, 1, 2, width]) {
        const isNear = Math.abs(((cell + step) % width) - (cell % width)) <= 2;
        if (isNear && open.delete(cell + step)) cells.push(cell + step);
      }
    }
    const box = cells.map(boxOf).reduce(union);
    const columns = box.width / CELL.width;
    const isThick = cells.length > (SMALLEST.height - 0.8) * columns;
    if (columns >= SMALLEST.width && isThick && box.width > 2 * box.height) stripes.push(box);
  }
  return stripes;
}
