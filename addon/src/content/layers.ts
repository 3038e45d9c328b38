// Dialogs and banners, and what they keep out of reach.
import { intersect, type Box } from '@standin/core/geometry';
import { ancestry, boxOf, elementAt, viewportBox } from './dom.ts';

const DIALOG_NAME = /modal|dialog|pop-?up|overlay|lightbox|cookie|consent|gdpr/i;

/** Whether it says that it is a dialog, or is fixed to the screen and named like one. */
export function isDialog(element: Element, kind: string, position: string | undefined): boolean {
  if (kind === 'dialog' || kind === 'alertdialog') return true;
  return position === 'fixed' && DIALOG_NAME.test(`${element.id} ${element.getAttribute('class')}`);
}

const isInCorner = (element: Element) => {
  const { width, height } = boxOf(element);
  return width < 0.9 * innerWidth || height < 0.9 * innerHeight;
};

/** Returns a test for the controls that a modal dialog or its backdrop lies over. Undefined if there is none. */
export function behindModal(): ((control: Element, box: Box) => boolean) | undefined {
  const modal = [...document.querySelectorAll('dialog:modal')].at(-1);
  if (modal) return (control) => ![...ancestry(control)].includes(modal);
  const backdrop = [...ancestry(elementAt(2, 2))].find(
    (element) => getComputedStyle(element).position === 'fixed' && !isInCorner(element),
  );
  if (!backdrop) return undefined;
  return (control, box) => {
    if ([...ancestry(control)].includes(backdrop)) return false;
    // A list or a calendar that opens from the dialog is often no part of it, yet lies on top.
    const shown = intersect(box, viewportBox());
    const hit = shown && elementAt(shown.x + shown.width / 2, shown.y + shown.height / 2);
    return ![...ancestry(hit ?? null)].includes(control);
  };
}
