import type { Hints } from '@standin/core/fields/hints';
import { labelsOf, lastResortName } from './names.ts';

const FIELDS = 'select, textarea, input:not([type=hidden], [type=submit], [type=button], [type=image])';
const ALIASES =
  /^(formcontrolname|ng-model|x-model|x-autocompletetype|label|data-(test.*|cy|qa|automation-id|field.*|name|type|label|placeholder))$/;

/** Further out, and further along, markup is about the page and not the field. */
const MAX_WRAPPERS = 5;
const MAX_GROUPS = 3;
const MAX_LENGTH = 300;

/** The options that a person can choose. */
export const optionsOf = (list: HTMLSelectElement): HTMLOptionElement[] =>
  Array.from(list.options).filter((option) => !option.disabled && !option.hidden);

const joined = (parts: (string | null | undefined)[]): string | undefined =>
  parts.filter(Boolean).join(' ').slice(0, MAX_LENGTH) || undefined;

const markupOf = (element: Element) => ['id', 'name', 'class'].map((name) => element.getAttribute(name));

/** It looks outwards and stops at the first field, so that a long form is not searched once for each of its fields. */
function hasFieldBeside(element: Element): boolean {
  for (const side of ['previousElementSibling', 'nextElementSibling'] as const)
    for (let other = element[side]; other; other = other[side])
      if (other.matches(FIELDS) || other.querySelector(FIELDS)) return true;
  return false;
}

/** The nearest ancestors, innermost first: `wrappers` hold this field alone, and `groups` lie outside those. */
function ancestorsOf(field: Element): { wrappers: Element[]; groups: Element[] } {
  const wrappers: Element[] = [];
  const groups: Element[] = [];
  for (let inner = field; inner.parentElement && groups.length < MAX_GROUPS; inner = inner.parentElement) {
    const outer = inner.parentElement;
    if (outer === document.body) break;
    const alone = !groups.length && wrappers.length < MAX_WRAPPERS && !hasFieldBeside(inner);
    (alone ? wrappers : groups).push(outer);
  }
  return { wrappers, groups };
}

function surroundingsOf(field: HTMLElement): Partial<Hints> {
  const { wrappers, groups } = ancestorsOf(field);
  const form = field.closest('form');
  const wrapper = wrappers.findLast(
    (element) => element.textContent.length < 4 * MAX_LENGTH + field.textContent.length,
  );
  return {
    label: joined(labelsOf(field).map(lastResortName)),
    caption: joined([wrapper && lastResortName(wrapper)]),
    aliases: joined(field.getAttributeNames().map((name) => (ALIASES.test(name) ? field.getAttribute(name) : ''))),
    classes: joined([field.getAttribute('class')]),
    wrappers: joined(wrappers.flatMap(markupOf)),
    groups: joined([...(form ? [form] : []), ...groups].flatMap(markupOf)),
  };
}

export function hintsOf(field: HTMLElement, password: boolean): Hints {
  const attribute = (name: string) => field.getAttribute(name) ?? '';
  const count = (name: string) => [parseInt(attribute(name))].find((value) => value > 0 && value < 1e6);
  const type = field instanceof HTMLInputElement ? field.type : field.localName;
  return {
    type,
    autocomplete: attribute('autocomplete').toLowerCase(),
    name: attribute('name'),
    id: attribute('id'),
    placeholder: attribute('placeholder'),
    pattern: attribute('pattern'),
    maxLength: count('maxlength'),
    optionValues: field instanceof HTMLSelectElement ? optionsOf(field).map(({ value }) => value) : undefined,
    password,
    inputMode: field.inputMode || undefined,
    title: joined([field.title]),
    size: count('size'),
    suggests: field.matches('[role=combobox], [aria-autocomplete=list], [aria-autocomplete=both]') || undefined,
    prompt: joined([field.querySelector<HTMLOptionElement>('option:first-child:is([disabled], [hidden])')?.label]),
    ...(type !== 'checkbox' && type !== 'radio' && surroundingsOf(field)),
  };
}
