import type { Action } from '@standin/core/actions';
import { Failure } from '@standin/core/failure';
import { clipMasked, joinMasked, masked, type Masked } from '@standin/core/text';
import type { Sight } from '../session/session.ts';
import { ask } from './ask.ts';
import { parseReply, replySchema, type Offer, type Reply } from './choices.ts';
import { Prompt } from './prompt.ts';
import { isQuestion, isVisual, type Ending, type Run } from './run.ts';
import { shortlist, type Tried } from './shortlist.ts';

/** The same reply to the same page this many times means that the model is going round in circles. */
const MAX_REPEATS = 3;

/** Asks for the next actions. A reply that cannot be used gets one chance to be mended. */
async function decide({ complete, traits }: Run, prompt: Prompt, sight: Sight, offer: Offer): Promise<Reply> {
  const schema = replySchema(offer, traits);
  for (let mended = false; ; mended = true) {
    const text = await complete({ messages: prompt.messages, schema, maxTokens: traits.maxActions > 1 ? 1500 : 200 });
    const reply = parseReply(text, sight.controls);
    prompt.say('assistant', 'complaint' in reply ? clipMasked(text, 500) : text);
    if (!('complaint' in reply)) return reply;
    if (mended)
      throw new Failure(
        'bad_reply',
        `The model's reply could not be used twice in a row: ${reply.complaint}. Try again, or choose a more capable model.`,
      );
    prompt.say('user', masked`Your reply cannot be used: ${reply.complaint}. Reply again, with JSON only.`);
  }
}

function endingOf(action: Extract<Action, { action: 'answer' | 'finish' }>): Ending {
  if (action.action === 'answer') return { success: true, content: action.text as Masked };
  return {
    success: action.success,
    content: (action.summary || (action.success ? 'Done.' : 'The model could not do this task.')) as Masked,
  };
}

/** Text first: a picture costs a small model as much as many steps. */
async function observe({ session, traits, pictures }: Run, wanted: boolean, first: boolean): Promise<Sight> {
  const see = (picture: boolean) => session.see({ budget: traits.viewBudget, interactive: true, picture });
  if (pictures !== 'auto' || wanted) return see(pictures !== 'never');
  const sight = await see(false);
  return sight.pictorial || (first && isQuestion(sight.task) && isVisual(sight.task)) ? see(true) : sight;
}

/** Does the actions of one reply, until one fails, leaves the page, asks for a picture or ends the task. */
async function carryOut(
  { session, pictures, show }: Run,
  actions: Action[],
  prompt: Prompt,
  tried: Tried[],
): Promise<Ending | 'look' | undefined> {
  for (const [position, action] of actions.entries()) {
    const { action: name, ...args } = action;
    const announce = (title: Masked) => show.call({ name, arguments: args, title });
    if (action.action === 'look') {
      const result = pictures === 'never' ? masked`Pictures are turned off.` : masked`Done.`;
      announce(masked`Look at the page`)(result, pictures !== 'never');
      prompt.note(masked`Look: ${result}`);
      return 'look';
    }
    if (action.action === 'answer' || action.action === 'finish') {
      // A claim made before seeing what the actions did is only a guess.
      if (position > 0) return undefined;
      const ending = endingOf(action);
      announce(action.action === 'answer' ? masked`Answer` : masked`Finish`)(ending.content, ending.success);
      return ending;
    }

    const title = session.titleOf(action);
    const report = announce(title);
    const { ok, navigated, parts = [], text: summary } = await session.act(action);
    const text = joinMasked([summary, ...parts.map((part) => !part.ok && masked`"${part.title}": ${part.text}`)], ' ');
    report(text, ok);
    prompt.note(masked`${title}: ${text}`);
    tried.push({ action, ok, control: session.targetOf(action) });
    if (ok && !navigated) continue;
    if (position < actions.length - 1) prompt.note(masked`The actions after that were not tried.`);
    break;
  }
  return undefined;
}

/** A page and the reply to it. Indexes are left out, since a page that reloads gets new ones. */
function situationOf({ session }: Run, { text }: Sight, actions: Action[]): string {
  const wishes = actions.map((action) => ('target' in action ? session.titleOf(action) : action));
  return JSON.stringify([text.replace(/\[\d+\]/g, ''), wishes]);
}

const GOING_ROUND = masked`The model kept repeating itself, so the task is not done. Say it in other words, or choose a more capable model.`;

/** Carries out a task: see, decide, act, until the model ends it or the steps run out. */
export async function work(run: Run): Promise<Ending> {
  const { traits, stepLimit, tokens, profiles, show } = run;
  const prompt = new Prompt(traits, tokens, profiles);
  const repeats = new Map<string, number>();
  const tried: Tried[] = [];
  let look = false;

  for (let step = 1; step <= stepLimit; step++) {
    show.activity('Reading the page');
    const sight: Sight = await observe(run, look, step === 1);
    // A model that cannot plan answers far better in plain words than through an action.
    if (traits.shortlist && isQuestion(sight.task)) return ask(run);
    prompt.observe(sight);

    show.activity(sight.picture ? 'Looking at the page' : 'Thinking');
    const offer = traits.shortlist ? shortlist(sight, tried, traits.shortlist) : { controls: sight.controls };
    const { thought, actions } = await decide(run, prompt, sight, {
      ...offer,
      tokens,
      profiles,
      sections: sight.sections,
    });
    show.step(thought, Boolean(sight.picture));

    const situation = situationOf(run, sight, actions);
    const times = (repeats.get(situation) ?? 0) + 1;
    repeats.set(situation, times);
    if (times > MAX_REPEATS && actions[0]?.action !== 'wait') return { success: false, content: GOING_ROUND };

    show.activity('Working');
    const outcome = await carryOut(run, actions, prompt, tried);
    if (typeof outcome === 'object') return outcome;
    look = outcome === 'look' || times === 2;
  }
  const advice = masked`Raise the step limit in Standin's options, or split the task.`;
  return { success: false, content: masked`The task was not finished within ${stepLimit} steps. ${advice}` };
}
