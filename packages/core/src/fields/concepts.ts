import { ADDRESS } from './vocabulary/address.ts';
import { OTHER } from './vocabulary/other.ts';
import { PERSON } from './vocabulary/person.ts';
import { SECRETS } from './vocabulary/secrets.ts';
import { wordsOf } from './words.ts';

/** For each concept, the phrases that name it, separated by commas. */
export const VOCABULARY = { ...PERSON, ...ADDRESS, ...SECRETS, ...OTHER };
export type Concept = keyof typeof VOCABULARY;

/** A phrase of this many letters also counts at either end of a longer word, which covers endings and compounds. */
const AT_EDGE = 5;
/** And one of this many counts anywhere in a word. */
const INSIDE = 7;

interface Branch {
  concept?: Concept;
  next: Map<string, Branch>;
}

function plantTrie(): Branch {
  const root: Branch = { next: new Map() };
  for (const [concept, phrases] of Object.entries(VOCABULARY) as [Concept, string][]) {
    for (const phrase of phrases.split(',')) {
      let branch = root;
      for (const letter of wordsOf(phrase).join('')) {
        const next = branch.next.get(letter) ?? { next: new Map() };
        branch.next.set(letter, next);
        branch = next;
      }
      branch.concept ??= concept;
    }
  }
  return root;
}

let trie: Branch | undefined;

/**
 * The concepts that some words name, in order. Spaces do not matter, so "firstname" is "first name", and the longest
 * phrase wins, so "email address" is no address.
 */
export function conceptsIn(words: string[]): Concept[] {
  trie ??= plantTrie();
  const letters = words.join('');
  const edges = new Uint8Array(letters.length + 1);
  edges[0] = 1;
  words.reduce((at, word) => ((edges[at + word.length] = 1), at + word.length), 0);

  const found: Concept[] = [];
  for (let start = 0, resumed = 0; start < letters.length; start++) {
    let longest: { concept: Concept; end: number } | undefined;
    let lastEdge = start;
    let branch = trie.next.get(letters.charAt(start));
    for (let end = start + 1; branch; branch = branch.next.get(letters.charAt(end++))) {
      const length = end - start;
      const flush = (edges[start] || start === resumed ? 1 : 0) + (edges[end] ?? 0);
      const fits = flush === 2 || length >= (flush ? AT_EDGE : INSIDE);
      // Across words, chance alone would spell phrases: "address once" holds "address one" but for a letter.
      const clean = lastEdge === start || (edges[start] && (edges[end] || end - lastEdge >= AT_EDGE));
      if (branch.concept && fits && clean) longest = { concept: branch.concept, end };
      if (edges[end]) lastEdge = end;
    }
    if (!longest) continue;
    found.push(longest.concept);
    resumed = longest.end;
    start = longest.end - 1;
  }
  return found;
}
