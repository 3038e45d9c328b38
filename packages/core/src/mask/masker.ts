import { detect, type Finding } from '../detect/index.ts';
import { detectMisread } from '../pixels/misread.ts';
import type { Profile, WordLists } from '../profile.ts';
import type { Legend } from '../protocol/task.ts';
import { braced, TOKEN, tokensIn, type Masked, type Raw } from '../text.ts';
import { Aliases, FROM_TASK, type Alias, type AliasKind } from './aliases.ts';
import { escapeUntrusted } from './escape.ts';
import { fold, keyOf } from './fold.ts';
import { isOrdinary } from './ordinary.ts';
import { nearOccurrences, occurrences, type Span } from './search.ts';
import { vaultHits, type Setting } from './vault-hits.ts';
import { needlesOf, vaultValues, type Needle, type VaultValue } from './vault-values.ts';

export interface Passage extends Setting {
  text: Raw;
  /** The origin of the page that the text is from, or `FROM_TASK`. */
  home: string;
  /** From OCR, so letters may be wrong. */
  misread?: boolean;
}

export interface Mark extends Span {
  token: string;
  kind: string;
}

/** A stretch to mask, before it has a token. */
type Claim = Span & ({ of: VaultValue } | { kind: AliasKind });

const WORD = /[\p{L}\p{N}\p{M}]+(?:['’-](?!s\b)[\p{L}\p{M}]+)*/gu;

/** Replaces personal data with tokens. One masker serves one task, so that its aliases are stable. */
export class Masker {
  readonly values: readonly VaultValue[];
  readonly #needles: readonly Needle[];
  readonly #always: readonly string[];
  readonly #never: ReadonlySet<string>;
  readonly #aliases = new Aliases();
  readonly #findings = new Map<string, Finding[]>();
  /** Words found to be names, which are masked from then on even where nothing else marks them. */
  readonly #names = new Set<string>();

  constructor(profiles: readonly Profile[] = [], active = profiles[0], words: WordLists = { always: [], never: [] }) {
    this.values = vaultValues(profiles, active);
    this.#needles = needlesOf(this.values);
    this.#always = words.always.filter(keyOf);
    this.#never = new Set(words.never.flatMap((phrase) => [phrase, ...phrase.split(/\s+/)]).map(keyOf));
  }

  /** What a token stands for. The value must never reach a prompt or a log. */
  resolve = (token: string): VaultValue | Alias | undefined =>
    this.values.find((value) => value.token === token) ?? this.#aliases.get(token);

  /** The meanings of the tokens in a text, for the user's own screen. */
  legend(text: string): Legend {
    return Object.fromEntries(
      tokensIn(text).flatMap((token) => {
        const meaning = this.resolve(token);
        if (!meaning) return [];
        const vault = 'profile' in meaning;
        return [[token, { value: meaning.value, kind: vault ? meaning.key : meaning.kind, vault }]];
      }),
    );
  }

  mask(text: Raw, home: string, setting: Setting = {}): Masked {
    return applyMarks(text, this.mark([{ text, home, ...setting }])[0] ?? []);
  }

  /** Masks what the user wrote. A token in it is meant as one. */
  maskTask(text: Raw): Masked {
    const parts = text.split(TOKEN).map((part, i) => (i % 2 ? braced(part) : this.mask(part as Raw, FROM_TASK)));
    return parts.join('') as Masked;
  }

  /**
   * The stretches to mask in each passage, sorted and not overlapping. Passages are taken to be in reading order, so
   * a value is found even if it is split over several.
   */
  mark(passages: readonly Passage[]): Mark[][] {
    const own = this.#ownClaims(passages);
    const found = passages.map((passage) => this.#detectedClaims(passage));
    return passages.map((passage, i) => {
      const others = [...(found[i] ?? []), ...this.#knownNames(passage)];
      return settle(passage.text, own[i] ?? [], others).map((claim) => {
        const { start, end } = claim;
        if ('of' in claim) return { start, end, token: claim.of.token, kind: claim.of.key };
        const { token, kind } = this.#aliases.for(claim.kind, passage.text.slice(start, end), passage.home);
        return { start, end, token, kind };
      });
    });
  }

  /** Vault values and always-masked words, searched for in the whole text and then dealt out to the passages. */
  #ownClaims(passages: readonly Passage[]): Claim[][] {
    const claims = passages.map((): Claim[] => []);
    if (!this.#needles.length && !this.#always.length) return claims;

    const source = passages.map(({ text }) => text).join('\n');
    const owners = new Uint32Array(source.length + 1);
    const offsets: number[] = [];
    passages.reduce((offset, { text }, i) => {
      offsets.push(offset);
      owners.fill(i, offset, offset + text.length + 1);
      return offset + text.length + 1;
    }, 0);

    // "100%ada" reads one way with percent-encoding undone and another way without.
    for (const text of /%[\da-f]{2}/i.test(source) ? [fold(source), fold(source, false)] : [fold(source)]) {
      const found: Claim[] = [
        ...vaultHits(text, this.#needles, (offset) => passages[owners[offset] ?? 0] ?? {}).map(
          ({ start, end, needle }) => ({ start, end, of: needle.of }),
        ),
        ...this.#always.flatMap((phrase) =>
          Array.from(occurrences(text, keyOf(phrase), phrase.split(/\s+/).length), (span) => ({
            ...span,
            kind: 'word' as const,
          })),
        ),
      ];
      for (const claim of found) {
        for (let i = owners[claim.start] ?? 0; i <= (owners[claim.end - 1] ?? 0); i++) {
          const offset = offsets[i] ?? 0;
          const [start, end] = [
            Math.max(0, claim.start - offset),
            Math.min(passages[i]?.text.length ?? 0, claim.end - offset),
          ];
          if (start < end) claims[i]?.push({ ...claim, start, end });
        }
      }
    }

    passages.forEach(({ text, misread }, i) => {
      if (!misread) return;
      const line = fold(text);
      for (const { key, reach, of } of this.#needles) {
        if (key.length < 5 || reach === 'context' || reach === 'ending') continue;
        for (const span of nearOccurrences(line, key)) claims[i]?.push({ ...span, of });
      }
    });
    return claims;
  }

  #detectedClaims({ text, cue = '', misread }: Passage): Claim[] {
    const key = `${misread ? 'ocr' : 'dom'}\0${cue}\0${text}`;
    let findings = this.#findings.get(key);
    if (!findings) this.#findings.set(key, (findings = (misread ? detectMisread : detect)(text, cue)));
    return findings
      .flatMap((finding) =>
        finding.kind === 'name' ? wordsOf(text, finding).map((span) => ({ ...span, kind: finding.kind })) : [finding],
      )
      .filter(({ start, end, kind }) => {
        const word = keyOf(text.slice(start, end));
        if (this.#never.has(word)) return false;
        if (kind === 'name' && word.length > 2 && !isOrdinary(word)) this.#names.add(word);
        return true;
      });
  }

  #knownNames({ text }: Passage): Claim[] {
    if (!this.#names.size) return [];
    return wordsOf(text, { start: 0, end: text.length })
      .filter(({ start, end }) => this.#names.has(keyOf(text.slice(start, end))))
      .map((span) => ({ ...span, kind: 'name' }));
  }
}

const wordsOf = (text: string, { start, end }: Span): Span[] =>
  Array.from(text.slice(start, end).replaceAll('%20', '   ').matchAll(WORD), (word) => ({
    start: start + word.index,
    end: start + word.index + word[0].length,
  }));

/** Kinds whose findings are one indivisible value, unlike a name or an address, which have parts. */
const INDIVISIBLE = new Set(['email', 'phone', 'card', 'account', 'id', 'ip', 'secret']);

/**
 * Turns overlapping claims into marks that hide every claimed letter and digit. The vault's claims come first, except
 * inside someone else's value: `maria@other.example` is an alias, and not `{{firstName}}@other.example`.
 */
function settle(text: string, own: Claim[], others: Claim[]): Claim[] {
  if (own.length + others.length < 2) return [...own, ...others].map((claim) => widen(text, claim));
  const longestFirst = (a: Span, b: Span) => b.end - b.start - (a.end - a.start);
  const indivisible = others.filter((claim) => 'kind' in claim && INDIVISIBLE.has(claim.kind));
  const wholes = indivisible.map((whole) => {
    const inside = own.filter((claim) => claim.start < whole.end && whole.start < claim.end).sort(longestFirst)[0];
    if (!inside || !('of' in inside)) return whole;
    // A longer phone number around the user's own is the same number with another prefix.
    const spare = keyOf(text.slice(whole.start, whole.end)).length - keyOf(text.slice(inside.start, inside.end)).length;
    const same = inside.of.key === 'phone' ? spare <= 4 && inside.end - inside.start > 8 : spare <= 0;
    return same
      ? { start: Math.min(inside.start, whole.start), end: Math.max(inside.end, whole.end), of: inside.of }
      : whole;
  });

  const taken = new Uint8Array(text.length);
  const marks: Claim[] = [];
  for (const claim of [...wholes, ...own.toSorted(longestFirst), ...others].map((claim) => widen(text, claim))) {
    const free = Array.from({ length: claim.end - claim.start }, (_, i) =>
      taken[claim.start + i] ? '\0' : text.charAt(claim.start + i),
    ).join('');
    const pieces = free.includes('\0')
      ? free.matchAll(/[\p{L}\p{N}](?:[^\0]*[\p{L}\p{N}\p{M}])?/gu)
      : free.matchAll(/.+/gs);
    for (const piece of pieces) {
      const start = claim.start + piece.index;
      marks.push({ ...claim, start, end: start + piece[0].length });
      taken.fill(1, start, start + piece[0].length);
    }
  }
  return marks.sort((a, b) => a.start - b.start);
}

/** A phone number's mark takes in the sign or bracket that opens it. */
function widen(text: string, claim: Claim): Claim {
  const opened = 'of' in claim && claim.of.key === 'phone' && /[+(]/.test(text.charAt(claim.start - 1));
  return opened ? { ...claim, start: claim.start - 1 } : claim;
}

export function applyMarks(text: Raw, marks: readonly Mark[]): Masked {
  let result = '';
  let at = 0;
  for (const { start, end, token } of marks) {
    result += escapeUntrusted(text.slice(at, start)) + braced(token);
    at = end;
  }
  return (result + escapeUntrusted(text.slice(at))) as Masked;
}
