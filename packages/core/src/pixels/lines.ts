import { bandAt, fitBand, type Band } from './band.ts';
import { chain } from './chains.ts';
import type { Mark } from './marks.ts';

export interface Line {
  marks: Mark[];
  band: Band;
}

const DEGREE = Math.PI / 180;
const SLANTS = [90, 20, -20, 45, -45, 70, -70].map((degrees) => degrees * DEGREE);

export const isLevel = ({ angle }: Band) => Math.abs(angle) <= 15 * DEGREE;
/** In line heights. */
export const lengthOf = ({ width, height }: Band) => width / height;
export const lineOf = (marks: Mark[], angle: number): Line => ({ marks, band: fitBand(marks, angle) });
export const isLongEnough = ({ band }: Line) => lengthOf(band) >= (isLevel(band) ? 1.15 : 2.5);

/**
 * A mark may be in several of these, at different angles. The likeliest come first. Trying every slant is dear, so it
 * is done only for marks that stand out.
 */
export function possibleLines(marks: Mark[], standsOut: (mark: Mark) => boolean): Line[] {
  const level = chain(marks, 0, 1.25)
    .flatMap(withoutIcons)
    .map((line) => lineOf(line, 0));
  const settled = new Set(level.flatMap((line) => (lengthOf(line.band) >= 5 ? line.marks : [])));
  const loose = marks.filter((mark) => !settled.has(mark) && standsOut(mark));
  const chains = SLANTS.flatMap((angle) =>
    chain(loose, angle, 0.9).flatMap((line) => (line.length > 1 ? lineOf(line, angle) : [])),
  );
  const slanted = [...chains, ...loose.map((mark) => lineOf([mark], 0))];
  const merit = ({ band }: Line) => lengthOf(band) * (isLevel(band) ? 1.5 : 1);
  return [...level, ...slanted.filter(({ band }) => !isLevel(band))]
    .filter(isLongEnough)
    .sort((a, b) => merit(b) - merit(a));
}

/** What may be text in a level chain that as a whole is not: the chain without its giants, or else its two halves. */
export function partsOf(marks: Mark[]): Line[] {
  const usual = marks.map(({ height }) => height).sort((a, b) => a - b)[(marks.length - 1) >> 1] ?? 0;
  const modest = marks.filter(({ height }) => height < 1.6 * usual);
  if (modest.length < marks.length) return [lineOf(modest, 0)];
  const gaps = gapsIn(marks);
  const cut = gaps.indexOf(Math.max(...gaps)) + 1;
  return cut === 0 ? [] : [marks.slice(0, cut), marks.slice(cut)].map((half) => lineOf(half, 0));
}

/** The space before each mark but the first. */
function gapsIn(marks: Mark[]): number[] {
  let right = -Infinity;
  return marks
    .map(({ x, width }) => {
      const gap = x - right;
      right = Math.max(right, x + width);
      return gap;
    })
    .slice(1);
}

/** Parts a chain from something square and much taller at either end, such as an icon or an avatar. */
function withoutIcons(marks: Mark[]): Mark[][] {
  if (marks.length === 1) return [marks];
  const { height } = fitBand(marks, 0);
  const isWide = gapsIn(marks).map((gap) => gap > 0.25 * height);
  const isIcon = (clump: Mark[], rest: Mark[]) => {
    const band = bandAt(clump, 0);
    return lengthOf(band) < 1.4 && lengthOf(band) > 0.7 && band.height > 1.3 * fitBand(rest, 0).height;
  };
  const [early, late] = [isWide.indexOf(true) + 1, isWide.lastIndexOf(true) + 1];
  if (early === 0) return [marks];
  if (isIcon(marks.slice(0, early), marks.slice(early))) return withoutIcons(marks.slice(early));
  return isIcon(marks.slice(late), marks.slice(0, late)) ? withoutIcons(marks.slice(0, late)) : [marks];
}
