import { grow, intersect, move, scale, union, type Box } from '../geometry.ts';
import { createCache } from './cache.ts';
import { besideUnread } from './doubt.ts';
import { judge, type Judged } from './judge.ts';
import { layOut } from './layout.ts';
import type { Picture } from './picture.ts';
import type { Reading } from './reading.ts';
import { stripOf } from './strip.ts';
import { survey, type Candidate } from './survey.ts';
import { recognize, type Engine, type Word } from './tesseract.ts';

export interface Frame {
  width: number;
  height: number;
  /** Device pixels to one CSS pixel. */
  pixelRatio: number;
  /** The pixels of a box inside the frame, `shrink` times smaller each way. The numbers are whole. */
  crop(box: Box, shrink: number): Picture;
}

/** Never rejects: a region that fails, or is not done when `deadline` aborts, comes back whole as unread. */
export type Reader = (frame: Frame, regions: Box[], deadline: AbortSignal) => Promise<Reading>;

/** In CSS pixels. A region no larger than this either way is an icon. */
const ICON = 20;

/** A reader remembers what it has read, by the pixels, for as long as it is kept. It calls `engine` only for ink. */
export function createReader(engine: Engine): Reader {
  const knownAreas = createCache<Judged[]>(200);
  const knownStrips = createCache<Word[]>(5000);

  async function readLine(candidate: Candidate): Promise<Judged> {
    const strip = stripOf(candidate.ink);
    return judge(candidate, await knownStrips(strip, () => recognize(engine, strip)), strip.width);
  }

  async function readArea(frame: Frame, area: Box): Promise<Judged[]> {
    // A dense screen is read at the size of an ordinary one, which is still more than the model is shown.
    const shrink = Math.max(1, Math.floor(frame.pixelRatio + 0.1));
    const picture = frame.crop(area, shrink);
    const place = (box: Box) => move(scale(box, shrink), area.x, area.y);
    const found = await knownAreas(picture, async () => {
      const { candidates, unread } = survey(picture);
      return [{ words: [], unread }, ...(await Promise.all(candidates.map(readLine)))];
    });
    return found.map(({ words, unread }) => ({
      words: words.map((word) => ({ ...word, box: place(word.box), size: word.size * shrink })),
      unread: unread.map(place),
    }));
  }

  return async (frame, regions, deadline) => {
    const late = new Promise<never>((_, reject) => {
      deadline.throwIfAborted();
      deadline.addEventListener('abort', reject, { once: true });
    });
    late.catch(() => undefined);
    const areas = areasOf(frame, regions).map((area) =>
      Promise.race([late, readArea(frame, area)]).catch((): Judged[] => [{ words: [], unread: [area] }]),
    );
    const found = (await Promise.all(areas)).flat();
    return {
      lines: layOut(found.map(({ words }) => words)),
      unread: [...found.flatMap(({ unread }) => unread), ...besideUnread(found)],
    };
  };
}

/** Regions that touch are read as one, since a word may run from one tile of a picture into the next. */
function areasOf({ width, height, pixelRatio }: Frame, regions: Box[]): Box[] {
  let areas: Box[] = [];
  for (const region of regions) {
    let area = intersect(wholePixels(region), { x: 0, y: 0, width, height });
    while (area) {
      const reach = grow(area, 1);
      const touching = areas.filter((other) => intersect(other, reach));
      areas = areas.filter((other) => !touching.includes(other));
      if (touching.length === 0) areas.push(area);
      area = touching.length === 0 ? undefined : touching.reduce(union, area);
    }
  }
  return areas.filter((area) => Math.max(area.width, area.height) > ICON * pixelRatio);
}

function wholePixels({ x, y, width, height }: Box): Box {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return { x: left, y: top, width: Math.ceil(x + width) - left, height: Math.ceil(y + height) - top };
}
