import { detect, type Finding } from '../detect/index.ts';
import { findGarbled } from './garbled.ts';
import { findProperNouns } from './nouns.ts';

/** In most sans-serif fonts it is the same bar as a small L, with which no word starts before these letters. */
const CAPITAL_I = /(?<![\w@.])[l|](?=[bcdfgklmnrstvz][a-z]+\b(?![.@_\d]\w))/g;

/**
 * `detect` for a line that came from OCR. One wrong character defeats a checksum or a word list, and a picture has no
 * markup to say what a value is, so what merely has the shape of personal data is taken too. Sorted, not overlapping.
 */
export function detectMisread(line: string, cue: string): Finding[] {
  const text = line.replace(CAPITAL_I, 'I');
  let findings = detect(text, cue);
  for (const guess of [...findGarbled(text, cue), ...findProperNouns(text, cue)]) {
    const met = findings.filter(({ start, end }) => start < guess.end && guess.start < end);
    const [first = guess, last = guess] = [met[0], met.at(-1)];
    const merged = { start: Math.min(first.start, guess.start), end: Math.max(last.end, guess.end), kind: first.kind };
    findings = [...findings.filter((finding) => !met.includes(finding)), merged].sort((a, b) => a.start - b.start);
  }
  return findings;
}
