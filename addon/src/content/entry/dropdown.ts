// Drop-downs that a page draws itself, and fields that suggest as you type. What counts is the option, not the text.
import { pickOption, pickSuggestion } from '@standin/core/fill/options';
import type { Enter, Point } from '@standin/core/protocol/content';
import { contentOf, isNativeField } from '../controls.ts';
import { ancestry, focusedElement } from '../dom.ts';
import { blur, fire, focus } from '../focus.ts';
import { declaredName } from '../names.ts';
import { click, pressBeside } from '../pointer.ts';
import { isEditor } from '../roles.ts';
import { insert } from '../typing.ts';
import { appearing, newlyShown, nextTask, take } from './popups.ts';

/** Long enough for a pause in typing and a request. */
const OPTIONS_MS = 1200;
const MAX_SEARCHES = 3;

export const isDropdown = (field: Element): boolean =>
  isNativeField(field)
    ? field.matches('input:is([role=combobox], [aria-autocomplete=list], [aria-autocomplete=both])')
    : !isEditor(field);

const isWritable = (element: Element | null): element is HTMLInputElement =>
  element instanceof HTMLInputElement && !element.readOnly;

/** What the widget shows as chosen, which may be beside its input and not in it. */
export function choiceShownBy(field: HTMLElement): string {
  if (!isNativeField(field)) return contentOf(field) || declaredName(field);
  const beside = [...ancestry(field)].slice(1, 3).filter((each) => !each.querySelector('label, [role=listbox]'));
  return field.value || ((beside.at(-1) as HTMLElement | undefined)?.innerText.trim() ?? '');
}

/** `chosen` if an option was taken, `typed` if the field took the text instead. */
export async function chooseIn(
  field: HTMLElement,
  point: Point,
  { texts, places }: Pick<Enter, 'texts' | 'places'>,
): Promise<'chosen' | 'typed' | undefined> {
  const [typed = ''] = texts;
  const options = newlyShown(field, '[role=option]:not([aria-disabled=true])');
  const searchBoxes = newlyShown(field, 'input');
  const listed = () => (options().length ? true : undefined);
  function match(): HTMLElement | undefined {
    const all = options();
    const labels = all.map(({ innerText }) => innerText);
    return all[(places ? pickSuggestion(labels, typed, places) : pickOption(labels, texts)) ?? -1];
  }

  click(field, point);
  await appearing(field, isWritable(field) ? 0 : OPTIONS_MS, listed);
  let option = match();
  // A list that opens with a search box of its own gives it the focus.
  const search = isWritable(field) ? field : (searchBoxes().find((box) => box === focusedElement()) ?? null);
  for (const text of texts.slice(0, MAX_SEARCHES)) {
    if (option || !isWritable(search)) break;
    focus(search);
    insert(search, text);
    await appearing<unknown>(field, text === typed ? OPTIONS_MS : OPTIONS_MS / 4, places ? listed : match);
    option = match();
  }
  if (option && (await take(option))) return (blur(field), 'chosen');

  if (isWritable(field) && field.value !== typed) insert(field, typed);
  if (isWritable(field)) fire(field, 'change');
  blur(field);
  pressBeside(field);
  await nextTask();
  return isWritable(field) && field.value === typed ? 'typed' : undefined;
}
