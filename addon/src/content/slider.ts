import type { Outcome } from '@standin/core/protocol/content';
import { nextTask } from './entry/popups.ts';
import { fire } from './focus.ts';
import { pressKey } from './keys.ts';

const MAX_PRESSES = 2000;

/** Where a slider stands and where it ends, as far as it says. */
export function readSlider(slider: Element): { now?: string; min?: string; max?: string } {
  if (slider instanceof HTMLInputElement)
    return { now: slider.value, min: slider.min || '0', max: slider.max || '100' };
  const [now, min, max] = ['now', 'min', 'max'].map((part) => {
    const value = slider.getAttribute(`aria-value${part}`);
    return value === null ? undefined : String(Number(value));
  });
  return { now, min, max };
}

/** A slider that the page draws is moved by its arrow keys, which unlike a drag end on an exact value. */
export async function slide(slider: HTMLElement, value: number): Promise<Outcome> {
  const gap = () => value - Number(readSlider(slider).now);
  if (slider instanceof HTMLInputElement) {
    slider.value = String(value);
    fire(slider, 'input');
    fire(slider, 'change');
  } else {
    const way = Math.sign(gap());
    const keys = way > 0 ? (['ArrowRight', 'ArrowUp'] as const) : (['ArrowLeft', 'ArrowDown'] as const);
    for (const key of keys) {
      for (
        let presses = 0, last = Infinity;
        gap() * way > 0 && gap() * way < last && presses < MAX_PRESSES;
        presses++
      ) {
        last = gap() * way;
        pressKey(key, slider);
        await nextTask();
      }
    }
  }
  return Math.abs(gap()) < 1e-6 ? 'done' : 'rejected';
}
