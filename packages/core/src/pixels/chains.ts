import { bandAt, type Band } from './band.ts';
import type { Mark } from './marks.ts';

const LOWEST = 4;
/** A capital with a descender is about twice as tall as a small letter. */
const HEIGHT_RATIO = 2.2;
const STRENGTH_RATIO = 2.2;

interface Chain {
  marks: Mark[];
  right: number;
  /** The rows of its last few marks, so that it can follow a line that slopes. */
  top: number;
  bottom: number;
  last: Band;
  strength: number;
}

/**
 * Strings marks of a like height into lines that run at about `angle`. `reach` is the widest gap, in line heights.
 * Each mark joins one chain only, so an icon beside two lines cannot weld them together.
 */
export function chain(marks: Mark[], angle: number, reach: number): Mark[][] {
  const placed = marks
    .map((mark) => ({ mark, band: bandAt([mark], angle) }))
    .filter(({ band }) => band.height >= LOWEST)
    .sort((a, b) => a.band.x - b.band.x);
  const chains: Chain[] = [];
  let open: Chain[] = [];
  for (const [i, { mark, band }] of placed.entries()) {
    if (i % 32 === 0) open = open.filter(({ right, top, bottom }) => band.x - right <= 2 * reach * (bottom - top));
    let best: Chain | undefined;
    let bestFit = 0;
    for (const candidate of open) {
      const fit = fitOf(band, candidate, reach);
      if (fit <= bestFit || ratio(mark.strength, candidate.strength) > STRENGTH_RATIO) continue;
      best = candidate;
      bestFit = fit;
    }
    if (best) {
      extend(best, mark, band);
    } else {
      const fresh = {
        marks: [mark],
        right: band.x + band.width,
        top: band.y,
        bottom: band.y + band.height,
        last: band,
        strength: mark.strength,
      };
      chains.push(fresh);
      open.push(fresh);
    }
  }
  return chains.map((found) => found.marks);
}

const ratio = (a: number, b: number) => Math.max(a / b, b / a);

/** 0 if the mark cannot continue the chain. */
function fitOf({ x, y, height }: Band, { right, top, bottom }: Chain, reach: number): number {
  const overlap = Math.min(bottom, y + height) - Math.max(top, y);
  if (overlap <= 0) return 0;
  const low = Math.min(height, bottom - top);
  const high = Math.max(height, bottom - top);
  const gap = Math.max(0, x - right) / high;
  return overlap < 0.6 * low || gap > reach || high > HEIGHT_RATIO * low ? 0 : overlap / high / (1 + gap);
}

function extend(found: Chain, mark: Mark, band: Band): void {
  const isMinor = band.x + band.width <= found.right;
  found.marks.push(mark);
  found.right = Math.max(found.right, band.x + band.width);
  if (isMinor) return;
  found.top = Math.min(found.last.y, band.y);
  found.bottom = Math.max(found.last.y + found.last.height, band.y + band.height);
  found.last = band;
  found.strength = (found.strength + mark.strength) / 2;
}
