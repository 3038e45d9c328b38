// What a widget opens: waiting for it, and clicking in it.
import { aim } from '../aim.ts';
import { ancestry } from '../dom.ts';
import { click } from '../pointer.ts';

/** Lets a framework finish what an event has set off. Unlike a timer, this is not slowed in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** What `find` gives, as soon as a change near the element makes it give anything. Undefined after `ms`. */
export async function appearing<T>(near: Element, ms: number, find: () => T | undefined): Promise<T | undefined> {
  await nextTask();
  const found = find();
  if (found !== undefined || !ms) return found;
  return new Promise((resolve) => {
    const end = (result: T | undefined) => {
      observer.disconnect();
      clearTimeout(timer);
      resolve(result);
    };
    const observer = new MutationObserver(() => {
      const result = find();
      if (result !== undefined) end(result);
    });
    const timer = setTimeout(() => end(find()), ms);
    for (const root of [document, near.getRootNode()])
      observer.observe(root, { subtree: true, childList: true, attributes: true });
  });
}

/** Returns a function that lists the matching elements which have come into sight since now. */
export function newlyShown<E extends Element = HTMLElement>(near: Element, selector: string): () => E[] {
  const shown = () =>
    [...new Set([near.getRootNode() as ParentNode, document])]
      .flatMap((root) => [...root.querySelectorAll<E>(selector)])
      .filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const before = new Set(shown());
  return () => shown().filter((element) => !before.has(element));
}

/** Clicks in something that may still be fading in. False if it cannot be reached. */
export async function take(element: Element): Promise<boolean> {
  for (const animation of [...ancestry(element)].flatMap((each) => each.getAnimations()))
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  const point = aim(element);
  if (typeof point === 'string') return false;
  click(element, point);
  await nextTask();
  return true;
}
