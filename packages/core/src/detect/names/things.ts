import type { Token } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import { forProduct } from './products.ts';
import { headingAfter, isListedInFull, type Scene } from './scene.ts';
import { ADDRESSING, DETERMINERS, INSTITUTIONS, VENUES } from './vocabulary.ts';

/** Evidence that a run names a thing: a product, a company, a place or a piece of code. */
export function forThing(scene: Scene, introduced: boolean, cue: string): number {
  if (introduced) return fromDeterminer(scene);
  if (isInCode(scene)) return scene.single ? 3 : 1.5;
  const heading = headingAfter(scene);
  const fromAfter = Math.max(fromHeadingAfter(scene, heading), forProduct(scene, heading, cue));
  return fromDeterminer(scene) + fromHeadingBefore(scene, heading) + fromAfter;
}

function isInCode({ head, next }: Scene): boolean {
  const before = /(?:[/\\_=$`<-]|::|(?<!\.)\.)$/.test(head.gap);
  return before || (next.shape !== 'edge' && /^[/\\_.=(:-]$/.test(next.gap)) || /^[`®™]/.test(next.gap);
}

function fromDeterminer({ previous, head, single }: Scene): number {
  if (head.gap !== ' ') return 0;
  if (DETERMINERS.has(previous.key)) return single || head.has(Trait.english) ? 2.5 : 1;
  return previous.key === 'in' ? 1 : 0;
}

/** The run is the middle or the end of a phrase in Title Case. */
function fromHeadingBefore({ tokens, first, previous, head }: Scene, after: Token[]): number {
  if (head.gap !== ' ' || !previous.isCapitalised || previous.isFunctionWord) return 0;
  if (previous.has(Trait.role) || ADDRESSING.has(previous.key)) return 0;
  if (previous.has(Trait.brand) || VENUES.has(previous.key)) return 3;
  const isMerelyFirst = tokens.opensSentence(first - 1) && previous.has(Trait.english) && after.length === 0;
  return isMerelyFirst && head.has(Trait.given) ? 0 : 1;
}

function fromHeadingAfter({ tokens, last, head, next, single }: Scene, heading: Token[]): number {
  if (heading.slice(0, 2).some(({ key }) => INSTITUTIONS.has(key)))
    return isListedInFull(head, tokens.at(last)) ? 3 : 5;
  if (heading.some((token) => token.has(Trait.goods) && !token.has(Trait.role))) {
    // A mail list or a bank statement also runs a name into other words, so a listed full name must survive this.
    if (isListedInFull(head, tokens.at(last))) return 2;
    return single || heading.length > 1 ? 6 : 2.5;
  }
  if (single && heading.length > 1 && !heading.at(-1)?.has(Trait.role)) return 2;
  if (next.gap !== ' ') return 0;

  const hasModelNumber = single && (next.shape === 'code' || (next.shape === 'number' && !head.has(Trait.popular)));
  return hasModelNumber || (heading.length > 0 && !heading.some((token) => token.has(Trait.role))) ? 1 : 0;
}
