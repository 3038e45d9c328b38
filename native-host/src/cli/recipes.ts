// `standin recipes`.
import { Failure, parseInput } from '@standin/core/failure';
import { RecipeName } from '@standin/core/protocol/recipes';
import { ReplayRequest } from '@standin/core/protocol/task';
import { dataHome } from '@standin/installers/paths';
import { listRecipes, recipeFor } from '../service/recipes.ts';
import { readRecipeText, recipePath, removeRecipe } from '../store/recipes.ts';
import type { TaskOptions } from './follow.ts';
import { runTask } from './task.ts';
import { report, say } from './terminal.ts';

type Reporting = Pick<TaskOptions, 'json'>;

export async function list(options: Reporting): Promise<void> {
  const recipes = await listRecipes(dataHome());
  const lines = recipes.map(({ name, blanks, problem }) =>
    `${name}  ${problem ?? blanks.map((blank) => `<${blank}>`).join(' ')}`.trim(),
  );
  report(options, { recipes }, lines.join('\n') || 'There is no recipe yet. Try: standin run "…" --save NAME');
}

export async function show(given: string, options: Reporting): Promise<void> {
  const name = parseInput(RecipeName, given);
  const [text, path] = [await readRecipeText(dataHome(), name), recipePath(dataHome(), name)];
  report(options, { name, path, text }, `# ${path}\n${text.trimEnd()}`);
}

export async function remove(name: string): Promise<void> {
  await removeRecipe(dataHome(), parseInput(RecipeName, name));
  say(`Removed "${name}".`);
}

function pairOf(text: string): [string, string] {
  const at = text.indexOf('=');
  if (at < 1) throw new Failure('bad_input', 'Give a blank as --set NAME=VALUE.');
  return [text.slice(0, at), text.slice(at + 1)];
}

export async function run(recipe: string, options: TaskOptions & { set?: string[] }): Promise<void> {
  const request = parseInput(ReplayRequest, {
    mode: 'replay',
    recipe,
    blanks: Object.fromEntries((options.set ?? []).map(pairOf)),
  });
  // --headless and --yes go by the address, so it is needed here too.
  const { url } = await recipeFor(dataHome(), request);
  await runTask(request, { ...options, url: options.url ?? url });
}
