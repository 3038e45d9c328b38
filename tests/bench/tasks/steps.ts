// The words that reference solutions are written in. A target is a control's name, or a pattern for it.
export { click, press, select, type } from '../../support/model-server.ts';

/** The control of which the view says this, for one that its name does not tell apart. */
export const shownAs = (line) => ({ line });
export const button = (name) => shownAs(new RegExp(`^<button> "${name}`));

export const check = (target, checked = true) => ({ action: 'check', target, checked });
export const slide = (target, value) => ({ action: 'slide', target, value });
export const drag = (target, onto) => ({ action: 'drag', target, onto });
export const hover = (target) => ({ action: 'hover', target });
export const scroll = (direction, target = undefined) => ({ action: 'scroll', direction, target });
export const upload = (target, file) => ({ action: 'upload', target, file });
export const waitFor = (text, more = {}) => ({ action: 'wait_for', text, ...more });
export const find = (text) => ({ action: 'find', text });
export const navigate = (path) => ({ action: 'navigate', path });
export const note = (text) => ({ action: 'note', text });
export const askUser = (question) => ({ action: 'ask_user', question });
export const handOff = (reason) => ({ action: 'hand_off', reason });
export const answer = (text) => ({ action: 'answer', text });
export const giveUp = (summary) => ({ action: 'finish', success: false, summary });
export const back = { action: 'back' };
export const look = { action: 'look' };

/** `byHand` holds the actions that do the same for an agent without Fill. */
export const fill = (byHand = undefined, options = {}) => ({ action: 'fill', ...options, byHand });

/** What a pattern matches in a view, or what its group does. */
export function read(view, pattern) {
  const found = pattern.exec(view)?.at(-1);
  if (found === undefined) throw new Error(`The view holds nothing like ${pattern}.`);
  return found;
}

/** A step that answers in the view's own words. As a note on one part of a long page, they match again in the next. */
export const quote =
  (pattern) =>
  ({ view }) => [answer(read(view, pattern))];
