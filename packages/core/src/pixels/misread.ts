import { detect, type Finding } from '../detect/index.ts';

/** `detect` for a line that came from OCR. Sorted, not overlapping. */
export function detectMisread(text: string, cue: string): Finding[] {
  return detect(text, cue);
}
