// The commands that work in a tab.
import { Failure, parseInput, problemOf } from '@standin/core/failure';
import { RecipeName } from '@standin/core/protocol/recipes';
import { TaskRequest, type Task } from '@standin/core/protocol/task';
import { reveal } from '@standin/core/text';
import { dataHome } from '@standin/installers/paths';
import { recipePath, refuseTaken, writeRecipeText } from '../store/recipes.ts';
import { follow, type TaskOptions } from './follow.ts';
import { report, say } from './terminal.ts';

type Outcome = Pick<Task, 'status' | 'steps' | 'legend' | 'usage' | 'problem'> & { content: string };

export async function runTask(
  wish: Pick<TaskRequest, 'mode'> & { text?: string },
  options: TaskOptions,
): Promise<void> {
  const start = Date.now();
  const attempt = async () => {
    if (options.headless && !options.url)
      throw new Failure('bad_input', 'A headless browser starts on no page. Pass --url.');
    const name = options.save && parseInput(RecipeName, options.save);
    if (name) await refuseTaken(dataHome(), name);
    const task = await follow(parseInput(TaskRequest, { ...options, ...wish }), options);
    if (name && task.recipe) await writeRecipeText(dataHome(), name, task.recipe, false);
    if (name)
      say(task.recipe ? `Saved ${recipePath(dataHome(), name)}` : 'No recipe was saved, since no step led to success.');
    return task;
  };
  const { status, steps, legend, usage, problem, ...outcome } = await attempt().catch((error: unknown): Outcome => ({
    status: 'failed',
    problem: problemOf(error),
    content: '',
    steps: [],
    legend: {},
    usage: { model_calls: 0, prompt_tokens: 0, output_tokens: 0, model_ms: 0, total_ms: 0 },
  }));

  // Output that is not read by a person may end up in a log, so vault values stay tokens there.
  const forPerson = !options.json && process.stdout.isTTY;
  const values = Object.entries(legend)
    .filter(([, { vault }]) => forPerson || !vault)
    .map(([token, { value }]) => [token, value]);
  const content = problem?.message ?? reveal(outcome.content, Object.fromEntries(values));
  const tool_calls = steps.flatMap(({ calls }) =>
    calls.map(({ name, arguments: args, result }) => ({ name, arguments: args, result: result ?? 'Not done.' })),
  );
  if (status !== 'done' && !options.json) say(content);
  else
    report(
      options,
      { status, content, tool_calls, usage: { ...usage, total_ms: Date.now() - start }, error: problem },
      content,
    );
  process.exitCode = status === 'done' ? 0 : 1;
}
