import { detect, type Finding } from '../detect/index.ts';
import { findGarbled } from './garbled.ts';
import { findLooseNames } from './nouns.ts';
import { findLooseAddresses } from './places.ts';
import { restoreCapitals } from './repair.ts';
import { findRests } from './rests.ts';

/**
 * `detect` for a line that came from OCR. One wrong character defeats a checksum or a word list, and a picture has no
 * markup to say what a value is, so what merely has the shape of personal data is taken too. Sorted, not overlapping.
 */
export function detectMisread(line: string, cue: string): Finding[] {
  const text = restoreCapitals(line);
  const guesses = [findGarbled, findLooseAddresses, findLooseNames].flatMap((find) => find(text, cue));
  const findings = [...(text === line ? [] : detect(text, cue)), ...guesses].reduce(merge, detect(line, cue));
  return findRests(text, findings).reduce(merge, findings);
}

/** Adds a guess, as one finding with all that it overlaps. Unless it is a name, it also joins its own kind across a space. */
function merge(findings: Finding[], guess: Finding): Finding[] {
  const gapTo = ({ kind }: Finding) => (kind === guess.kind && kind !== 'name' ? 2 : 0);
  const met = findings.filter(
    (found) => found.start < guess.end + gapTo(found) && guess.start < found.end + gapTo(found),
  );
  const [first = guess, last = guess] = [met[0], met.at(-1)];
  // What was taken for a name is a street or a town, if an address starts before it.
  const kind = first.kind === 'name' && guess.kind === 'address' && guess.start < first.start ? guess.kind : first.kind;
  const merged = { start: Math.min(first.start, guess.start), end: Math.max(last.end, guess.end), kind };
  return [...findings.filter((finding) => !met.includes(finding)), merged].sort((a, b) => a.start - b.start);
}
