import type { Command, Outcome } from '@standin/core/protocol/content';
import { contentOf } from './controls.ts';
import { focusedElement } from './dom.ts';
import { fire, focus } from './focus.ts';
import { seal } from './seals.ts';

/** These have a picker in place of a caret. */
const PICKED = /^(date|datetime-local|month|week|time|color|range)$/;

const essence = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

function placeCaret(field: HTMLElement, selectAll: boolean): void {
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    field.select();
    if (!selectAll) field.setSelectionRange(field.value.length, field.value.length);
  } else {
    getSelection()?.selectAllChildren(field);
    if (!selectAll) getSelection()?.collapseToEnd();
  }
}

export function type(field: HTMLElement, command: Extract<Command, { action: 'type' }>): Outcome {
  const before = contentOf(field);
  if (command.holds !== undefined && before !== command.holds) return 'edited';
  if (field.matches('[readonly]')) return 'disabled';
  focus(field);
  // A focus handler can move the caret elsewhere, and the text would follow it.
  if (focusedElement() !== field) return 'rejected';

  // Email and number fields have no caret positions, so their text is entered again whole.
  const whole = command.clearFirst || (field instanceof HTMLInputElement && field.selectionStart === null);
  const text = whole && !command.clearFirst ? before + command.text : command.text;
  if (command.seal !== undefined) seal(field, command.seal);

  const key = { bubbles: true, composed: true, key: 'Unidentified' };
  if (field instanceof HTMLInputElement && PICKED.test(field.type)) {
    field.value = text;
    if (text && !field.value) field.value = before;
    fire(field, 'input');
  } else {
    field.dispatchEvent(new KeyboardEvent('keydown', key));
    if (focusedElement() !== field) return 'rejected';
    placeCaret(field, whole);
    document.execCommand(text ? 'insertText' : 'delete', false, text);
    field.dispatchEvent(new KeyboardEvent('keyup', key));
  }
  fire(field, 'change');

  const after = contentOf(field);
  if (command.seal === undefined && command.clearFirst && essence(after) === essence(text)) seal(field, undefined);
  return (text ? essence(after).includes(essence(text)) && after !== '' : after === '') ? 'done' : 'rejected';
}

export function select(list: HTMLSelectElement, command: Extract<Command, { action: 'select' }>): Outcome {
  const option = [...list.options].find(({ label, disabled }) => label === command.option && !disabled);
  if (!option) return 'stale';
  focus(list);
  seal(list, command.seal);
  option.selected = true;
  fire(list, 'input');
  fire(list, 'change');
  return option.selected ? 'done' : 'rejected';
}
