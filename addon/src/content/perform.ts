import type { Command, Outcome } from '@standin/core/protocol/content';
import { aim } from './aim.ts';
import { drag } from './drag.ts';
import { chooseIn } from './entry/dropdown.ts';
import { enter, restore, upload } from './entry/enter.ts';
import { holdsEntry, isOurs } from './entry/record.ts';
import { aimInPlainSight } from './entry/sight.ts';
import { pressKey } from './keys.ts';
import { click, hover } from './pointer.ts';
import { elementOf } from './refs.ts';
import { scroll } from './scrolling.ts';
import { slide } from './slider.ts';
import { select, type } from './typing.ts';

/** Checks the target and starts to act on it in one turn of the event loop, so that the page cannot change in between. */
function performOn(element: HTMLElement, command: Command): Outcome | Promise<Outcome> {
  if (command.action === 'scroll') return scroll(command.direction, element);
  if (command.action === 'verify') return holdsEntry(element) ? 'done' : isOurs(element) ? 'rejected' : 'edited';
  if (command.action === 'restore') return restore(element);
  if (command.action === 'drag') return drag(element, elementOf(command.onto));
  const isPersonal = command.action === 'check' || ('seal' in command && command.seal !== undefined);
  const point = isPersonal ? aimInPlainSight(element) : aim(element);
  if (typeof point === 'string') return point;

  switch (command.action) {
    case 'click':
      click(element, point);
      if (command.double) click(element, point, 2);
      return 'done';
    case 'slide':
      return slide(element, command.value);
    case 'hover':
      hover(element, point);
      return 'done';
    case 'press_key':
      for (let left = command.times ?? 1; left > 0; left--) pressKey(command.key, element);
      return 'done';
    case 'type':
      return type(element, command);
    case 'select':
      if (element instanceof HTMLSelectElement) return select(element, command.option);
      return chooseIn(element, point, { texts: [command.option] }).then((how) =>
        how === 'chosen' ? 'done' : 'unlisted',
      );
    case 'enter':
      return enter(element, point, command);
    case 'upload':
      return upload(element as HTMLInputElement, command);
    default:
      return 'done';
  }
}

export async function perform(command: Command): Promise<Outcome> {
  if (command.ref === undefined) {
    if (command.action === 'scroll') return scroll(command.direction);
    if (command.action === 'press_key') pressKey(command.key, undefined);
    return 'done';
  }
  const element = elementOf(command.ref);
  if (!element) return 'stale';
  const [left, top] = [scrollX, scrollY];
  const outcome = await performOn(element as HTMLElement, command);
  // Going through a whole form must not lose the user's place in it.
  if (/check|enter|restore/.test(command.action)) scrollTo({ left, top, behavior: 'instant' });
  return outcome;
}
