import { PageAction } from '@standin/core/actions';
import type { Masker } from '@standin/core/mask/masker';
import { locate } from '@standin/core/recipe/landmarks';
import { writeStep } from '@standin/core/recipe/lines';
import { mapTexts, type Landmark, type Recipe, type Step } from '@standin/core/recipe/step';
import { Failure, problemOf } from '@standin/core/failure';
import { joinMasked, masked, tokensIn, type Masked, type Raw } from '@standin/core/text';
import { ask } from '../agent/ask.ts';
import { work } from '../agent/loop.ts';
import { perform } from '../agent/perform.ts';
import type { Ending, Run, Stage } from '../agent/run.ts';

/** A page may still be drawing the target. */
const PATIENCE_MS = 3000;

export interface Replay extends Stage {
  masker: Masker;
  /** Reaches the model, which a replay needs only if the page has changed. */
  agent(): Promise<Run>;
}

/** The step as an action on the page as it is now, or undefined if a target is not there. */
async function aim(step: Step, { session, masker, trail }: Replay): Promise<PageAction | undefined> {
  // Personal data in a blank must pass the policy as a token. Other text is typed just as it was written.
  const safe = mapTexts(step, (text) => {
    const covered = masker.maskTask(text as Raw);
    return tokensIn(covered).length > tokensIn(text).length ? covered : text;
  });
  for (const deadline = Date.now() + PATIENCE_MS; ; await session.watch(deadline - Date.now())) {
    const sight = await session.see({ budget: Infinity, interactive: true, picture: false });
    trail.saw(sight);
    const args = Object.entries(safe).map(([key, value]) =>
      key === 'target' || key === 'onto'
        ? [key, locate(value as Landmark, sight.controls, (text) => masker.reveal(text)) ?? 0]
        : [key, value],
    );
    const { data } = PageAction.safeParse(Object.fromEntries(args));
    if (data || Date.now() >= deadline) return data;
  }
}

async function takeOver(replay: Replay, steps: readonly Step[], at: number, trouble: Masked): Promise<Ending> {
  const { masker, show } = replay;
  const written = (part: readonly Step[]) =>
    joinMasked(
      part.map((step) => masker.maskTask(writeStep(step) as Raw)),
      '; ',
    );
  const stuck = masked`Step ${at + 1} of the recipe (${written(steps.slice(at, at + 1))}) failed. ${trouble}`;
  const run = await replay.agent().catch((error: unknown) => {
    const { code, message } = problemOf(error);
    throw code === 'stopped'
      ? error
      : new Failure(code, `${stuck} Edit the recipe, or let the model take over: ${message}`);
  });
  show.step(masked`${stuck} The model takes over.`, false);
  return work(run, [
    masked`A recipe has done these steps, so do not repeat them: ${written(steps.slice(0, at)) || masked`none`}`,
    stuck,
    masked`Do what the rest of it meant to do: ${written(steps.slice(at))}`,
  ]);
}

/** Does a recipe's steps with no model, each through the Session like any other action. */
export async function replay({ steps }: Recipe, stage: Replay): Promise<Ending> {
  let content = masked`Done.`;
  stage.show.activity('Following the recipe');
  stage.show.step(masked``, false);
  for (const [at, step] of steps.entries()) {
    if (step.action === 'read') {
      const ending = await ask(await stage.agent(), stage.masker.maskTask(step.question as Raw));
      if (!ending.success) return ending;
      ({ content } = ending);
      continue;
    }
    const action = await aim(step, stage);
    const result = action && (await perform(stage, action));
    if (!result?.ok) return takeOver(stage, steps, at, result?.line ?? masked`The page has no such control.`);
  }
  return { success: true, content };
}
