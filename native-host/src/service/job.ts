// What each kind of request does once it has its tab.
import type { Masker } from '@standin/core/mask/masker';
import type { AgentRequest, TaskRequest } from '@standin/core/protocol/task';
import { writeRecipe, writeStep } from '@standin/core/recipe/lines';
import type { Raw } from '@standin/core/text';
import { ask } from '../agent/ask.ts';
import { work } from '../agent/loop.ts';
import type { Ending, Exchange, Run, Stage } from '../agent/run.ts';
import { traitsOf } from '../agent/traits.ts';
import { modelOf } from '../models/choose.ts';
import { record } from '../recipes/record.ts';
import { replay } from '../recipes/replay.ts';
import type { Supply } from '../session/supply.ts';
import { readSettings } from '../store/settings.ts';
import type { VaultData } from '../store/vault.ts';
import { fillAlone, nameOfFill } from './fill-task.ts';
import type { Meter } from './meter.ts';
import { recipeFor } from './recipes.ts';

export interface Job {
  /** In the user's words. */
  task: Raw;
  words?: Raw;
  /** Where it starts, unless the request says. */
  url?: string;
  perform(stage: Stage, supply: Supply): Promise<Ending>;
}

export interface Means {
  home: string;
  data: VaultData | undefined;
  masker: Masker;
  meter: Meter;
  earlier: Exchange[];
  signal: AbortSignal;
}

export function nameOf(request: TaskRequest): string {
  if ('text' in request) return request.text;
  return request.mode === 'replay'
    ? request.recipe
    : request.mode === 'record'
      ? 'Record a recipe'
      : nameOfFill(request);
}

async function reachModel(
  { home, data, meter, earlier, signal }: Means,
  wishes: Pick<AgentRequest, 'model' | 'pictures'> = {},
) {
  const saved = await readSettings(home);
  const settings = { ...saved, model: wishes.model ?? saved.model };
  const model = modelOf(settings, data, signal);
  const { vision, context } = await model.describe();
  const traits = traitsOf(settings.model, context);
  return (stage: Stage, { tokens, profiles }: Supply): Run => ({
    ...stage,
    traits,
    tokens,
    profiles,
    earlier,
    stepLimit: settings.stepLimit,
    pictures: vision ? (wishes.pictures ?? settings.pictures) : 'never',
    complete: (chat, onText) => meter.complete(model, { ...chat, context: traits.context }, onText),
  });
}

/** What is missing, such as the model or a recipe's blank, is reported here, before a tab is opened. */
export async function jobFor(request: TaskRequest, means: Means): Promise<Job> {
  const task = nameOf(request) as Raw;
  if (request.mode === 'record') return { task, perform: record };
  if (request.mode === 'replay') {
    const recipe = await recipeFor(means.home, request);
    return {
      task: (recipe.task ?? recipe.steps.map(writeStep).join('; ').slice(0, 4000)) as Raw,
      words: writeRecipe(recipe) as Raw,
      url: recipe.url,
      perform: (stage, supply) =>
        replay(recipe, { ...stage, masker: means.masker, agent: async () => (await reachModel(means))(stage, supply) }),
    };
  }
  if (!('text' in request)) return { task, perform: (stage) => fillAlone(request, stage) };
  const runOn = await reachModel(means, request);
  return { task, perform: (stage, supply) => (request.mode === 'ask' ? ask : work)(runOn(stage, supply)) };
}
