import type { Action, ActionNamed } from '@standin/core/actions';
import { Failure } from '@standin/core/failure';
import { fromCaller } from '@standin/core/mask/escape';
import { clipMasked, masked, type Masked } from '@standin/core/text';
import type { Sight } from '../session/eyes.ts';
import { ask } from './ask.ts';
import { replySchema, type Offer } from './choices.ts';
import { perform } from './perform.ts';
import { Progress } from './progress.ts';
import { Prompt } from './prompt.ts';
import { parseReply, type Reply } from './reply.ts';
import { isQuestion, isVisual, splitQuestion, type Ending, type Run } from './run.ts';
import { shortlist } from './shortlist.ts';

/** The same reply to the same page this many times means that the model is going round in circles. */
const MAX_REPEATS = 3;

/** Asks for the next actions. A reply that cannot be used gets one chance to be mended. */
async function decide({ complete, traits }: Run, prompt: Prompt, sight: Sight, offer: Offer): Promise<Reply> {
  // With nothing left but to say so, a call would only cost time.
  if (offer.success)
    return { thought: masked`Each part of the task has been done.`, actions: [{ action: 'finish', success: true }] };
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

function endingOf(action: ActionNamed<'answer' | 'finish'>): Ending {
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
  run: Run,
  task: Masked,
  actions: Action[],
  prompt: Prompt,
  progress: Progress,
): Promise<Ending | 'look' | undefined> {
  const { session, pictures, show } = run;
  for (const [position, action] of actions.entries()) {
    const { action: name, ...args } = action;
    const announce = (title: Masked) => show.call({ name, arguments: args, title });
    if (action.action === 'look') {
      const result = pictures === 'never' ? masked`Pictures are turned off.` : masked`Done.`;
      announce(masked`Look at the page`)(result, pictures !== 'never');
      prompt.tell(masked`Look: ${result}`);
      return 'look';
    } else if (action.action === 'note') {
      announce(masked`Note: ${fromCaller(action.text)}`)(masked`Done.`, true);
      prompt.note(fromCaller(action.text));
    } else if (action.action === 'read') {
      const report = announce(masked`Read the whole page`);
      const { success, content } = await ask(
        { ...run, show: { ...show, content: () => {} } },
        fromCaller(action.question),
      );
      report(content, success);
      prompt.tell(masked`From the whole page: ${clipMasked(fromCaller(content), 2000)}`);
      return undefined;
    } else if (action.action === 'answer' || action.action === 'finish') {
      // A claim made before seeing what the actions did is only a guess.
      if (actions.slice(0, position).some((earlier) => earlier.action !== 'note')) return undefined;
      const ending = endingOf(action);
      const question = action.action === 'finish' && action.success && progress.question();
      announce(action.action === 'answer' ? masked`Answer` : masked`Finish`)(
        question || ending.content,
        !question && ending.success,
      );
      // The answer would be another at the next run.
      if (action.action === 'answer' && task) run.trail.add({ action: 'read', question: clipMasked(task, 900) });
      if (!question) return ending;
      return void prompt.tell(question);
    } else {
      const { ok, navigated, line } = await perform(run, action);
      prompt.tell(line);
      if (action.action === 'ask_user') prompt.note(line);
      progress.add(action, session.targetOf(action), ok);
      if (ok && !navigated && action.action !== 'ask_user') continue;
      if (position < actions.length - 1)
        prompt.tell(
          navigated
            ? masked`The page is another now, so the actions after that were not tried.`
            : masked`The actions after that were not tried.`,
        );
      break;
    }
  }
  return undefined;
}

const GOING_ROUND = masked`The model kept repeating itself, so the task is not done. Say it in other words, or choose a more capable model.`;
const CHANGE_TACK = masked`You have done that on this very page before, and it did not help. Try another way, or finish with "success":false.`;

/** Carries out a task: see, decide, act, until the model ends it or the steps run out. `notes` say what went before. */
export async function work(run: Run, notes: readonly Masked[] = []): Promise<Ending> {
  const { session, traits, stepLimit, tokens, profiles, show } = run;
  const prompt = new Prompt(traits, tokens, profiles);
  const progress = new Progress();
  for (const note of notes) prompt.note(note);
  let look = false;

  for (let step = 1; step <= stepLimit; step++) {
    show.activity('Reading the page');
    const sight: Sight = await observe(run, look, step === 1);
    // A model that cannot plan answers far better in plain words than through an action.
    if (traits.shortlist && isQuestion(sight.task)) return ask(run);
    if (sight.events) prompt.tell(sight.events);
    const [errand, question] = traits.shortlist ? splitQuestion(sight.task) : [sight.task];
    sight.task = errand;
    prompt.observe(sight);
    progress.observe(sight);
    run.trail.saw(sight);

    show.activity(sight.picture ? 'Looking at the page' : 'Thinking');
    const { controls, sections, whole } = sight;
    const offer = { controls, sections, whole, tokens, profiles, isSpent: progress.isSpent };
    const narrowed = traits.shortlist && shortlist(sight, progress, traits.shortlist);
    const { thought, actions } = await decide(run, prompt, sight, { ...offer, ...narrowed });
    show.step(thought, Boolean(sight.picture));

    // Indexes are left out, since a page that reloads gets new ones.
    const times = progress.repeats(actions.map((action) => ('target' in action ? session.titleOf(action) : action)));
    const isWaiting = actions[0]?.action === 'wait';
    if (times > MAX_REPEATS && !isWaiting) return { success: false, content: GOING_ROUND };

    show.activity('Working');
    const outcome = await carryOut(run, sight.task, actions, prompt, progress);
    if (typeof outcome === 'object') return question && outcome.success ? ask(run, question) : outcome;
    if (times > 1 && !isWaiting) prompt.tell(CHANGE_TACK);
    look = outcome === 'look' || (times === 2 && !isWaiting);
  }
  const advice = masked`Raise the step limit in Standin's options, or split the task.`;
  return { success: false, content: masked`The task was not finished within ${stepLimit} steps. ${advice}` };
}
