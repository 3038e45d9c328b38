// The first pass judges each field alone. The second judges it again, knowing what the first made of its neighbours.
import { CLASSES } from './classes.ts';
import { linkBetween, meaningOf, wordingOf } from './features.ts';
import type { Field } from './field.ts';
import { hashOf, unpack, type Classifier, type Input } from './linear.ts';

export type Weights = Record<'alone' | 'together', string>;
export type Model = Record<keyof Weights, Classifier>;

export const modelOf = ({ alone, together }: Weights): Model => ({
  alone: unpack(alone, CLASSES.length),
  together: unpack(together, CLASSES.length),
});

/** A field as the passes take it. */
export interface Encoded {
  meaning: number[];
  wording: number[];
  /** How it stands to the field before. */
  link: string[];
  form: string;
}

/** How many fields on each side bear on a field. */
const REACH = 8;
/** Below these probabilities a guess says nothing of its own field, of others, and of pairs. */
const [FAINTEST, FAINT, WEAK] = [0.002, 0.03, 0.1];
/** Features that are many, and that each say little, count by half. */
const MINOR = 0.5;

export const encode = (fields: Field[]): Encoded[] =>
  fields.map((field, i) => ({
    meaning: ['bias', ...meaningOf(field)].map(hashOf),
    wording: wordingOf(field).map(hashOf),
    link: linkBetween(fields[i - 1], field),
    form: field.form,
  }));

export function inputAlone({ meaning, wording }: Encoded): Input {
  const input: Input = new Map();
  for (const key of wording) input.set(key, MINOR);
  for (const key of meaning) input.set(key, 1);
  return input;
}

const PLACES = ['own', 'odds', 'form', 'previous', 'next', 'two before', 'two after', 'earlier', 'later'] as const;
type Place = (typeof PLACES)[number];

/** The feature that says that `type` was guessed at a place, and perhaps that `own` was guessed for the field itself. */
const keyOf = (place: Place, type: number, own = CLASSES.length) =>
  (PLACES.indexOf(place) * CLASSES.length + type) * (CLASSES.length + 1) + own;

const NEAR: Partial<Record<number, Place>> = { [-2]: 'two before', [-1]: 'previous', 1: 'next', 2: 'two after' };

type Guess = [type: number, chance: number];

function addNeighbours(add: (key: number, strength: number) => void, i: number, fields: Encoded[], guesses: Guess[][]) {
  const own = guesses[i]?.filter(([, chance]) => chance > WEAK) ?? [];
  // Pairs let a linear model learn that "Name" beside "Surname" is a given name.
  const addPairs = (place: Place, type: number, strength: number) =>
    own.forEach(([ownType, chance]) => add(keyOf(place, type, ownType), Math.sqrt(chance) * strength));

  for (let offset = -REACH; offset <= REACH; offset++) {
    const sameForm = fields[i + offset]?.form === fields[i]?.form;
    const near = NEAR[offset];
    for (const [type, chance] of (offset && guesses[i + offset]) || []) {
      if (near) add(keyOf(near, type), sameForm ? chance : chance / 2);
      if (near && Math.abs(offset) === 1) addPairs(near, type, 2 * chance);
      if (!sameForm) continue;
      add(keyOf(offset < 0 ? 'earlier' : 'later', type), chance * (1 - (Math.abs(offset) - 1) / (2 * REACH)));
      add(keyOf('form', type), chance);
      addPairs('form', type, chance / 2);
    }
  }
}

/** The second pass's input for each field, from the first pass's `chances`. */
export function inputsTogether(fields: Encoded[], chances: Float32Array[]): Input[] {
  const guesses = chances.map((each) => [...each.entries()].filter(([, chance]) => chance > FAINT));
  return fields.map(({ meaning, link }, i) => {
    const input: Input = new Map();
    const add = (key: number, strength = 1) => void input.set(key, Math.max(strength, input.get(key) ?? 0));
    for (const key of meaning) add(key, MINOR);
    for (const fact of link) add(hashOf(`from ${fact}`));
    for (const fact of fields[i + 1]?.link ?? ['nothing']) add(hashOf(`to ${fact}`));
    chances[i]?.forEach((chance, type) => {
      if (chance > FAINT) add(keyOf('own', type), 2 * chance);
      if (chance > FAINTEST) add(keyOf('odds', type), Math.log(chance / FAINTEST) / 4);
    });
    addNeighbours(add, i, fields, guesses);
    return input;
  });
}

/** For each field, the probability of each of `CLASSES`. */
export function chancesOf(fields: Encoded[], { alone, together }: Model): Float32Array[] {
  return inputsTogether(fields, fields.map(inputAlone).map(alone)).map(together);
}
