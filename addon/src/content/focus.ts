import { focusedElement } from './dom.ts';

export const fire = (element: Element, type: string): boolean =>
  element.dispatchEvent(new Event(type, { bubbles: true, composed: type === 'input' }));

/** Runs `move`, and sends the pair of events that the browser leaves out while the tab is not focused. */
function withEvents(element: Element, [type, bubbling]: [string, string], move: () => void): void {
  let sent = false;
  const note = () => (sent = true);
  element.addEventListener(type, note);
  move();
  element.removeEventListener(type, note);
  if (sent) return;
  element.dispatchEvent(new FocusEvent(type, { composed: true }));
  element.dispatchEvent(new FocusEvent(bubbling, { composed: true, bubbles: true }));
}

export function blur(element: HTMLElement): void {
  if (focusedElement() === element) withEvents(element, ['blur', 'focusout'], () => element.blur());
}

export function focus(element: HTMLElement): void {
  const previous = focusedElement();
  if (previous === element) return;
  if (previous instanceof HTMLElement && previous !== document.body) blur(previous);
  // Without this, Chromium can send typing to the field that had the caret before.
  getSelection()?.removeAllRanges();
  withEvents(element, ['focus', 'focusin'], () => element.focus({ preventScroll: true }));
}
