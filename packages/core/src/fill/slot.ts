import type { FieldType } from '../fields/types.ts';
import type { Field } from '../policy/fields.ts';

/** A field, with all that decides how a value is written into it. */
export interface Slot {
  field: Field;
  /** The fields round it in the same section, itself included. */
  peers: readonly Field[];
  /** The `lang` of the page. */
  language: string;
  /** That of the profile, as it was saved. */
  country: string | undefined;
}

export const peerOf = ({ peers }: Slot, ...types: FieldType[]): Field | undefined =>
  peers.find(({ type }) => types.includes(type));

/** Where a page shows the format that it wants. A mask puts it in the field itself. */
export const formatHintOf = ({ control: { hints, name, value } }: Field): string =>
  [hints?.placeholder, value?.text, name.text, hints?.title, hints?.caption].filter(Boolean).join('\n');
