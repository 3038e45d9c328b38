import type { Direction } from '@standin/core/actions';
import type { Outcome } from '@standin/core/protocol/content';
import { ancestry, elementAt } from './dom.ts';

function offsetFor({ clientWidth, clientHeight, scrollHeight }: Element, direction: Direction): ScrollToOptions {
  const [across, down] = [0.8 * Math.min(clientWidth, innerWidth), 0.8 * Math.min(clientHeight, innerHeight)];
  return {
    down: { top: down },
    up: { top: -down },
    right: { left: across },
    left: { left: -across },
    bottom: { top: scrollHeight },
    top: { top: -scrollHeight },
  }[direction];
}

/** Moves the nearest box that can move, as a wheel would: around `from`, or else in the middle of the viewport. */
export function scroll(direction: Direction, from?: Element): Outcome {
  const boxes = [...ancestry(from ?? elementAt(innerWidth / 2, innerHeight / 2))].filter((box) =>
    /auto|scroll/.test(getComputedStyle(box).overflow),
  );
  const page = document.scrollingElement ?? document.documentElement;
  for (const box of from ? [...boxes, page] : [page, ...boxes]) {
    const { scrollLeft, scrollTop } = box;
    box.scrollBy({ ...offsetFor(box, direction), behavior: 'instant' });
    if (box.scrollLeft !== scrollLeft || box.scrollTop !== scrollTop) return 'done';
  }
  return 'unmoved';
}
