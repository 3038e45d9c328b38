import { detect, type Finding } from '../detect/index.ts';
import { detectMisread } from '../pixels/misread.ts';
import { keyOf } from './fold.ts';
import { isOrdinary } from './ordinary.ts';
import type { Passage } from './passage.ts';
import type { Span } from './search.ts';

const WORD = /[\p{L}\p{N}\p{M}]+(?:['’-](?!s\b)[\p{L}\p{M}]+|\p{Cf}+[\p{L}\p{M}]+)*/gu;
const LONG_LIST = 40;
const INVISIBLE = /\p{Cf}/u;

const wordsOf = (text: string, { start, end }: Span): Span[] =>
  Array.from(text.slice(start, end).replaceAll('%20', '   ').matchAll(WORD), ({ 0: word, index }) => ({
    start: start + index,
    end: start + index + word.length,
  }));

/** Soft hyphens and zero-width spaces change nothing for a reader, so they must not for the detector. */
function detectVisible(text: string, find: (text: string) => Finding[]): Finding[] {
  if (!INVISIBLE.test(text)) return find(text);
  const kept = Array.from({ length: text.length }, (_, i) => i).filter((i) => !INVISIBLE.test(text.charAt(i)));
  return find(kept.map((i) => text[i]).join('')).map(({ start, end, kind }) => ({
    start: kept[start] ?? 0,
    end: (kept[end - 1] ?? 0) + 1,
    kind,
  }));
}

/** Finds personal data that the vault does not hold. It remembers each text, so a step pays only for what changed. */
export class Strangers {
  readonly #never: ReadonlySet<string>;
  readonly #findings = new Map<string, Finding[]>();
  readonly #names = new Set<string>();

  constructor(never: readonly string[]) {
    this.#never = new Set(never.flatMap((phrase) => [phrase, ...phrase.split(/\s+/)]).map(keyOf));
  }

  /** A name is given word by word, so that "Alice" in a task still matches "Alice Wong" on a page. */
  find({ text, cue = '', misread, nameless }: Passage): Finding[] {
    const key = `${misread}\0${nameless}\0${cue}\0${text}`;
    let findings = this.#findings.get(key);
    if (findings) return findings;

    const wordIn = ({ start, end }: Span) => keyOf(text.slice(start, end));
    findings = detectVisible(text, (visible) => (misread ? detectMisread : detect)(visible, cue))
      .filter(({ kind }) => !nameless || kind !== 'name')
      .flatMap((finding) =>
        finding.kind === 'name' ? wordsOf(text, finding).map((span) => ({ ...span, kind: finding.kind })) : [finding],
      )
      .filter((finding) => !this.#never.has(wordIn(finding)));
    for (const word of findings.filter(({ kind }) => kind === 'name').map(wordIn)) {
      if (word.length > 2 && !isOrdinary(word)) this.#names.add(word);
    }
    this.#findings.set(key, findings);
    return findings;
  }

  /** Whether a list is long, and of countries or the like. An entry that looks like a name is then just another of them. */
  isListOfThings(entries: readonly string[]): boolean {
    if (entries.length < LONG_LIST) return false;
    const sample = entries.filter((_, i) => i % Math.floor(entries.length / LONG_LIST) === 0);
    return sample.filter((entry) => detect(entry).length).length < sample.length / 10;
  }

  /** A word that was once found to be a name is one wherever it stands, unless it is an everyday word too. */
  findKnownNames({ text, nameless }: Passage): Finding[] {
    if (!this.#names.size || nameless) return [];
    return wordsOf(text, { start: 0, end: text.length })
      .filter(({ start, end }) => this.#names.has(keyOf(text.slice(start, end))))
      .map((span) => ({ ...span, kind: 'name' }));
  }
}
