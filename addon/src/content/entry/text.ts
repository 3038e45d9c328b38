// Text fields, with or without a mask.
import { contentOf } from '../controls.ts';
import { blur, fire, focus } from '../focus.ts';
import { essence, insert, insertByKeys } from '../typing.ts';
import { nextTask } from './popups.ts';

/** Each try shows the page the value again, and flickers. */
const MAX_SPELLINGS = 4;

/** The spellings that are not too long, those first that the field's own rules accept as they stand. */
function byFit(field: HTMLElement, texts: readonly string[]): string[] {
  const limit = Number(field.getAttribute('maxlength') || Infinity);
  const short = texts.filter((text) => text.length <= (limit > 0 ? limit : Infinity));
  if (!(field instanceof HTMLInputElement)) return short;
  const probe = Object.assign(document.createElement('input'), { type: field.type });
  if (field.pattern) probe.pattern = field.pattern;
  const isAccepted = (text: string) =>
    Object.assign(probe, { value: text }).value === text && !probe.validity.patternMismatch;
  const accepted = short.filter(isAccepted);
  return [...accepted, ...short.filter((text) => !accepted.includes(text))];
}

/** A mask may add its own punctuation, but must not regroup the digits of a date. */
export function holdsOneOf(field: HTMLElement, texts: readonly string[], isDate = false): boolean {
  const held = contentOf(field);
  const groups = (text: string) => (isDate ? text.match(/\d+/g)?.map(Number).join() : essence(text));
  const isRefused = field instanceof HTMLInputElement && field.validity.patternMismatch;
  return held !== '' && !isRefused && texts.some((text) => groups(text) === groups(held));
}

/** Tries each spelling at once and then key by key, which is all that some masks take. */
export async function enterText(field: HTMLElement, texts: readonly string[], isDate: boolean): Promise<boolean> {
  focus(field);
  // Many masks start only when they get the focus.
  await nextTask();
  for (const text of byFit(field, texts).slice(0, MAX_SPELLINGS)) {
    for (const write of [insert, insertByKeys]) {
      if (!write(field, text)) return false;
      await nextTask();
      if (!holdsOneOf(field, texts, isDate)) continue;
      fire(field, 'change');
      blur(field);
      return true;
    }
  }
  return false;
}
