import { controlsOf, type Control, type Page } from '../page.ts';
import { decide } from './decide.ts';
import { fieldsOf } from './field.ts';
import { chancesOf, encode, modelOf, type Model } from './passes.ts';
import type { FieldType } from './types.ts';
import weights from './weights.json' with { type: 'json' };

let model: Model | undefined;

/** What each field of a page asks for, in reading order. What the fields hold plays no part. */
export function recognise(page: Page): Map<Control, FieldType> {
  model ??= modelOf(weights);
  const fields = fieldsOf(page);
  const types = decide(fields, chancesOf(encode(fields), model));
  return new Map(
    controlsOf(page)
      .filter(({ hints, role }) => hints || role === 'combobox')
      .map((control) => [control, types.get(control) ?? (control.role === 'file' ? 'x-file' : 'none')]),
  );
}
