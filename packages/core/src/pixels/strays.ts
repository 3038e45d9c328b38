import { grow, intersect, union } from '../geometry.ts';
import { bandAt, boundsOf, type Band } from './band.ts';
import { chain } from './chains.ts';
import type { Mark } from './marks.ts';

/** In line heights. In a fixed-width font, a full stop and a space take the room of two letters. */
const WIDEST_LEADING = 1.2;
const INDENT = 0.4;
const WIDEST_SPACE = 2.2;

/** A line that is surely writing. `strength` is that of its marks' edges. */
export interface Writing {
  band: Band;
  strength: number;
}

/** The marks near a line that are in its ink, and no taller than its letters. */
export function marksLike({ band, strength }: Writing, marks: Mark[]): Mark[] {
  const around = grow(boundsOf(band), WIDEST_SPACE * band.height);
  return marks.filter(
    (mark) =>
      mark.strength > 0.45 * strength &&
      mark.strength < 1.6 * strength &&
      mark.height < 1.4 * band.height &&
      intersect(mark, around),
  );
}

/**
 * A few characters on a patterned ground do not look like writing by themselves: the end of an address, a short name.
 * They are taken for it when they start right under or over a line of writing.
 */
export function straysBeside(band: Band, alike: Mark[]): Band[] {
  const inColumn = alike.filter((mark) => bandAt([mark], band.angle).x > band.x - INDENT * band.height);
  return chain(inColumn, band.angle, 0.7)
    .map((marks) => bandAt(marks, band.angle))
    .filter((stray) => stray.width > stray.height && isNextRow(band, stray));
}

function isNextRow(line: Band, { x, y, height }: Band): boolean {
  const leading = Math.max(y - line.y - line.height, line.y - y - height) / line.height;
  return height > 0.6 * line.height && leading > 0 && leading < WIDEST_LEADING && x - line.x < INDENT * line.height;
}

/** Stretches a line over an initial or a house number that stands a wide space off one end. Icons are wider. */
export function withLoneLetter(band: Band, alike: Mark[], end: 'start' | 'end'): Band {
  const letter = alike
    .map((mark) => bandAt([mark], band.angle))
    .find(({ x, y, width, height }) => {
      const isLevel = y > band.y - 0.2 * band.height && y + height < band.y + 1.2 * band.height;
      const isOutside = end === 'start' ? x < band.x : x + width > band.x + band.width;
      return isLevel && isOutside && height > 0.65 * band.height && width > 0.4 * height && width < 0.95 * height;
    });
  if (!letter) return band;
  const { x, width } = union(band, letter);
  return { ...band, x, width };
}
