import type { Command, Outcome } from '@standin/core/protocol/content';
import { contentOf } from './controls.ts';
import { focusedElement } from './dom.ts';
import { fire, focus } from './focus.ts';
import { seal } from './seals.ts';

/** These have a picker in place of a caret. */
const PICKED = /^(date|datetime-local|month|week|time|color|range)$/;

export const essence = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

function placeCaret(field: HTMLElement, selectAll: boolean): void {
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    field.select();
    if (!selectAll) field.setSelectionRange(field.value.length, field.value.length);
  } else {
    getSelection()?.selectAllChildren(field);
    if (!selectAll) getSelection()?.collapseToEnd();
  }
}

const BACKSPACE = 8;

function sendKey(field: HTMLElement, type: string, key = 'Unidentified'): boolean {
  const character = key.length > 2 ? '' : type === 'keypress' ? key : key.toUpperCase();
  const code = key === 'Backspace' ? BACKSPACE : character.charCodeAt(0) || 0;
  const codes = { keyCode: code, which: code, charCode: type === 'keypress' ? code : 0 };
  return field.dispatchEvent(
    new KeyboardEvent(type, { bubbles: true, composed: true, cancelable: true, key, ...codes }),
  );
}

/**
 * Writes text at once, as a paste would, in the field that has the focus. False if the page has moved the focus,
 * since the text would follow it.
 */
export function insert(field: HTMLElement, text: string, replace = true): boolean {
  if (field instanceof HTMLInputElement && (PICKED.test(field.type) || field.readOnly)) {
    const before = field.value;
    field.value = text;
    if (text && !field.value) field.value = before;
    fire(field, 'input');
    return true;
  }
  // A mask keeps the text itself, and may clear it only for the key that a person would press.
  const key = text ? undefined : 'Backspace';
  placeCaret(field, replace);
  const allowed = sendKey(field, 'keydown', key);
  if (focusedElement() !== field) return false;
  if (text || allowed) document.execCommand(text ? 'insertText' : 'delete', false, text);
  sendKey(field, 'keyup', key);
  return true;
}

/** Replaces the field's text one key at a time. */
export function insertByKeys(field: HTMLElement, text: string): boolean {
  if (!insert(field, '')) return false;
  for (const character of text) {
    const allowed = sendKey(field, 'keydown', character) && sendKey(field, 'keypress', character);
    if (focusedElement() !== field) return false;
    if (allowed) document.execCommand('insertText', false, character);
    sendKey(field, 'keyup', character);
  }
  return true;
}

export function type(field: HTMLElement, command: Extract<Command, { action: 'type' }>): Outcome {
  const before = contentOf(field);
  if (command.holds !== undefined && before !== command.holds) return 'edited';
  if (field.matches('[readonly]')) return 'disabled';
  focus(field);
  if (focusedElement() !== field) return 'rejected';

  // Email and number fields have no caret positions, so their text is entered again whole.
  const whole = command.clearFirst || (field instanceof HTMLInputElement && field.selectionStart === null);
  const text = whole && !command.clearFirst ? before + command.text : command.text;
  if (command.seal !== undefined) seal(field, command.seal);
  if (!insert(field, text, whole)) return 'rejected';
  fire(field, 'change');

  const after = contentOf(field);
  if (command.seal === undefined && command.clearFirst && essence(after) === essence(text)) seal(field, undefined);
  return (text ? essence(after).includes(essence(text)) && after !== '' : after === '') ? 'done' : 'rejected';
}

/** With no option, nothing is chosen. */
export function setOption(list: HTMLSelectElement, option: HTMLOptionElement | undefined): void {
  focus(list);
  if (option) option.selected = true;
  else list.selectedIndex = -1;
  fire(list, 'input');
  fire(list, 'change');
}

export function select(list: HTMLSelectElement, label: string): Outcome {
  const option = [...list.options].find((each) => each.label === label && !each.disabled);
  if (!option) return 'stale';
  seal(list, undefined);
  setOption(list, option);
  return option.selected ? 'done' : 'rejected';
}
