import type { Box } from '../geometry.ts';
import { ANY_EDGE, BEAM, RULE, STROKE, type Edges } from './edges.ts';

/** Edges that touch: a letter, a small word, an icon, a scrap of a photo. */
export interface Mark extends Box {
  /** Its pixels, as triples: the row, the first column and the column after the last. */
  runs: number[];
  /** How many pixels it has. */
  area: number;
  /** Its sharpest edge, from 0 to 255. */
  strength: number;
}

const SMALLEST = 4;
const TALLEST_LETTER = 400;

/**
 * `letters` may be parts of text: they are cut loose from borders and underlines, except that a large letter, whose
 * stems are as long as rules, is also given whole. `shapes` are all the large marks, uncut.
 */
export function findMarks(edges: Edges): { letters: Mark[]; shapes: Mark[] } {
  const shapes = connect(edges, ANY_EDGE, RULE / 2).filter((mark) => !isOutline(mark));
  const large = shapes.filter(
    ({ width, height }) => height >= RULE && height <= TALLEST_LETTER && width < 1.6 * height,
  );
  const place = ({ x, y, width, height }: Box) => `${x} ${y} ${width} ${height}`;
  const whole = new Set(large.map(place));
  const cut = connect(edges, STROKE, SMALLEST).filter(
    (mark) =>
      mark.height <= TALLEST_LETTER && !(mark.height >= RULE && whole.has(place(mark))) && !isEndOfFrame(mark, edges),
  );
  return { letters: [...cut.filter((mark) => !isOutline(mark)), ...large], shapes };
}

/** A wide mark is a word only if it is dense or has many strokes; else it is a frame, a curve or a horizon. */
function isOutline({ width, height, area, runs }: Mark): boolean {
  return width > 1.6 * height && area < 0.3 * width * height && runs.length / 3 < Math.max(2.5 * height, 0.9 * width);
}

/** What is left of a button or a badge once its top and bottom are gone looks like a bracket. */
function isEndOfFrame({ x, y, width, height }: Mark, edges: Edges): boolean {
  const meetsBeam = (row: number) => {
    for (let r = Math.max(0, row - 1); r <= row + 1; r++) {
      for (let i = r * edges.width + x - 1, end = i + width + 2; i < end; i++) {
        if ((edges.data[i] ?? 0) & BEAM) return true;
      }
    }
    return false;
  };
  return width < 0.8 * height && meetsBeam(y) && meetsBeam(y + height - 1);
}

/** Connected components of the pixels that have one of the `kinds` of edge, by union-find over runs. */
function connect({ data, width, height, strength }: Edges, kinds: number, smallest: number): Mark[] {
  const runs: number[] = [];
  const parents: number[] = [];
  const rootOf = (run: number): number => {
    while (parents[run] !== run) run = parents[run] = parents[parents[run] ?? 0] ?? 0;
    return run;
  };
  for (let y = 0, above = 0; y < height; y++) {
    const rowStart = parents.length;
    for (let x = 0, row = y * width; x < width; x++) {
      if (!((data[row + x] ?? 0) & kinds)) continue;
      const start = x;
      while (x < width && (data[row + x] ?? 0) & kinds) x++;
      const run = parents.length;
      parents.push(run);
      runs.push(y, start, x);
      while (above < rowStart && (runs[3 * above + 2] ?? 0) < start) above++;
      for (let other = above; other < rowStart && (runs[3 * other + 1] ?? 0) <= x; other++) {
        const a = rootOf(run);
        const b = rootOf(other);
        parents[Math.max(a, b)] = Math.min(a, b);
      }
    }
    above = rowStart;
  }

  const marks: Mark[] = [];
  const markOf = new Int32Array(parents.length);
  for (let run = 0; run < parents.length; run++) {
    const y = runs[3 * run] ?? 0;
    const start = runs[3 * run + 1] ?? 0;
    const end = runs[3 * run + 2] ?? 0;
    const root = rootOf(run);
    if (root === run)
      markOf[run] = marks.push({ x: start, y, width: 0, height: 0, runs: [], area: 0, strength: 0 }) - 1;
    const mark = marks[markOf[root] ?? 0];
    if (!mark) continue;
    const right = Math.max(mark.x + mark.width, end);
    mark.x = Math.min(mark.x, start);
    mark.width = right - mark.x;
    mark.height = y + 1 - mark.y;
    mark.runs.push(y, start, end);
    mark.area += end - start;
    for (let i = y * width + start; i < y * width + end; i++) mark.strength = Math.max(mark.strength, strength[i] ?? 0);
  }
  return marks.filter((mark) => Math.max(mark.width, mark.height) >= smallest);
}
