import type { Box, WordBox } from '../geometry.ts';

/** What the pixel reader found in the parts of a frame that the DOM cannot describe. */
export interface Reading {
  /** Lines in reading order; boxes in the frame's pixels. `cue` is the text of the nearest label left of or above the line. */
  lines: { text: string; cue: string; words: WordBox[] }[];
  /**
   * To be covered: text-like ink that was not read with confidence (tiny, rotated, low-contrast, handwritten, other
   * scripts), QR codes, barcodes; a whole region if OCR failed or was late.
   */
  unread: Box[];
}
