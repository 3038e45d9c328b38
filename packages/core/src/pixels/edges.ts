import { coloursOf, distance, type Picture, type Plane } from './picture.ts';

/** The pixel differs from the one to its right. */
const SIDE = 1;
/** The pixel differs from the one below. */
const LEDGE = 2;
/** The same two, as part of a long straight line such as a border or an underline. */
const POST = 4;
export const BEAM = 8;

export const STROKE = SIDE | LEDGE;
export const ANY_EDGE = STROKE | POST | BEAM;

/** The length from which a straight edge counts as a rule. */
export const RULE = 36;

const TILE = 4;
const FAINTEST = 7;
/** An edge must have this share of the strongest one nearby, which clears a moat round text on a pattern or a photo. */
const MOAT = 0.3;
/** Tiles on each side of the squares in which grain is measured. */
const PATCH = 8;
const ROUGHEST_GRAIN = 24;

/** `data` holds the kinds of edge that each pixel lies on. */
export interface Edges extends Plane {
  strength: Uint8Array;
}

/** Dark, light and coloured ink all look the same. */
export function findEdges(picture: Picture): Edges {
  const { width, height } = picture;
  const { right, below, peaks } = differences(picture);
  const limits = thresholds(peaks);
  const data = new Uint8Array(width * height);
  const strength = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, tile = (y >> 2) * peaks.width; x < width; x += TILE, tile++) {
      const limit = limits[tile] ?? 0;
      if ((peaks.data[tile] ?? 0) < limit) continue;
      for (let i = y * width + x, end = i + Math.min(TILE, width - x); i < end; i++) {
        strength[i] = Math.max(right[i] ?? 0, below[i] ?? 0);
        data[i] = ((right[i] ?? 0) >= limit ? SIDE : 0) | ((below[i] ?? 0) >= limit ? LEDGE : 0);
      }
    }
  }
  for (let y = 0; y < height; y++) markRules(data, below, y * width, 1, width, LEDGE, BEAM);
  for (let x = 0; x < width; x++) markRules(data, right, x, width, height, SIDE, POST);
  return { data, width, height, strength };
}

/** How much each pixel differs from its neighbours, and the greatest difference in each tile. */
function differences(picture: Picture): { right: Uint8Array; below: Uint8Array; peaks: Plane } {
  const { width, height } = picture;
  const colours = coloursOf(picture);
  const right = new Uint8Array(width * height);
  const below = new Uint8Array(width * height);
  const columns = Math.ceil(width / TILE);
  const rows = Math.ceil(height / TILE);
  const peaks = new Uint8Array(columns * rows);
  for (let y = 0; y < height; y++) {
    const down = y + 1 < height ? width : 0;
    for (let x = 0, i = y * width; x < width; x++, i++) {
      const here = colours[i] ?? 0;
      const next = colours[x + 1 < width ? i + 1 : i] ?? 0;
      const under = colours[i + down] ?? 0;
      if (here === next && here === under) continue;
      const tile = (y >> 2) * columns + (x >> 2);
      peaks[tile] = Math.max(peaks[tile] ?? 0, (right[i] = distance(here, next)), (below[i] = distance(here, under)));
    }
  }
  return { right, below, peaks: { data: peaks, width: columns, height: rows } };
}

/** The least difference that counts in each tile: above the grain of paper or photo, and not dwarfed by a neighbour. */
function thresholds({ data, width, height }: Plane): Uint8Array {
  const patches = Math.ceil(width / PATCH);
  const grain = new Uint8Array(patches * Math.ceil(height / PATCH)).fill(ROUGHEST_GRAIN);
  const widened = new Uint8Array(data.length);
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      const patch = (y >> 3) * patches + (x >> 3);
      grain[patch] = Math.min(grain[patch] ?? 0, data[i] ?? 0);
      widened[i] = Math.max(data[x > 0 ? i - 1 : i] ?? 0, data[i] ?? 0, data[x + 1 < width ? i + 1 : i] ?? 0);
    }
  }
  const limits = new Uint8Array(data.length);
  for (let y = 0, i = 0; y < height; y++) {
    const [up, down] = [y > 0 ? width : 0, y + 1 < height ? width : 0];
    for (let x = 0; x < width; x++, i++) {
      const strongest = Math.max(widened[i - up] ?? 0, widened[i] ?? 0, widened[i + down] ?? 0);
      limits[i] = Math.max(FAINTEST + 2 * (grain[(y >> 3) * patches + (x >> 3)] ?? 0), MOAT * strongest);
    }
  }
  return limits;
}

/** Turns long runs of `edge` into `rule` along one row or column. A faint rule is followed through the moats of text. */
function markRules(
  edges: Uint8Array,
  steps: Uint8Array,
  origin: number,
  stride: number,
  length: number,
  edge: number,
  rule: number,
): void {
  const continues = (at: number, from: number) => {
    const step = steps[origin + at * stride] ?? 0;
    if (step < FAINTEST) return false;
    return ((edges[origin + at * stride] ?? 0) & edge) !== 0 || step === steps[origin + from * stride];
  };
  for (let seed = RULE - 1; seed < length; seed += RULE) {
    if ((steps[origin + seed * stride] ?? 0) < FAINTEST) continue;
    let [first, last] = [seed, seed];
    while (first > 0 && continues(first - 1, first)) first--;
    while (last + 1 < length && continues(last + 1, last)) last++;
    if (last - first + 1 < RULE) continue;
    for (let i = origin + first * stride; i <= origin + last * stride; i += stride) {
      if ((edges[i] ?? 0) & edge) edges[i] = (edges[i] ?? 0) ^ edge ^ rule;
    }
    seed = last;
  }
}
