import { Failure } from '@standin/core/failure';
import { intersect, scale, type Box } from '@standin/core/geometry';
import type { Drawn, Page, Pixels } from '@standin/core/page';
import { readPixels } from '../ocr/index.ts';
import { photograph } from './camera.ts';
import type { Tab } from './tab.ts';

const ATTEMPTS = 3;

/** Raw pixels, which never leave the add-on, with the page as it was when they were taken. */
export interface Exposure {
  page: Page;
  bitmap: ImageBitmap;
  /** Pixels of the bitmap for each CSS pixel. */
  ratio: number;
}

/** Everything that decides where boxes go. Moving images count by their region alone, since OCR reads the capture. */
function layoutOf({ items, painted, viewport }: Page): string {
  const screen = { x: 0, y: 0, width: viewport.width, height: viewport.height };
  const drawn = items.flatMap((item): Drawn[] =>
    item.kind === 'control' ? [item.name, ...(item.value ? [item.value] : [])] : [item],
  );
  const sealed = items
    .filter((item) => item.kind === 'control' && item.sealed && intersect(item.box, screen))
    .map(({ box }) => box);
  return JSON.stringify([
    viewport,
    sealed,
    [...drawn, ...painted].filter(({ words }) => words?.length).map(({ text, words }) => [text, words]),
  ]);
}

async function readBlindRegions(bitmap: ImageBitmap, regions: Box[], ratio: number): Promise<Pixels> {
  const distinct = [...new Map(regions.map((box) => [JSON.stringify(box), box])).values()];
  const { lines, unread } = await readPixels(
    bitmap,
    distinct.map((box) => scale(box, ratio)),
    ratio,
  );
  return {
    lines: lines.map((line) => ({
      ...line,
      words: line.words.map((word) => ({ ...word, box: scale(word.box, 1 / ratio) })),
    })) as Pixels['lines'],
    unread: unread.map((box) => scale(box, 1 / ratio)),
  };
}

/** Reads the page before and after the capture. If the two differ, the boxes might miss, so it is taken again. */
export async function expose(tab: Tab): Promise<Exposure> {
  let before = await tab.read(true);
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const bitmap = await photograph(tab.id);
    const page = await tab.read(true);
    // Measured, because `privacy.resistFingerprinting` makes a page's own pixel ratio a lie.
    const ratio = bitmap.width / page.viewport.width;
    const fits = Math.abs(bitmap.height / ratio - page.viewport.height) <= 4;
    if (fits && !before.moving && !page.moving && layoutOf(before) === layoutOf(page)) {
      const pixels = await readBlindRegions(bitmap, [...before.blind, ...page.blind], ratio);
      return { page: { ...page, pixels }, bitmap, ratio };
    }
    bitmap.close();
    await tab.settled();
    before = await tab.read(true);
  }
  throw new Failure('page_unavailable', 'The text on the page keeps moving, so no picture of it can be masked safely.');
}
