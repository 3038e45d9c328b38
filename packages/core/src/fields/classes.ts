import { FieldType } from './types.ts';

/** What the model tells apart. Rules settle the other types, and any password is `current-password` here. */
export const CLASSES = [
  ...FieldType.exclude(['new-password', 'x-file', 'x-search']).options,
  // These end as `none`. They are easier to learn apart, and they tell their neighbours that an address is near.
  ...(['floor', 'building', 'landmark', 'lookup', 'vat', 'phonetic'] as const),
];
export type Class = (typeof CLASSES)[number];
