import type { Raw } from '../text.ts';

/** What is known of the place where a text stands. */
export interface Setting {
  /** A field's content. */
  field?: boolean;
  /** One entry of a list to choose from, where a single masked entry would give a common value away. */
  choice?: boolean;
  /** Part of a list that is known not to be of people. */
  nameless?: boolean;
  /** The label or column header. */
  cue?: string;
}

export interface Passage extends Setting {
  text: Raw;
  /** The origin of the page that the text is from, or `FROM_TASK`. */
  home: string;
  /** From OCR, so letters may be wrong. */
  misread?: boolean;
}
