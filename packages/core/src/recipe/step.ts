import type { ActionNamed, PageAction } from '../actions.ts';
import type { Role } from '../page.ts';

/** How a recipe names a control, so that it can be found again in another document. */
export interface Landmark {
  role: Role;
  name: string;
  row?: string;
  /** Which of several that are alike in all else, from 1. */
  nth?: number;
}

type ByLandmark<A> = { [Key in keyof A]: Key extends 'target' | 'onto' ? Landmark : A[Key] };

/** An action as a recipe holds it. */
export type Step = ByLandmark<Exclude<PageAction, ActionNamed<'find' | 'ask_user'>> | ActionNamed<'read'>>;

export interface Recipe {
  /** What it is for, in the user's words. The model is told this if it has to take over. */
  task?: string;
  url?: string;
  steps: Step[];
}

/** The masker writes a page's own `<` as `‹`, so no name can pass for a blank. */
const BLANK = /<(\p{L}[\p{L}\p{N}_ -]{0,40})>/gu;

/** A copy with each of its texts changed. */
export const mapTexts = <T>(value: T, change: (text: string) => string): T =>
  JSON.parse(JSON.stringify(value), (key, each: unknown) =>
    typeof each === 'string' && !/^(action|role|key|direction)$/.test(key) ? change(each) : each,
  ) as T;

export const blanksOf = (recipe: Recipe): string[] => [
  ...new Set(Array.from(JSON.stringify(recipe).matchAll(BLANK), ([, name = '']) => name)),
];

/** What is filled in stays text: in an address it is percent-encoded. */
export function fillBlanks(recipe: Recipe, values: ReadonlyMap<string, string>): Recipe {
  const fill = (text: string, encode = (value: string) => value) =>
    text.replace(BLANK, (_, name: string) => encode(values.get(name) ?? ''));
  return {
    task: recipe.task && fill(recipe.task),
    url: recipe.url && fill(recipe.url, encodeURIComponent),
    steps: recipe.steps.map((step) =>
      mapTexts(step, (text) => fill(text, step.action === 'navigate' ? encodeURIComponent : undefined)),
    ),
  };
}
