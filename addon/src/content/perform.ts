import type { Command, Outcome } from '@standin/core/protocol/content';
import { aim } from './aim.ts';
import { pressKey } from './keys.ts';
import { click, hover } from './pointer.ts';
import { elementOf } from './refs.ts';
import { scroll } from './scrolling.ts';
import { select, type } from './typing.ts';

/** Checks the target and acts on it in one turn of the event loop, so that the page cannot change in between. */
export function perform(command: Command): Outcome {
  if (command.ref === undefined) {
    if (command.action === 'scroll') return scroll(command.direction);
    if (command.action === 'press_key') pressKey(command.key, undefined);
    return 'done';
  }
  const element = elementOf(command.ref);
  if (!element) return 'stale';
  if (command.action === 'scroll') return scroll(command.direction, element);
  const point = aim(element);
  if (typeof point === 'string') return point;

  switch (command.action) {
    case 'click':
      click(element, point);
      return 'done';
    case 'hover':
      hover(element, point);
      return 'done';
    case 'press_key':
      pressKey(command.key, element as HTMLElement);
      return 'done';
    case 'type':
      return type(element as HTMLElement, command);
    case 'select':
      return select(element as HTMLSelectElement, command);
  }
}
