import { matchesOf } from '../finding.ts';
import { fold, wordSet } from './fold.ts';
import { traitsOf } from './lexicon.ts';
import { Trait } from './traits.ts';

export interface Token {
  text: string;
  start: number;
  end: number;
  key: string;
  /** What stands between the token before and this one. */
  gap: string;
  /** `number` opens with a digit; `code` has one further in; `caseless` is a script without capitals. */
  shape: 'lower' | 'title' | 'upper' | 'camel' | 'caseless' | 'number' | 'code' | 'edge';
  traits: number;
}

/** A text's tokens. Beyond either end there is an empty token, so that rules can look around without checks. */
export class Tokens {
  readonly all: Token[];
  private readonly edge: Token;

  constructor(readonly text: string) {
    let end = 0;
    this.all = matchesOf(/[\xaa-\uffff]/.test(text) ? WORD : ASCII_WORD, text).map(({ 0: word, index: start }) => {
      const gap = text.slice(end, start);
      end = start + word.length;
      const key = fold(word);
      const shape = shapeOf(word);
      const traits = shape === 'number' ? 0 : CONTRACTION.test(word) ? Trait.word | Trait.english : traitsOf(key);
      return { text: word, start, end, key, gap, shape, traits };
    });
    this.edge = {
      text: '',
      start: text.length,
      end: text.length,
      key: '',
      gap: text.slice(end),
      shape: 'edge',
      traits: 0,
    };
  }

  at(index: number): Token {
    return this.all[index] ?? this.edge;
  }

  /** Both ends are included. */
  between(first: number, last: number): Token[] {
    return this.all.slice(Math.max(0, first), last + 1);
  }

  /** The traits of the phrase that some tokens make: "New York", "Calvin Klein". */
  phraseTraits(first: number, last: number): number {
    return traitsOf(this.between(first, last).reduce((key, token) => key + token.key, ''));
  }
}

/** An apostrophe stays inside a word, unless it makes a possessive. */
const WORD = /[\p{L}\p{M}\d]{1,64}(?:['’](?![sS]\b)\p{L}{1,32})?/gu;
const ASCII_WORD = /[A-Za-z\d]{1,64}(?:'(?![sS]\b)[A-Za-z]{1,32})?/g;
const CONTRACTION = /['’](?:t|m|d|re|ve|ll|mon|all)$/i;

function shapeOf(word: string): Token['shape'] {
  if (/\d/.test(word)) return /^\d/.test(word) ? 'number' : 'code';
  const lower = word.toLowerCase();
  const upper = word.toUpperCase();
  if (word === lower) return word === upper ? 'caseless' : 'lower';
  if (word === upper) return 'upper';
  const rest = word.replace(/^(?:Ma?c|Fitz|[DL][aeiu]|Van|[OoDdLlN]['’])(?=[A-Z])/, '');
  return rest.slice(1) === rest.slice(1).toLowerCase() ? 'title' : 'camel';
}

export const has = (token: Token, traits: number) => (token.traits & traits) !== 0;
export const isCapitalised = (token: Token) => token.shape === 'title' || token.shape === 'upper';

const FUNCTION_WORDS =
  wordSet(`a an the this that these those my your his her its our their i you he she it we they me him us
  them who whom whose which what when where why how and or but nor so if then than as because while of in on at to for from by
  with without about into over under after before between near up down out off per via is are was were be been am do does did
  has have had can could shall should would must not no yes all any some each every both here there please thanks thank hi hello
  hey dear also just very too now today tomorrow yesterday`);

export const isFunctionWord = (token: Token) => FUNCTION_WORDS.has(token.key);
