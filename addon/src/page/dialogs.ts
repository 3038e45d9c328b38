// An open dialog would hang every call to the tab.
import { ANSWER_EVENT, DIALOG_EVENT } from './event.ts';

type Answer = boolean | string;

/** The content script's answer, or undefined while no task is running and the dialog is the user's to see. */
function offer(kind: string, message: unknown): Answer | undefined {
  let answer: Answer | undefined;
  const listener = (event: Event) => (answer = (event as CustomEvent<Answer>).detail);
  window.addEventListener(ANSWER_EVENT, listener);
  window.dispatchEvent(new CustomEvent(DIALOG_EVENT, { detail: `${kind}:${String(message ?? '')}` }));
  window.removeEventListener(ANSWER_EVENT, listener);
  return answer;
}

const { alert, confirm, prompt, open } = window;
window.alert = (message) => void (offer('alert', message) ?? alert(message));
window.confirm = (message) => Boolean(offer('confirm', message) ?? confirm(message));
window.prompt = (message, suggestion) => {
  const answer = offer('prompt', message);
  return answer === undefined ? prompt(message, suggestion) : typeof answer === 'string' ? answer : null;
};
// A task keeps to its tab. A window with a size, such as a sign-in, talks to its opener and cannot take its place.
window.open = (url, target, features) => {
  const isTab = url && !/width|height|popup/.test(features ?? '');
  const isHere = /^_(self|top|parent)$/.test(target ?? '');
  return !isHere && offer('popup', isTab ? 'tab' : '') ? open(url, '_top') : open(url, target, features);
};
