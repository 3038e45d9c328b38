import { sleep } from '@standin/core/async';
import type { Outcome, Point } from '@standin/core/protocol/content';
import { aim } from './aim.ts';
import { boxOf, elementAt } from './dom.ts';
import { nextTask } from './entry/popups.ts';
import { moveOnto, send } from './pointer.ts';

const MOVES = 8;

/** A sorted list makes room only once the pointer is well past the middle of an entry. */
function landingOn(onto: Element, from: Point): Point {
  const { x, y, width, height } = boxOf(onto);
  const share = (start: number, size: number, at: number) => (at < start ? 0.75 : at > start + size ? 0.25 : 0.5);
  return { x: x + width * share(x, width, from.x), y: y + height * share(y, height, from.y) };
}

/** The browser's own drag and drop, which a script's pointer events do not start. */
async function dragNatively(source: Element, from: Point, onto: Element): Promise<void> {
  const dataTransfer = new DataTransfer();
  const fire = (element: Element, type: string, { x, y }: Point) => {
    const init = { bubbles: true, cancelable: true, composed: true, clientX: x, clientY: y, dataTransfer };
    return element.dispatchEvent(new DragEvent(type, init));
  };
  if (!fire(source, 'dragstart', from)) return;
  // Libraries finish starting in a timer, so as not to be in the browser's picture of the element.
  await sleep(0);
  const to = landingOn(onto, from);
  fire(onto, 'dragenter', to);
  if (!fire(onto, 'dragover', to)) fire(onto, 'drop', to);
  fire(source, 'dragend', to);
}

async function dragByPointer(source: Element, from: Point, onto: Element): Promise<void> {
  const to = landingOn(onto, from);
  const under = ({ x, y }: Point) => elementAt(x, y) ?? source;
  for (let move = 1; move <= MOVES; move++) {
    const at = { x: from.x + ((to.x - from.x) * move) / MOVES, y: from.y + ((to.y - from.y) * move) / MOVES };
    for (const type of ['pointermove', 'mousemove']) send(under(at), type, at, { buttons: 1 });
    await nextTask();
  }
  for (const type of ['pointerup', 'mouseup']) send(under(to), type, to);
}

export async function drag(source: Element, onto: Element | undefined): Promise<Outcome> {
  const landing = onto ? aim(onto) : 'stale';
  const from = typeof landing === 'string' ? landing : aim(source);
  if (typeof from === 'string' || !onto) return from as Outcome;
  const grip = elementAt(from.x, from.y) ?? source;
  moveOnto(grip, from);
  for (const type of ['pointerdown', 'mousedown']) send(grip, type, from);
  // Some libraries set the attribute only now.
  const native = grip.closest('[draggable=true]');
  await (native ? dragNatively(native, from, onto) : dragByPointer(source, from, onto));
  return 'done';
}
