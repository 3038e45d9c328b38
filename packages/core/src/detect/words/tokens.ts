import { matchesOf } from '../finding.ts';
import { fold, wordSet } from './fold.ts';
import { traitsOf } from './lexicon.ts';
import { Trait } from './traits.ts';

/** `number` opens with a digit, `code` has one further in, and `caseless` is a script without capitals. */
type Shape = 'lower' | 'title' | 'upper' | 'camel' | 'caseless' | 'number' | 'code' | 'edge';

/** An apostrophe stays inside a word, unless it makes a possessive. */
const WORD = /[\p{L}\p{M}\d]{1,64}(?:['’](?![sS]\b)\p{L}{1,32})?/gu;
const ASCII_WORD = /[A-Za-z\d]{1,64}(?:'(?![sS]\b)[A-Za-z]{1,32})?/g;
const CONTRACTION = /['’](?:t|m|d|re|ve|ll|mon|all)$/i;
const NAME_PREFIX = /^(?:Ma?c|Fitz|[DL][aeiu]|Van|[OoDdLlN]['’])(?=[A-Z])/;

const FUNCTION_WORDS = wordSet(`
  a an the this that these those my your his her its our their i you he she it we they me him us them who whom whose
  which what when where why how and or but nor so if then than as because while of in on at to for from by with without
  about into over under after before between near up down out off per via is are was were be been am do does did has
  have had can could shall should would must not no yes all any some each every both here there please thanks thank hi
  hello hey dear also just very too now today tomorrow yesterday`);

export class Token {
  readonly key: string;
  readonly shape: Shape;
  readonly end: number;
  readonly isFunctionWord: boolean;
  readonly isCapitalised: boolean;
  private traits: number | undefined;

  constructor(
    readonly text: string,
    readonly start: number,
    /** What stands between the token before and this one. */
    readonly gap: string,
  ) {
    this.key = fold(text);
    this.shape = shapeOf(text);
    this.end = start + text.length;
    this.isFunctionWord = FUNCTION_WORDS.has(this.key);
    this.isCapitalised = this.shape === 'title' || this.shape === 'upper';
  }

  /** Whether the word has any of these traits. The lexicon is consulted only when a rule asks. */
  has(traits: number): boolean {
    this.traits ??= CONTRACTION.test(this.text) ? Trait.word | Trait.english : traitsOf(this.key);
    return (this.traits & traits) !== 0;
  }
}

/** A text's tokens. Beyond either end there is an empty token, so that rules can look around without checks. */
export class Tokens {
  readonly all: Token[] = [];
  /** The text is written without capitals, so that their absence says nothing. */
  readonly uncased: boolean;
  private readonly edge: Token;

  constructor(readonly text: string) {
    let end = 0;
    for (const match of matchesOf(/[\xaa-\uffff]/.test(text) ? WORD : ASCII_WORD, text)) {
      this.all.push(new Token(match[0], match.index, text.slice(end, match.index)));
      end = match.index + match[0].length;
    }
    this.edge = new Token('', text.length, text.slice(end));
    this.uncased = text.slice(1) === text.slice(1).toLowerCase();
  }

  at(index: number): Token {
    return (index >= 0 && this.all[index]) || this.edge;
  }

  /** Both ends are included. */
  between(first: number, last: number): Token[] {
    return this.all.slice(Math.max(0, first), Math.max(0, last + 1));
  }

  /** The key of the phrase that some tokens make: "newyork", "calvinklein". */
  phrase(first: number, last: number): string {
    return this.between(first, last).reduce((key, token) => key + token.key, '');
  }

  opensSentence(index: number): boolean {
    return index === 0 || /[.!?\n"“]/.test(this.at(index).gap);
  }

  endsClause(index: number): boolean {
    return index === this.all.length - 1 || /[.,;?!\n]/.test(this.at(index + 1).gap);
  }
}

/** Tokens `first` to `last` may be one personal value. Evidence adds up, and `ENOUGH` of it makes a finding. */
export interface Stretch {
  first: number;
  last: number;
  evidence: number;
}

export const ENOUGH = 3;

function shapeOf(word: string): Shape {
  if (word === '') return 'edge';
  if (/\d/.test(word)) return /^\d/.test(word) ? 'number' : 'code';
  const upper = word.toUpperCase();
  if (word === word.toLowerCase()) return word === upper ? 'caseless' : 'lower';
  if (word === upper) return 'upper';
  const rest = word.replace(NAME_PREFIX, '').slice(1);
  return rest === rest.toLowerCase() ? 'title' : 'camel';
}
