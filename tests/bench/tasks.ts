import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { STARTER_MODEL } from '@standin/core/settings';
import { TOOLS } from '@standin/installers/paths';
import { BROWSERS } from '../support/browser.ts';
import { attempt, openStage } from './tasks/attempt.ts';
import { compare, waysToCompare } from './tasks/baseline.ts';
import { TASKS } from './tasks/catalogue.ts';
import { modelPlayer } from './tasks/players/model.ts';
import { referencePlayer } from './tasks/players/reference.ts';
import { relayPlayer } from './tasks/players/relay.ts';
import { describe, keepIn, summarise } from './tasks/report.ts';

const PLAYERS = { reference: referencePlayer, relay: relayPlayer, model: modelPlayer };

const USAGE = `Usage: npm run bench -- tasks [--player reference|relay|model] [--model NAME] [--relay DIR]
  [--browser firefox|chromium] [--set tuned|aside|all] [--only REGEX] [--baseline] [--out DIR] [--list] [--json]`;

function refuse(why) {
  console.error(`${why}\n${USAGE}`);
  process.exit(1);
}

function optionsOf(args) {
  const text = (fallback = undefined) => ({ type: 'string', default: fallback });
  const flag = { type: 'boolean', default: false };
  try {
    const { values } = parseArgs({
      args,
      options: {
        ...{ player: text(), model: text(), relay: text(), browser: text('firefox'), set: text('all') },
        ...{ only: text(), out: text(), baseline: flag, list: flag, json: flag },
      },
    });
    const player = values.player ?? (values.relay ? 'relay' : values.model ? 'model' : 'reference');
    const allowed = { player: Object.keys(PLAYERS), browser: BROWSERS, set: ['tuned', 'aside', 'all'] };
    const options = { model: STARTER_MODEL, ...values, player, only: values.only && new RegExp(values.only) };
    for (const [name, choices] of Object.entries(allowed))
      if (!choices.includes(options[name])) refuse(`--${name} is one of ${choices.join(', ')}.`);
    if (player === 'relay' && !values.relay) refuse('The relay needs a folder: --relay DIR.');
    return options;
  } catch (error) {
    return refuse(error.message);
  }
}

export async function run(args) {
  const options = optionsOf(args);
  const { browser, set, only, baseline, json } = options;
  const tasks = TASKS.filter((task) => [task.set, 'all'].includes(set)).filter((task) =>
    only ? only.test(task.id) : !baseline || task.timed,
  );
  if (!tasks.length) refuse('No task is chosen. --list shows their names.');
  if (options.list) {
    for (const { id, set, kind, text } of tasks) console.log(`${id.padEnd(22)} ${set} ${kind.padEnd(5)} ${text}`);
    return;
  }

  const name = baseline ? 'baseline' : options.player;
  const folder = options.out ?? join(TOOLS, '../bench', `${name}-${browser}-${Date.now()}`);
  const keep = keepIn(folder);
  const say = json ? console.error : console.log;
  const results = [];
  const players = baseline ? await waysToCompare(options) : [await PLAYERS[options.player](options)];
  try {
    const stage = await openStage(browser);
    try {
      for (const task of tasks)
        for (const player of players) {
          const { result, calls } = await attempt(stage, task, player);
          results.push(result);
          keep(result, calls);
          say(describe(result));
        }
    } finally {
      await stage.rig.close();
    }
  } finally {
    for (const player of players) player.close?.();
  }

  const { totals, text } = baseline ? compare(results) : summarise(results);
  const about = `${players[0].about}, in ${browser}`;
  console.log(
    json
      ? JSON.stringify({ about, totals, results }, null, 2)
      : `\n${about}.\n\n${text}\nPrompts and results: ${folder}`,
  );
  const mustPass = baseline || options.player === 'reference';
  if (results.some(({ leaks, success }) => leaks.length || (mustPass && !success))) process.exitCode = 1;
}
