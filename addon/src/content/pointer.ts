import type { Point } from '@standin/core/protocol/content';
import { ancestry, boxOf, elementAt } from './dom.ts';
import { focus } from './focus.ts';
import { hoverRules } from './hoverable.ts';

const HOVERED = 'data-standin-hover';

let hovered: Element[] = [];
let sheets: HTMLStyleElement[] = [];

export function send(element: Element, type: string, { x, y }: Point, more: MouseEventInit = {}): boolean {
  const bubbles = !/enter|leave/.test(type);
  const init = {
    bubbles,
    cancelable: bubbles,
    composed: true,
    view: window,
    clientX: x,
    clientY: y,
    buttons: Number(type.endsWith('down')),
    detail: Number(/down|up|click/.test(type)),
    ...more,
  };
  const pointer = { ...init, pointerId: 1, pointerType: 'mouse', isPrimary: true };
  return element.dispatchEvent(
    type.startsWith('pointer') ? new PointerEvent(type, pointer) : new MouseEvent(type, init),
  );
}

export function moveOnto(element: Element, point: Point): void {
  const path = [...ancestry(element)];
  if (hovered[0] && hovered[0] !== element)
    for (const type of ['pointerout', 'mouseout']) send(hovered[0], type, point);
  for (const left of hovered.filter((old) => !path.includes(old))) {
    left.removeAttribute(HOVERED);
    for (const type of ['pointerleave', 'mouseleave']) send(left, type, point);
  }
  for (const type of ['pointerover', 'mouseover']) send(element, type, point);
  for (const entered of path.filter((next) => !hovered.includes(next)).reverse()) {
    for (const type of ['pointerenter', 'mouseenter']) send(entered, type, point);
  }
  for (const type of ['pointermove', 'mousemove']) send(element, type, point);
  hovered = path;
}

/** Events from a script do not set `:hover`, so the page's rules for it are copied to match an attribute. */
export function hover(element: Element, point: Point): void {
  moveOnto(element, point);
  for (const sheet of sheets) sheet.remove();
  sheets = [...new Set(hovered.map((part) => part.getRootNode() as Document | ShadowRoot))].map((root) => {
    const sheet = document.createElement('style');
    sheet.textContent = [...root.styleSheets]
      .flatMap(hoverRules)
      .map(({ cssText }) => cssText)
      .join('\n')
      .replace(/(?<!\\):hover/g, `[${HOVERED}]`);
    (root instanceof ShadowRoot ? root : document.documentElement).append(sheet);
    return sheet;
  });
  for (const part of hovered) part.setAttribute(HOVERED, '');
}

export function endHover(): void {
  for (const sheet of sheets.splice(0)) sheet.remove();
  for (const part of hovered.splice(0)) part.removeAttribute(HOVERED);
}

/** Closes what a field has opened, as a press beside it would. Escape could close the dialog that holds the form too. */
export function pressBeside(field: Element): void {
  const beside = field.closest('form, dialog, [role=dialog]') ?? document.body;
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup']) send(beside, type, boxOf(beside));
}

/** A task keeps to its tab, so a link or a form that would open another is followed here. */
export function inThisTab(element: Element, activate: () => void): void {
  const opener = element.closest('a[href]') ?? (element as HTMLButtonElement).form;
  const target = opener?.getAttribute('target');
  if (!opener || (target ?? document.querySelector('base')?.target) !== '_blank') return activate();
  opener.setAttribute('target', '_top');
  activate();
  if (typeof target === 'string') opener.setAttribute('target', target);
  else opener.removeAttribute('target');
}

/** `detail` is 2 for the second click of a double one. */
export function click(element: Element, point: Point, detail = 1): void {
  // Handlers often sit on a child, but another control inside the target must not get the click.
  const hit = elementAt(point.x, point.y);
  const target =
    hit &&
    element.contains(hit) &&
    !element.contains(hit.closest('a[href], button, input, [role=button]')?.parentNode ?? null)
      ? hit
      : element;
  moveOnto(target, point);
  send(target, 'pointerdown', point);
  if (send(target, 'mousedown', point, { detail }) && element instanceof HTMLElement) focus(element);
  send(target, 'pointerup', point);
  send(target, 'mouseup', point, { detail });
  inThisTab(element, () => send(target.isConnected ? target : element, 'click', point, { detail }));
  if (detail === 2) send(target, 'dblclick', point, { detail });
}
