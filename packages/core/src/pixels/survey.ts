import type { Box } from '../geometry.ts';
import { coverOf, type Band } from './band.ts';
import { findCodes } from './codes.ts';
import { findEdges, type Edges } from './edges.ts';
import { meritsALook, standsOut } from './glance.ts';
import { coloursAlong, liftCaption, liftInk, type Ink } from './ink.ts';
import { isLevel, isLongEnough, lengthOf, lineOf, partsOf, possibleLines, type Line } from './lines.ts';
import { findMarks, type Mark } from './marks.ts';
import { BLACK, distance, WHITE, type Picture } from './picture.ts';
import { findSmudges } from './smudges.ts';
import { marksLike, straysBeside, withLoneLetter, type Writing } from './strays.ts';
import { claim, flourishesOf, isUnclaimed, stretch } from './territory.ts';
import { looksLikeText, textureOf, type Texture } from './texture.ts';

/** A line of ink that is worth showing to OCR. */
export interface Candidate {
  band: Band;
  ink: Ink;
  /** Whether it is text beyond fair doubt, and so must be covered unless it is read. */
  isPlain: boolean;
  /** Letters that reach far out of the band, as in handwriting. */
  flourishes: Box[];
}

type Found = Omit<Candidate, 'ink'> & Writing & { lift(band: Band): Ink };

/** Below this height in pixels OCR is confidently wrong too often. */
const LOWEST_READ = 8;
/** Only edges this strong get a second try, since most lines that fail the first are scraps of photos. */
const SHARP = 100;
/** A picture with fewer lines of writing is taken for a photo, in which a stripe means nothing. */
const DOCUMENT_LINES = 4;

/** Finds what may be text in a picture, with no OCR. `unread` is what OCR would be wasted on. */
export function survey(picture: Picture): { candidates: Candidate[]; unread: Box[] } {
  const edges = findEdges(picture);
  const { letters, shapes } = findMarks(edges);
  const lines: Found[] = [];
  const unread = findCodes(picture, shapes);
  for (const code of unread) claim(edges, { ...code, angle: 0 });

  const consider = (proposal: Line): void => {
    const marks = proposal.marks.filter((mark) => isUnclaimed(edges, mark));
    if (marks.length === 0 || (!isLevel(proposal.band) && marks.length < 0.7 * proposal.marks.length)) return;
    const line = marks.length === proposal.marks.length ? proposal : lineOf(marks, proposal.band.angle);
    if (!isLongEnough(line)) return;
    const strength = marks.reduce((sum, mark) => sum + mark.strength, 0) / marks.length;
    const found = meritsALook(picture, line, strength) ? examine(picture, line.band, strength) : undefined;
    if (!found?.isPlain && isLevel(line.band) && lengthOf(line.band) >= 4) partsOf(marks).forEach(consider);
    if (!found || !marks.every((mark) => isUnclaimed(edges, mark))) return;
    const band = stretch(edges, line.band, strength);
    const { isPlain, lift } = found;
    if (isLevel(band) && band.height >= LOWEST_READ) {
      lines.push({ band, strength, lift, isPlain, flourishes: flourishesOf(band, letters, strength) });
    } else if (isPlain) {
      unread.push(...coverOf(band));
    }
    if (isPlain) claim(edges, band);
  };
  const outsideCodes = letters.filter((mark) => isUnclaimed(edges, mark));
  possibleLines(outsideCodes, (mark) => standsOut(picture, mark)).forEach(consider);

  lines.push(
    ...gatherStrays(
      picture,
      edges,
      lines.filter(({ isPlain }) => isPlain),
      outsideCodes,
    ),
  );
  const writing = lines.filter(({ isPlain }) => isPlain);
  if (writing.length >= DOCUMENT_LINES) {
    unread.push(...findSmudges(picture, [...writing.flatMap(({ band }) => coverOf(band)), ...unread]));
  }
  const candidates = lines.map(({ band, lift, isPlain, flourishes }) => ({
    band,
    ink: lift(band),
    isPlain,
    flourishes,
  }));
  return { candidates, unread };
}

/** Stretches the lines over lone letters beside them, and returns the short rows over and under them. */
function gatherStrays(picture: Picture, edges: Edges, writing: Found[], marks: Mark[]): Found[] {
  if (writing.length === 0) return [];
  const leftovers = marks.filter((mark) => isUnclaimed(edges, mark));
  const near = (line: Found) => marksLike(line, leftovers).filter((mark) => isUnclaimed(edges, mark));
  // A letter between two lines is more often the start of the second.
  for (const end of ['start', 'end'] as const) {
    for (const line of writing) {
      const band = withLoneLetter(line.band, near(line), end);
      if (band !== line.band) claim(edges, (line.band = band));
    }
  }
  return writing.flatMap((line) =>
    straysBeside(line.band, near(line)).map((band) => {
      claim(edges, band);
      return { ...line, band, flourishes: [], lift: (whole: Band) => liftInk(picture, whole) };
    }),
  );
}

/** Undefined if the band holds no text; else how sure that is, and the way to lift its ink that showed it. */
function examine(picture: Picture, band: Band, strength: number) {
  const ink = liftInk(picture, band);
  const texture = textureOf(ink);
  const verdict = looksLikeText(texture);
  if (verdict !== 'plainly' && strength >= SHARP && band.height >= LOWEST_READ && lengthOf(band) >= 2.5) {
    for (const colour of [WHITE, BLACK]) {
      if (!coloursAlong(picture, band, band.height / 2, 40).some((sample) => distance(sample, colour) < 24)) continue;
      const caption = textureOf(liftCaption(picture, band, colour));
      if (looksLikeText(caption) !== 'plainly' || caption.evenness < 0.9) continue;
      return { isPlain: true, lift: (whole: Band) => liftCaption(picture, whole, colour) };
    }
  }
  if (verdict === 'no' || (!isLevel(band) && isStack(texture))) return undefined;
  return {
    isPlain: verdict === 'plainly',
    lift: (whole: Band) => (whole.width === band.width ? ink : liftInk(picture, whole)),
  };
}

/** A bar on its label, or a column of words or avatars, can pass for upright writing, but is sparser or in many inks. */
function isStack({ fill, height, evenness, strokes, length }: Texture): boolean {
  return fill < 0.62 || strokes < Math.max(4, 1.3 * length) || (height > 24 && evenness < 0.84);
}
