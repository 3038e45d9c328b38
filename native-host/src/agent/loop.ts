import type { Action } from '@standin/core/actions';
import { Failure } from '@standin/core/failure';
import { clipMasked, masked, type Masked } from '@standin/core/text';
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

/** Carries out a task: see, decide, act, until the model ends it or the steps run out. */
export async function work(run: Run): Promise<Ending> {
  const { session, traits, pictures, stepLimit, tokens, show } = run;
  const prompt = new Prompt(traits, tokens);
  const repeats = new Map<string, number>();
  const tried: Tried[] = [];
  let look = false;

  for (let step = 1; step <= stepLimit; step++) {
    show.activity('Reading the page');
    const see = (picture: boolean) => session.see({ budget: traits.viewBudget, interactive: true, picture });
    let sight: Sight = await see(pictures === 'always' || (pictures === 'auto' && look));
    if (
      pictures === 'auto' &&
      !sight.picture &&
      (sight.pictorial || (step === 1 && isVisual(sight.task) && isQuestion(sight.task)))
    )
      sight = await see(true);
    // A model that cannot plan answers far better in plain words than through an action.
    if (traits.shortlist && isQuestion(sight.task)) return ask(run);
    prompt.observe(sight);

    show.activity(sight.picture ? 'Looking at the page' : 'Thinking');
    const offer = traits.shortlist ? shortlist(sight, tried, traits.shortlist) : { controls: sight.controls };
    const { thought, actions } = await decide(run, prompt, sight, { ...offer, tokens });
    show.step(thought, Boolean(sight.picture));

    // Indexes are left out, since a page that reloads gets new ones.
    const wishes = actions.map((action) => ('target' in action ? session.titleOf(action) : action));
    const situation = JSON.stringify([sight.text.replace(/\[\d+\]/g, ''), wishes]);
    const times = (repeats.get(situation) ?? 0) + 1;
    repeats.set(situation, times);
    if (times > MAX_REPEATS && actions[0]?.action !== 'wait')
      return {
        success: false,
        content: masked`The model kept repeating itself, so the task is not done. Say it in other words, or choose a more capable model.`,
      };
    look = times === 2;

    for (const [position, action] of actions.entries()) {
      if (action.action === 'look') {
        look = true;
        const result = pictures === 'never' ? masked`Pictures are turned off.` : masked`Done.`;
        show.call({ name: 'look', arguments: {}, title: masked`Look at the page` })(result, pictures !== 'never');
        prompt.note(masked`Look: ${result}`);
        break;
      }
      const { action: name, ...args } = action;
      if (action.action === 'answer' || action.action === 'finish') {
        // A claim made before seeing what the actions did is only a guess.
        if (position > 0) break;
        const ending = endingOf(action);
        show.call({ name, arguments: args, title: action.action === 'answer' ? masked`Answer` : masked`Finish` })(
          ending.content,
          ending.success,
        );
        return ending;
      }

      show.activity('Working');
      const title = session.titleOf(action);
      const report = show.call({ name, arguments: args, title });
      const { ok, text, navigated } = await session.act(action);
      report(text, ok);
      prompt.note(masked`${title}: ${text}`);
      tried.push({ action, ok, control: session.targetOf(action) });
      if ((!ok || navigated) && position < actions.length - 1)
        prompt.note(masked`The actions after that were not tried.`);
      if (!ok || navigated) break;
    }
  }
  return {
    success: false,
    content: masked`The task was not finished within ${stepLimit} steps. Raise the step limit in Standin's options, or split the task.`,
  };
}
