import { grow, intersect, type Box } from '../geometry.ts';
import { boundsOf, type Band } from './band.ts';
import { STROKE, type Edges } from './edges.ts';
import type { Mark } from './marks.ts';

/** In line heights. */
const WIDEST_GAP = 0.7;

/** Erases the edges in a band, so that no other line is made of them. */
export function claim({ data, width, height }: Edges, band: Band): void {
  const [cos, sin] = [Math.cos(band.angle), Math.sin(band.angle)];
  const bounds = boundsOf(band);
  for (let y = Math.max(0, bounds.y); y < Math.min(height, bounds.y + bounds.height); y++) {
    for (let x = Math.max(0, bounds.x); x < Math.min(width, bounds.x + bounds.width); x++) {
      if (!data[y * width + x]) continue;
      const along = (x + 0.5) * cos + (y + 0.5) * sin - band.x;
      const across = (y + 0.5) * cos - (x + 0.5) * sin - band.y;
      if (along >= 0 && along <= band.width && across >= 0 && across <= band.height) data[y * width + x] = 0;
    }
  }
}

/** Whether a fair part of the mark is in no line yet. */
export function isUnclaimed({ data, width }: Edges, { runs }: Mark): boolean {
  let left = 0;
  for (let i = 0; i < runs.length; i += 3) if (data[(runs[i] ?? 0) * width + (runs[i + 1] ?? 0)]) left++;
  return left > 0.3 * (runs.length / 3);
}

/**
 * Stretches a line over the ink that continues it at either end. This takes in what made no mark of a letter's size:
 * punctuation, the loose strokes of a Chinese character, a letter that touches a frame or the next line.
 */
export function stretch(edges: Edges, band: Band, strength: number): Band {
  const [cos, sin] = [Math.cos(band.angle), Math.sin(band.angle)];
  const isInked = (along: number, across: number) => {
    const x = Math.floor(along * cos - across * sin);
    const i = Math.floor(along * sin + across * cos) * edges.width + x;
    return (
      x >= 0 && x < edges.width && ((edges.data[i] ?? 0) & STROKE) !== 0 && (edges.strength[i] ?? 0) > 0.45 * strength
    );
  };
  const rows = (from: number, count: number) => Array.from({ length: Math.ceil(count) }, (_, i) => from + i + 0.5);
  const inside = rows(band.y + 0.15 * band.height, 0.7 * band.height);
  const reach = Math.ceil(0.35 * band.height);
  const sides = [rows(band.y - reach, reach + 1), rows(band.y + band.height - 1, reach + 1)];

  /** Ink that runs on above or below the line is a picture. */
  const isConfined = (columns: number[]) =>
    sides.every((side) =>
      side.some(
        (row) =>
          columns.filter((column) => isInked(column, row)).length <=
          0.2 * columns.length + (columns.length > 3 ? 1 : 0),
      ),
    );

  const endFrom = (start: number, direction: 1 | -1) => {
    let end = start;
    let clump: number[] = [];
    for (
      let column = start + direction / 2;
      Math.abs(column - (clump.at(-1) ?? end)) <= WIDEST_GAP * band.height + 1;
      column += direction
    ) {
      if (inside.some((row) => isInked(column, row))) {
        clump.push(column);
      } else if (clump.length > 0) {
        if (!isConfined(clump)) break;
        [end, clump] = [column - direction / 2, []];
      }
    }
    return end;
  };
  const [left, right] = [endFrom(band.x, -1), endFrom(band.x + band.width, 1)];
  return { ...band, x: left, width: right - left };
}

/** The boxes of marks that cross a level line and reach well out of it. */
export function flourishesOf(band: Band, marks: Mark[], strength: number): Box[] {
  const core = boundsOf({ ...band, y: band.y + 0.3 * band.height, height: 0.4 * band.height });
  const room = grow(boundsOf(band), 0.2 * band.height);
  return marks
    .filter(({ y, height }) => (y < room.y || y + height > room.y + room.height) && height < 4 * band.height)
    .filter((mark) => mark.strength > 0.7 * strength && mark.width < 4 * mark.height && intersect(mark, core))
    .map((mark) => grow(mark, 1));
}
