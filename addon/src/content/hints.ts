import type { Hints } from '@standin/core/fields/hints';

/** The options that a person can choose. */
export const optionsOf = (list: HTMLSelectElement): HTMLOptionElement[] =>
  Array.from(list.options).filter((option) => !option.disabled && !option.hidden);

export function hintsOf(field: HTMLElement, password: boolean): Hints {
  const attribute = (name: string) => field.getAttribute(name) ?? '';
  const maxLength = parseInt(attribute('maxlength'));
  return {
    type: field instanceof HTMLInputElement ? field.type : field.localName,
    autocomplete: attribute('autocomplete').toLowerCase(),
    name: attribute('name'),
    id: attribute('id'),
    placeholder: attribute('placeholder'),
    pattern: attribute('pattern'),
    maxLength: maxLength > 0 && maxLength < 1e6 ? maxLength : undefined,
    optionValues: field instanceof HTMLSelectElement ? optionsOf(field).map(({ value }) => value) : undefined,
    password,
  };
}
