// Runs in the page's own world, where an open dialog would hang every call to the tab.
import { ANSWER_EVENT, DIALOG_EVENT } from './event.ts';

/** The content script's answer, or undefined while no action is running and the dialog is the user's to see. */
function offer(kind: string, message: unknown): boolean | undefined {
  let answer: boolean | undefined;
  const listener = (event: Event) => (answer = (event as CustomEvent).detail === true);
  window.addEventListener(ANSWER_EVENT, listener);
  window.dispatchEvent(new CustomEvent(DIALOG_EVENT, { detail: `${kind}:${String(message ?? '')}` }));
  window.removeEventListener(ANSWER_EVENT, listener);
  return answer;
}

const { alert, confirm, prompt } = window;
window.alert = (message) => void (offer('alert', message) ?? alert(message));
window.confirm = (message) => offer('confirm', message) ?? confirm(message);
window.prompt = (message, suggestion) => (offer('prompt', message) === undefined ? prompt(message, suggestion) : null);
