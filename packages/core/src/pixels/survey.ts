import { intersect, type Box } from '../geometry.ts';
import { bandAt, fitBand, coverOf, type Band } from './band.ts';
import { chain } from './chains.ts';
import { findCodes } from './codes.ts';
import { findEdges } from './edges.ts';
import { liftInk, type Ink } from './ink.ts';
import { findMarks, type Mark } from './marks.ts';
import type { Picture } from './picture.ts';
import { looksLikeText, textureOf } from './texture.ts';

/** A line of ink that is worth showing to OCR. */
export interface Candidate {
  band: Band;
  ink: Ink;
  /** Whether it is text beyond fair doubt, and so must be covered unless it is read. */
  isPlain: boolean;
}

const DEGREE = Math.PI / 180;
const STEEPEST_READ = 15 * DEGREE;
const SLANTS = [90, 20, -20, 45, -45, 70, -70].map((degrees) => degrees * DEGREE);
/** Below this height in pixels OCR is confidently wrong too often. */
const LOWEST_READ = 8;

/** Finds what may be text in a picture, with no OCR. `unread` is what OCR would be wasted on. */
export function survey(picture: Picture): { candidates: Candidate[]; unread: Box[] } {
  const { letters, shapes } = findMarks(findEdges(picture));
  const codes = findCodes(picture, shapes);
  const free = new Set(letters.filter((mark) => !codes.some((code) => holds(code, mark))));
  const candidates: Candidate[] = [];
  const unread = [...codes];

  const take = (marks: Mark[], band: Band) => {
    const ink = liftInk(picture, band);
    const verdict = looksLikeText(ink);
    if (verdict === 'no') return;
    for (const mark of marks) free.delete(mark);
    const isPlain = verdict === 'plainly';
    if (band.height >= LOWEST_READ && Math.abs(band.angle) <= STEEPEST_READ) candidates.push({ band, ink, isPlain });
    else if (isPlain) unread.push(...coverOf(band));
  };

  const level = chain([...free], 0, 1.25)
    .flatMap(withoutIcons)
    .map((marks) => ({ marks, band: fitBand(marks, 0) }));
  // A short level chain may be a slice of slanted text, so slanted lines choose before it.
  for (const { marks, band } of level) if (lengthOf(band) >= 4) take(marks, band);
  for (const { marks, band } of slantedLines([...free])) {
    if (marks.filter((mark) => free.has(mark)).length < 0.7 * marks.length) continue;
    const ink = liftInk(picture, band);
    if (looksLikeText(ink) !== 'plainly' || textureOf(ink).fill < 0.62) continue;
    for (const mark of marks) free.delete(mark);
    unread.push(...coverOf(band));
  }
  for (const { marks, band } of level) {
    if (lengthOf(band) >= 1.15 && lengthOf(band) < 4 && marks.some((mark) => free.has(mark))) take(marks, band);
  }
  return { candidates, unread };
}

const lengthOf = ({ width, height }: Band) => width / height;

function holds(outer: Box, inner: Box): boolean {
  const shared = intersect(outer, inner);
  return shared?.width === inner.width && shared.height === inner.height;
}

/** The most line-like come first. */
function slantedLines(marks: Mark[]): { marks: Mark[]; band: Band }[] {
  return SLANTS.flatMap((angle) =>
    chain(marks, angle, 0.9).map((line) => ({ marks: line, band: fitBand(line, angle) })),
  )
    .filter(({ band }) => lengthOf(band) >= 2.5 && Math.abs(band.angle) > STEEPEST_READ)
    .sort((a, b) => lengthOf(b.band) - lengthOf(a.band));
}

/** Splits a chain where a gap parts it from something much taller, such as an icon or an avatar. */
function withoutIcons(marks: Mark[]): Mark[][] {
  let right = -Infinity;
  const clumps: Mark[][] = [];
  const { height } = fitBand(marks, 0);
  for (const mark of marks) {
    if (mark.x - right > 0.25 * height) clumps.push([]);
    clumps.at(-1)?.push(mark);
    right = Math.max(right, mark.x + mark.width);
  }
  const [first = [], last = []] = [clumps[0], clumps.at(-1)];
  const isIcon = (clump: Mark[], rest: Mark[]) => {
    const band = bandAt(clump, 0);
    return (
      rest.length > 0 && lengthOf(band) < 1.4 && lengthOf(band) > 0.7 && band.height > 1.3 * fitBand(rest, 0).height
    );
  };
  const [tail, head] = [clumps.slice(1).flat(), clumps.slice(0, -1).flat()];
  if (isIcon(first, tail)) return [first, ...withoutIcons(tail)];
  return isIcon(last, head) ? [...withoutIcons(head), last] : [marks];
}
