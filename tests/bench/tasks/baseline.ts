// Times Standin's way of using a model against the usual way, on the reference's steps.
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { countedIn, ollamaWith, send } from './players/ollama.ts';
import { scriptOf } from './players/script.ts';
import { seat } from './players/seat.ts';
import { pageOf, pictureOf, preambleOf } from './reading.ts';
import { byKind, seconds, table, totalOf } from './report.ts';

/** The same instructions, and then one new message with the steps so far, the page and a screenshot. */
function freshPrompt(chat, task, steps) {
  const done = steps.flatMap(({ calls }) => calls).map(({ title, result }) => `${title}: ${result}`);
  const content = [`Task: ${task.text}`, 'Done so far:', ...done, pageOf(chat)].join('\n');
  const picture = pictureOf(chat);
  const format = structuredClone(chat.format);
  if (format?.properties?.actions) format.properties.actions.maxItems = 1;
  return { ...chat, format, messages: [...preambleOf(chat), { role: 'user', content, images: picture && [picture] }] };
}

/** Two players. Each has the model answer every request, waits for it, and then gives the reference's step instead. */
export async function waysToCompare({ model }) {
  const ollama = await ollamaWith(model);
  async function ask(chat) {
    const [response] = await once(
      send(`${ollama.url}/api/chat`, { method: 'POST' }).end(JSON.stringify(chat)),
      'response',
    );
    const body = await text(response);
    if (response.statusCode !== 200) throw new Error(`Ollama answered ${response.statusCode}: ${body}`);
    return countedIn(body);
  }

  const way = (name, usual) => ({
    about: `The model ${model} on the reference's steps`,
    way: name,
    patience: 3_600_000,
    request: usual ? { pictures: 'always' } : {},
    close: ollama.close,
    async begin(task, rig, calls) {
      const script = scriptOf(task, rig.host, { bound: false, oneByOne: usual });
      async function reply(chat, call) {
        if (usual) call.chat = freshPrompt(chat, task, (await rig.host.status()).task.steps);
        call.counted = await ask(call.chat);
        return script(chat);
      }
      // Neither way pays for loading the model and its instructions.
      await rig.host.saveSettings({ serverUrl: ollama.url, model });
      await rig.host.warmModel();
      return seat(rig, calls, reply, model);
    },
  });
  return [way('standin', false), way('usual', true)];
}

/** Only a task that both ways took to its end is compared. */
export function compare(results) {
  const broken = new Set(results.filter(({ success }) => !success).map(({ id }) => id));
  const totals = byKind(
    results.filter(({ id }) => !broken.has(id)),
    (some) => {
      const [standin, usual] = ['standin', 'usual'].map((name) => totalOf(some.filter(({ way }) => way === name)));
      return { standin, usual, ratio: usual.ms / standin.ms, modelRatio: usual.modelMs / standin.modelMs };
    },
  );
  const rows = Object.entries(totals).flatMap(([kind, { standin, usual, ratio, modelRatio }]) => {
    const cells = (total) => [
      total.tasks,
      total.calls,
      total.uncachedTokens,
      seconds(total.ms),
      seconds(total.modelMs),
    ];
    const times = (number) => `${number.toFixed(1)}x`;
    const ratios = [usual.calls / standin.calls, usual.uncachedTokens / standin.uncachedTokens, ratio, modelRatio];
    return [
      [`${kind}, Standin's way`, ...cells(standin)],
      [`${kind}, the usual way`, ...cells(usual)],
      [`${kind}, ratio`, '', ...ratios.map(times)],
    ];
  });
  const left = broken.size ? `\nLeft out, since they failed: ${[...broken].join(', ')}.` : '';
  return { totals, text: `${table([['', 'tasks', 'calls', 'uncached', 'time', 'in the model'], ...rows])}\n${left}` };
}
