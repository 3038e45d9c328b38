import { coloursAlong } from './ink.ts';
import { lengthOf, type Line } from './lines.ts';
import type { Mark } from './marks.ts';
import { distance, type Picture } from './picture.ts';

const SAMPLES = 20;

/** A test that costs next to nothing and that most scraps of a photo fail. What passes may still not be text. */
export function meritsALook(picture: Picture, { marks, band }: Line, strength: number): boolean {
  const area = marks.reduce((sum, mark) => sum + mark.area, 0);
  const isWinding = area >= band.width * Math.min(2.4, 0.2 * band.height);
  if (!isWinding) return false;
  if (lengthOf(band) >= (strength >= 150 ? 2.4 : strength >= 90 ? 7 : Infinity)) return true;

  /** The median difference between neighbouring samples. */
  const roughness = (across: number) => {
    const colours = coloursAlong(picture, band, across, SAMPLES);
    const steps = new Uint8Array(colours.slice(1).map((colour, i) => distance(colour, colours[i] ?? 0))).sort();
    return steps[steps.length >> 1] ?? 0;
  };
  const limit = Math.max(4, strength * Math.min(0.2, 0.06 + 0.02 * lengthOf(band)));
  const isCalm = (...rows: number[]) => rows.some((across) => roughness(across) <= limit);
  return isCalm(-0.5, -1.5) && isCalm(band.height + 0.5, band.height + 1.5);
}

/** Whether most of the ground above and below a mark is of one colour. */
export function standsOut(picture: Picture, { x, y, width, height, strength }: Mark): boolean {
  const ring = { x: x - 1, y: y - 1, width: width + 2, height: height + 2, angle: 0 };
  const colours = [0.5, ring.height - 0.5].flatMap((across) => coloursAlong(picture, ring, across, 4));
  const alike = (colour: number) => colours.filter((other) => distance(colour, other) <= 3 + 0.08 * strength).length;
  return colours.some((colour) => alike(colour) >= 5);
}
