import type { Stretch, Token, Tokens } from '../words/tokens.ts';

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
