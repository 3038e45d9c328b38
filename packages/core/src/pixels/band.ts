import { grow, union, type Box } from '../geometry.ts';
import type { Mark } from './marks.ts';

/** A box in axes that are turned by `angle` (clockwise, in radians, a right angle at most) about the picture's origin. */
export interface Band extends Box {
  angle: number;
}

/** The smallest band at this angle that holds the marks. */
export function bandAt(marks: Mark[], angle: number): Band {
  if (angle === 0) {
    const { x, y, width, height } = marks.reduce<Box>(union, marks[0] ?? { x: 0, y: 0, width: 0, height: 0 });
    return { x, y, width, height, angle };
  }
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const { runs } of marks) {
    for (let i = 0; i < runs.length; i += 3) {
      const y = (runs[i] ?? 0) + 0.5;
      const first = (runs[i + 1] ?? 0) + 0.5;
      const last = (runs[i + 2] ?? 0) - 0.5;
      left = Math.min(left, first * cos + y * sin);
      right = Math.max(right, last * cos + y * sin);
      top = Math.min(top, y * cos - (sin > 0 ? last : first) * sin);
      bottom = Math.max(bottom, y * cos - (sin > 0 ? first : last) * sin);
    }
  }
  return { x: left - 0.5, y: top - 0.5, width: right - left + 1, height: bottom - top + 1, angle };
}

/** The band along the marks' own direction, or at `angle` if that is nearly as thin: ascenders tilt a short word. */
export function fitBand(marks: Mark[], angle: number): Band {
  const [plain, fitted] = [bandAt(marks, angle), bandAt(marks, directionOf(marks))];
  return fitted.height < 0.87 * plain.height && fitted.width > 2.5 * fitted.height ? fitted : plain;
}

/** The principal axis, between -90 and 90 degrees. */
function directionOf(marks: Mark[]): number {
  let [n, sx, sy, sxx, sxy, syy] = [0, 0, 0, 0, 0, 0];
  for (const { runs } of marks) {
    for (let i = 0; i < runs.length; i += 3) {
      const y = runs[i] ?? 0;
      const length = (runs[i + 2] ?? 0) - (runs[i + 1] ?? 0);
      const x = (runs[i + 1] ?? 0) + length / 2;
      n += length;
      sx += length * x;
      sy += length * y;
      sxx += length * (x * x + (length * length) / 12);
      sxy += length * x * y;
      syy += length * y * y;
    }
  }
  return Math.atan2(2 * (sxy - (sx * sy) / n), sxx - (sx * sx) / n - (syy - (sy * sy) / n)) / 2;
}

/** The upright box of whole pixels round a band. */
export function boundsOf({ x, y, width, height, angle }: Band): Box {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [along, across] = [x + width / 2, y + height / 2];
  const [centreX, centreY] = [along * cos - across * sin, along * sin + across * cos];
  const reachX = (width * Math.abs(cos) + height * Math.abs(sin)) / 2;
  const reachY = (width * Math.abs(sin) + height * Math.abs(cos)) / 2;
  const [left, top] = [Math.floor(centreX - reachX), Math.floor(centreY - reachY)];
  return { x: left, y: top, width: Math.ceil(centreX + reachX) - left, height: Math.ceil(centreY + reachY) - top };
}

/** Grows the band round some ink to the room that a font gives it, so that a cover hides accents, dots and word gaps. */
export function lineBox({ x, y, width, height, angle }: Band, hasDescenders = true): Band {
  const [side, top, bottom] = [0.2 * height, 0.1 * height, (hasDescenders ? 0.1 : 0.25) * height];
  return { x: x - side, y: y - top, width: width + 2 * side, height: height + top + bottom, angle };
}

/** Upright boxes that cover a line. A slanted one gets a staircase of them, which spares what lies beside it. */
export function coverOf(line: Band): Box[] {
  const band = { ...grow(line, Math.max(2, 0.2 * line.height)), angle: line.angle };
  const steps = Math.max(1, Math.ceil((band.width * Math.abs(Math.sin(2 * band.angle))) / (1.5 * band.height)));
  const width = band.width / steps;
  return Array.from({ length: steps }, (_, i) => boundsOf({ ...band, x: band.x + i * width, width }));
}
