import type { WordLists } from '../profile.ts';
import type { Legend, Meaning } from '../protocol/task.ts';
import { braced, reveal, TOKEN, tokensIn, type Masked, type Raw } from '../text.ts';
import { Aliases, FROM_TASK, type Alias } from './aliases.ts';
import { settle, type Claim } from './claims.ts';
import { escapeUntrusted } from './escape.ts';
import { fold, keyOf } from './fold.ts';
import { needlesOf, type Needle } from './needles.ts';
import type { Passage, Setting } from './passage.ts';
import { nearOccurrences, occurrences, type Span } from './search.ts';
import { Strangers } from './strangers.ts';
import { vaultHits } from './vault-hits.ts';
import { onScreen, shownToken, vaultValues, type Contents, type VaultValue } from './vault-values.ts';

export interface Mark extends Span {
  token: string;
  kind: string;
}

/** Replaces personal data with tokens. One masker serves one task, so that its aliases are stable. */
export class Masker {
  readonly values: VaultValue[];
  readonly #needles: Needle[];
  readonly #always: readonly string[];
  #aliases = new Aliases();
  readonly #strangers: Strangers;

  constructor(
    { profiles = [], items = [], words = { always: [], never: [] } }: Partial<Contents & { words: WordLists }> = {},
    readonly active = profiles[0],
  ) {
    this.values = vaultValues({ profiles, items }, active);
    this.#needles = needlesOf(this.values);
    this.#always = words.always.filter(keyOf);
    this.#strangers = new Strangers(words.never);
  }

  /** For a value that is made while the task runs. */
  learn(value: VaultValue): void {
    this.values.push(value);
    this.#needles.push(...needlesOf([value]));
  }

  /** What a token stands for. The value must never reach a prompt or a log. */
  resolve = (token: string): VaultValue | Alias | undefined =>
    this.values.find((value) => [value.token, value.standIn, `${value.slug}.${value.token}`].includes(token)) ??
    this.#aliases.get(token);

  /** The meanings of the tokens in a text, for the user's own screen. */
  legend(text: string): Legend {
    return Object.fromEntries(
      tokensIn(text).flatMap((token): [string, Meaning][] => {
        const meaning = this.resolve(token);
        if (!meaning) return [];
        if (!('owner' in meaning)) return [[token, { value: meaning.value, kind: meaning.kind, vault: false }]];
        return [[token, { value: onScreen(meaning), kind: meaning.key, vault: true }]];
      }),
    );
  }

  /** A text with its real words, secrets aside, for the user's own screen. */
  reveal(text: string): string {
    return reveal(
      text,
      Object.fromEntries(Object.entries(this.legend(text)).map(([token, { value }]) => [token, value])),
    );
  }

  /** For a task that goes on from another, whose texts hold that one's aliases. */
  followOn(earlier: Masker): void {
    this.#aliases = earlier.#aliases;
  }

  mask(text: Raw, home: string, setting: Setting = {}): Masked {
    return applyMarks(text, this.mark([{ text, home, ...setting }])[0] ?? []);
  }

  /** How to mask the entries of a list to choose from. */
  settingOfList = (entries: readonly Raw[]): Setting => ({
    choice: true,
    nameless: this.#strangers.isListOfThings(entries),
  });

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
    const found = passages.map((passage) => this.#strangers.find(passage));
    return passages.map((passage, i) => {
      const others = [...(found[i] ?? []), ...this.#strangers.findKnownNames(passage)];
      return settle(passage.text, own[i] ?? [], others).map((claim) => {
        const { start, end } = claim;
        if ('of' in claim) return { start, end, token: shownToken(claim.of), kind: claim.of.key };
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
