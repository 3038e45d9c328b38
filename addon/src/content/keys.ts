import type { Direction, Key } from '@standin/core/actions';
import { focusedElement } from './dom.ts';
import { fire, focus } from './focus.ts';
import { inThisTab } from './pointer.ts';
import { roleOf } from './roles.ts';
import { scroll } from './scrolling.ts';

/** Many pages still read `keyCode`. */
const KEY_CODES: Record<Key, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  Space: 32,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};

const SCROLLS: Partial<Record<Key, Direction>> = { PageDown: 'down', PageUp: 'up', Home: 'top', End: 'bottom' };
const STEPS: Partial<Record<Key, number>> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

function submitFrom({ form }: HTMLInputElement): void {
  const button = [...(form?.elements ?? [])].find((control) =>
    /^(submit|image)$/.test((control as HTMLButtonElement).type),
  );
  if (button instanceof HTMLElement) button.click();
  else form?.requestSubmit();
}

function focusNext(from: Element): void {
  const stops = [...(from.getRootNode() as ParentNode).querySelectorAll('*')].filter(
    (element) =>
      element === from ||
      (element instanceof HTMLElement &&
        element.tabIndex >= 0 &&
        !element.matches(':disabled') &&
        element.checkVisibility()),
  );
  const next = stops[stops.indexOf(from) + 1];
  if (next instanceof HTMLElement) focus(next);
}

function dismiss(): void {
  const popover = document.querySelector<HTMLElement>(':popover-open');
  const dialog = document.querySelector<HTMLDialogElement>('dialog:modal');
  if (popover) popover.hidePopover();
  else if (dialog?.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close();
}

/** What the browser would do for a real key press. It does nothing for one that a script sends. */
function actByDefault(key: Key, element: HTMLElement): void {
  const role = roleOf(element);
  const writes = role === 'input' || role === 'textarea';
  const [step, direction] = [STEPS[key], SCROLLS[key]];
  if (key === 'Tab') focusNext(element);
  else if (key === 'Escape') dismiss();
  else if (key === 'Enter' && role !== 'button' && element instanceof HTMLInputElement) submitFrom(element);
  else if (writes && key === 'Backspace') document.execCommand('delete');
  else if (writes && (key === 'Enter' || key === 'Space'))
    document.execCommand('insertText', false, key === 'Enter' ? '\n' : ' ');
  else if (key === 'Enter' || key === 'Space') element.closest<HTMLElement>('a, button, summary, input')?.click();
  else if (direction && !writes) scroll(direction, element);
  else if (step && element instanceof HTMLInputElement && /^(number|range)$/.test(element.type)) {
    element.stepUp(step);
    fire(element, 'input');
    fire(element, 'change');
  }
}

export function pressKey(key: Key, target: HTMLElement | undefined): void {
  if (target) focus(target);
  const element = target ?? focusedElement() ?? document.body;
  const keyCode = KEY_CODES[key];
  const init = {
    key: key === 'Space' ? ' ' : key,
    code: key,
    keyCode,
    which: keyCode,
    bubbles: true,
    cancelable: true,
    composed: true,
  };
  const send = (type: string) =>
    element.dispatchEvent(new KeyboardEvent(type, { ...init, charCode: type === 'keypress' ? keyCode : 0 }));
  const allowed = send('keydown') && (!(key === 'Enter' || key === 'Space') || send('keypress'));
  if (allowed && element instanceof HTMLElement && (!target || focusedElement() === target))
    inThisTab(element, () => actByDefault(key, element));
  send('keyup');
}
