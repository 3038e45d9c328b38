import { isBoundary, type Folded } from './fold.ts';

export interface Span {
  start: number;
  end: number;
}

/** The most punctuation and space that may stand between two characters of one value. */
const MAX_GAP = 6;

/** Scripts whose names take case endings: "Иванову" gives away "Иванов". */
const INFLECTED = /^[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Arabic}\p{sc=Hebrew}]{4,}$/u;

/** Each place in the source that spells `key`. With `words`, only as that many whole words. */
export function* occurrences(text: Folded, key: string, words?: number): Generator<Span> {
  const { source, starts, ends } = text;
  for (let at = text.key.indexOf(key); at >= 0; at = text.key.indexOf(key, at + 1)) {
    const next = at + key.length;
    const gaps: string[] = [];
    for (let i = at + 1; i < next; i++)
      gaps.push(
        source
          .slice(ends[i - 1], starts[i])
          .replace(/%[\da-f]{2}/gi, ' ')
          .replace(/\p{Cf}/gu, ''),
      );
    if (gaps.some((gap) => gap.length > MAX_GAP)) continue;
    if (words !== undefined) {
      const bounded = (isBoundary(text, at) && isBoundary(text, next)) || INFLECTED.test(key);
      // "a lan" is not "Alan", but "A L A N" is, and so is "A da" where a drop cap was split off a long name.
      const breaks = gaps.filter((gap) => /\s/.test(gap)).length;
      if (!bounded || (breaks >= words && breaks < gaps.length && key.length < 6)) continue;
    }
    yield { start: starts[at] ?? 0, end: ends[next - 1] ?? 0 };
  }
}

/** Letters and digits that OCR takes for one another. */
const LOOKALIKES: Record<string, string> = { 0: 'o', 1: 'l', i: 'l', 5: 's', 8: 'b' };
const blur = (key: string) => key.replace(/[01i58]/g, (character) => LOOKALIKES[character] ?? character);

/** Each place that spells `key` with about one wrong letter in five (Sellers' algorithm). For text from OCR. */
export function* nearOccurrences({ key: line, starts, ends }: Folded, key: string): Generator<Span> {
  const [text, pattern] = [blur(line), blur(key)];
  const allowed = Math.floor((pattern.length - 1) / 5);
  const distances = Array.from({ length: pattern.length + 1 }, (_, i) => i);
  let best: { at: number; distance: number } | undefined;
  for (let at = 0; at <= text.length; at++) {
    let diagonal = 0;
    for (let i = 1; i <= pattern.length; i++) {
      const above = distances[i] ?? 0;
      distances[i] = Math.min(diagonal + Number(pattern[i - 1] !== text[at]), above + 1, (distances[i - 1] ?? 0) + 1);
      diagonal = above;
    }
    const distance = at < text.length ? (distances[pattern.length] ?? 0) : Infinity;
    if (distance <= allowed) {
      if (!best || distance <= best.distance) best = { at, distance };
    } else if (best) {
      yield { start: starts[Math.max(0, best.at + 1 - pattern.length)] ?? 0, end: ends[best.at] ?? 0 };
      best = undefined;
    }
  }
}
