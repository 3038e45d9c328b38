import { controlsOf, type Control, type Page } from '../page.ts';
import { FieldType } from './types.ts';

const declared = ({ hints }: Control): FieldType =>
  FieldType.safeParse(hints?.autocomplete.split(/\s+/).at(-1)).data ?? 'none';

/** What each field of a page asks for, in reading order. */
export const recognise = (page: Page): Map<Control, FieldType> =>
  new Map(
    controlsOf(page)
      .filter(({ hints, role }) => hints || role === 'combobox')
      .map((control) => [control, declared(control)]),
  );
