import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { intersect, type Box } from '../geometry.ts';
import { createReader, type Frame } from './reader.ts';
import type { Engine } from './tesseract.ts';

const [WIDTH, HEIGHT] = [400, 240];
const WHOLE = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
const never = () => new AbortController().signal;
/** Letters of three cells by five. */
const LETTERS = ['111100111001111', '111101111101101', '111100110100111', '110101110101110', '111101101101111'];

function frameOf(shapes: Box[], ink = 0, paper = 255): Frame {
  const crop = (area: Box) => {
    const data = new Uint8ClampedArray(4 * area.width * area.height).fill(paper);
    for (const { x, y, width, height } of shapes.flatMap((shape) => intersect(shape, area) ?? [])) {
      for (let row = y - area.y; row < y - area.y + height; row++) {
        const start = 4 * (row * area.width + x - area.x);
        data.fill(ink, start, start + 4 * width);
      }
    }
    return { data, width: area.width, height: area.height };
  };
  return { width: WIDTH, height: HEIGHT, pixelRatio: 1, crop };
}

const cells = (bits: boolean[], columns: number, x: number, y: number, size: number): Box[] =>
  bits.flatMap((bit, i) =>
    bit ? { x: x + size * (i % columns), y: y + size * Math.floor(i / columns), width: size, height: size } : [],
  );

const word = (x: number, y: number, size = 3) =>
  [...LETTERS, ...LETTERS].flatMap((letter, i) =>
    cells(
      [...letter].map((bit) => bit === '1'),
      3,
      x + 4 * size * i,
      y,
      size,
    ),
  );

const upright = (shapes: Box[]) =>
  shapes.map(({ x, y, width, height }) => ({ x: y, y: x, width: height, height: width }));

/** An engine that takes every strip for one word. */
const reading = (text: string, confidence: number) =>
  vi.fn<Engine>(async () => `5\t1\t1\t1\t1\t1\t6\t0\t200\t36\t${confidence}\t${text}`);

const covers = (boxes: Box[], shapes: Box[]) =>
  shapes.every((shape) => boxes.some((box) => JSON.stringify(intersect(box, shape)) === JSON.stringify(shape)));

test('a word is boxed wherever it stands, dark on light or light on dark, however faint', async () => {
  const within = (min: number, max: number) => fc.integer({ min, max });
  const page = fc.record({
    x: within(20, 180),
    y: within(20, 200),
    size: within(2, 5),
    paper: within(0, 255),
    contrast: within(25, 127),
  });
  await fc.assert(
    fc.asyncProperty(page, async ({ x, y, size, paper, contrast }) => {
      const shapes = word(x, y, size);
      const frame = frameOf(shapes, paper + (paper > 127 ? -contrast : contrast), paper);
      const { lines, unread } = await createReader(reading('SAEBOSAEBO', 95))(
        frame,
        [{ ...WHOLE, x: 7, y: 5 }],
        never(),
      );
      expect([lines.map(({ text }) => text), unread]).toEqual([['SAEBOSAEBO'], []]);
      expect(
        covers(
          lines[0].words.map(({ box }) => box),
          shapes,
        ),
      ).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  ['is doubted', reading('SAEBOSAEBO', 40)],
  ['is read as far fewer letters than it has', reading('SA', 95)],
  ['is not read at all', async () => ''],
])('a word that %s is unread', async (_, engine) => {
  const { unread } = await createReader(engine)(frameOf(word(50, 50)), [WHOLE], never());
  expect(covers(unread, word(50, 50))).toBe(true);
  expect(unread.every(({ height }) => height < 30)).toBe(true);
});

const [NOISE] = fc.sample(fc.array(fc.boolean(), { minLength: 625, maxLength: 625 }), {
  seed: 2,
  numRuns: 1,
  unbiased: true,
});

test.each([
  ['tiny text', word(50, 50, 1)],
  ['upright text', upright(word(50, 50))],
  ['a matrix code', cells(NOISE, 25, 60, 60, 4)],
  ['a barcode', cells(NOISE.slice(0, 90), 90, 60, 60, 3).map((bar) => ({ ...bar, height: 50 }))],
])('%s is covered with no OCR', async (_, shapes) => {
  const engine = reading('harmless', 99);
  expect(covers((await createReader(engine)(frameOf(shapes), [WHOLE], never())).unread, shapes)).toBe(true);
  expect(engine).not.toHaveBeenCalled();
});

test('a lone letter a wide space before a line is part of it', async () => {
  const initial = word(50, 50).filter(({ x }) => x < 60);
  const { unread } = await createReader(async () => '')(frameOf([...initial, ...word(84, 50)]), [WHOLE], never());
  expect(covers(unread, initial)).toBe(true);
});

test('two letters are taken for writing only under a line of it', async () => {
  const pair = word(50, 74).filter(({ x }) => x < 72);
  const isCovered = async (shapes: Box[]) =>
    covers((await createReader(async () => '')(frameOf(shapes), [WHOLE], never())).unread, pair);
  expect([await isCovered(pair), await isCovered([...word(50, 50), ...pair])]).toEqual([false, true]);
});

test('the bars of a chart stay visible', async () => {
  const bars = [40, 120, 90, 150, 60].map((height, i) => ({ x: 40 + 50 * i, y: 200 - height, width: 30, height }));
  expect(await createReader(reading('lll', 20))(frameOf(bars), [WHOLE], never())).toEqual({ lines: [], unread: [] });
});

test('a word across two tiles is read whole, and not again when it has moved', async () => {
  const engine = reading('SAEBOSAEBO', 95);
  const read = createReader(engine);
  const tiles = [0, 100].map((x) => ({ x, y: 0, width: 100, height: HEIGHT }));
  const [before, after] = [
    await read(frameOf(word(40, 50)), tiles, never()),
    await read(frameOf(word(40, 150)), tiles, never()),
  ];
  expect(after.lines[0].words[0].box.y - before.lines[0].words[0].box.y).toBe(100);
  expect(engine).toHaveBeenCalledTimes(1);
});

test('a failure covers the region, and is not remembered', async () => {
  const read = createReader(reading('SAEBOSAEBO', 95).mockRejectedValueOnce(new Error('out of memory')));
  expect(await read(frameOf(word(50, 50)), [WHOLE], never())).toEqual({ lines: [], unread: [WHOLE] });
  expect((await read(frameOf(word(50, 50)), [WHOLE], never())).unread).toEqual([]);
});

test('only the region that is late is covered', async () => {
  const [withInk, blank] = [0, 140].map((y) => ({ ...WHOLE, y, height: 100 }));
  const read = createReader(() => new Promise(() => undefined));
  expect((await read(frameOf(word(50, 50)), [withInk, blank], AbortSignal.timeout(1000))).unread).toEqual([withInk]);
});
