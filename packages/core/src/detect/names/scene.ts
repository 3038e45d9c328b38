import type { Stretch, Token, Tokens } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';

/** A run of words, with what the rules look at around it. */
export interface Scene extends Stretch {
  tokens: Tokens;
  previous: Token;
  head: Token;
  next: Token;
  single: boolean;
}

export function sceneOf(tokens: Tokens, { first, last, evidence }: Stretch): Scene {
  const previous = tokens.at(first - 1);
  return {
    first,
    last,
    evidence,
    tokens,
    previous,
    head: tokens.at(first),
    next: tokens.at(last + 1),
    single: first === last,
  };
}

export const isListedInFull = (given: Token, family: Token) =>
  given !== family && given.has(Trait.given) && family.has(Trait.family) && !family.has(Trait.goods);

/** The words in Title Case that follow the run, as in a product's name. */
export function headingAfter({ tokens, last }: Scene): Token[] {
  const heading: Token[] = [];
  for (let index = last + 1; index <= last + 7; index++) {
    const token = tokens.at(index);
    if (token.shape === 'edge' || !/^(?:[ '’-]| & )$/.test(token.gap)) break;
    if (heading.length > 0 && /^(?:of|de|au)$/.test(token.text)) continue;
    if (token.isFunctionWord || (token.shape === 'lower' && token.gap === ' ')) break;
    if (token.shape !== 'number' && token.key !== 's') heading.push(token);
  }
  return heading;
}
