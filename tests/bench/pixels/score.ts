import type { Box } from '@standin/core/geometry';
import type { Shot, Truth } from './render.ts';

/** A personal word leaks if more than this share of its ink shows. */
const LEAK = 0.05;
/** A harmless word is visible if at least this share of its ink shows. */
const VISIBLE = 0.8;

export interface Score {
  personal: Truth[];
  leaks: Truth[];
  harmless: Truth[];
  hidden: Truth[];
  /** The share of each photo and chart that still shows. */
  pictures: number[];
}

export function score({ width, height, truths }: Shot, boxes: Box[]): Score {
  const covered = new Uint8Array(width * height);
  for (const box of boxes) {
    const [left, right] = [Math.max(0, Math.round(box.x)), Math.min(width, Math.round(box.x + box.width))];
    for (let y = Math.max(0, Math.round(box.y)); y < Math.round(box.y + box.height); y++) {
      covered.fill(1, y * width + left, y * width + right);
    }
  }
  const showing = ({ ink }: Truth) => ink.filter((pixel) => !covered[pixel]).length / ink.length;
  const personal = truths.filter(({ kind }) => kind !== 'harmless' && kind !== 'picture');
  const harmless = truths.filter(({ kind }) => kind === 'harmless');
  return {
    personal,
    leaks: personal.filter((truth) => showing(truth) > LEAK),
    harmless,
    hidden: harmless.filter((truth) => showing(truth) < VISIBLE),
    pictures: truths.filter(({ kind }) => kind === 'picture').map(showing),
  };
}
