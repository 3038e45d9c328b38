// Plays a task's reference solution, one reply for each model call.
import { Ajv } from 'ajv';
import { labelOf, LOOK, maxActionsOf, offeredFor, pictureOf, viewOf, wantsActions } from '../reading.ts';

const FINISH = { action: 'finish', success: true };
const ajv = new Ajv({ strict: false });

const isEnding = ({ action }) => action === 'answer' || action === 'finish';

function aim(chat, wish, bound) {
  const action = { ...wish, byHand: undefined };
  for (const argument of ['target', 'onto'].filter((key) => action[key])) {
    const label = labelOf(chat, offeredFor(chat, action.action, argument), action[argument], !bound);
    if (!label)
      throw new Error(`${action.action} is offered no ${argument} ${action[argument].line ?? action[argument]}.`);
    action[argument] = label;
  }
  return action;
}

/**
 * Returns a function from a request to its reply. It throws if an action failed or the next one is not on offer.
 * Actions that were dropped because the page changed are sent again.
 *
 * With `bound` false a reply need not fit the schema, which a shortlist may have cut. With `oneByOne` each reply holds
 * one action, and Fill is spelled out.
 */
export function scriptOf(task, host, { bound = true, oneByOne = false } = {}) {
  const steps = [...task.steps];
  let waiting = [];
  let sent = 0;
  let ending = [FINISH];

  async function dropWhatWasDone() {
    const done = sent ? ((await host.status()).task.steps.at(-1)?.calls ?? []) : [];
    const failed = done.find(({ ok }) => ok === false);
    if (failed) throw new Error(`${failed.title}: ${failed.result}`);
    waiting = waiting.slice(Math.min(sent, done.length));
  }

  async function nextActions(chat) {
    await dropWhatWasDone();
    while (!waiting.length && steps.length) {
      const step = steps.shift();
      const sight = { view: viewOf(chat), picture: pictureOf(chat) };
      const actions = typeof step === 'function' ? await step(sight) : step;
      waiting = actions.flatMap((action) => (oneByOne && action.action === 'fill' ? spelledOut(action) : action));
    }
    if (waiting.length && isEnding(waiting[0])) ending = waiting.splice(0);
    return waiting.length ? waiting : ending;
  }

  function spelledOut({ byHand }) {
    if (!byHand) throw new Error(`${task.id} does not say how its form is filled by hand.`);
    return byHand;
  }

  /** A part of a long page may not hold the answer. */
  async function inWords(chat) {
    const picture = pictureOf(chat);
    if (task.steps.flat().some(({ action }) => action === 'look') && !picture) return LOOK;
    try {
      return (await task.steps.at(-1)({ view: viewOf(chat), picture }))[0].text;
    } catch {
      return 'The page does not say.';
    }
  }

  return async (chat) => {
    if (!wantsActions(chat)) return inWords(chat);
    const actions = (await nextActions(chat)).slice(0, oneByOne ? 1 : maxActionsOf(chat));
    sent = waiting.length && actions.length;
    const reply = JSON.stringify({ thought: '', actions: actions.map((action) => aim(chat, action, bound)) });
    if (bound && !ajv.validate(chat.format, JSON.parse(reply))) throw new Error(`The schema does not allow ${reply}`);
    return reply;
  };
}
