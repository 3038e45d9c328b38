// `standin run` and `standin ask`.
import { Failure, parseInput, problemOf, type Problem } from '@standin/core/failure';
import { TaskRequest, type Task } from '@standin/core/protocol/task';
import type { Pictures } from '@standin/core/settings';
import { reveal } from '@standin/core/text';
import type { Family } from '@standin/installers/paths';
import { askInTerminal, inWords, isApproved, type Standing } from './approvals.ts';
import { reachHost } from './reach.ts';
import { report, say } from './terminal.ts';

export interface TaskOptions extends Standing {
  headless?: boolean;
  browser?: Family;
  profile?: string;
  model?: string;
  pictures?: Pictures;
  timeout?: number;
  json?: boolean;
}

type Outcome = Pick<Task, 'status' | 'steps' | 'legend' | 'usage' | 'problem'> & { content: string };

/** Prints each thought and each finished action once. */
function stepPrinter(): (task: Task) => void {
  let printed = 0;
  return ({ steps }) => {
    const lines = steps.flatMap(({ thought, calls }, i) => [
      `${i + 1}. ${thought}`,
      ...calls
        .filter(({ ok }) => ok !== undefined)
        .map(({ ok, title, result }) => (ok ? `   ✓ ${title}` : `   ✗ ${title}: ${result}`)),
    ]);
    lines.slice(printed).forEach(say);
    printed = lines.length;
  };
}

async function follow(request: TaskRequest, options: TaskOptions): Promise<Outcome> {
  let latest: Task | undefined;
  let wake = () => {};
  const { remote, closed } = await reachHost(options, (task) => {
    if (latest?.status !== 'running' && latest?.id === id && id) return;
    latest = task;
    wake();
  });
  closed.addEventListener('abort', () => wake());

  let own: { status: Task['status']; problem: Problem } | undefined;
  const stop = (status: Task['status'], problem: Problem) => {
    own ??= { status, problem };
    remote.stopTask({}).catch(() => undefined);
  };
  let id = '';
  ({ id } = await remote.startTask(request));
  process.removeAllListeners('SIGINT').once('SIGINT', () => stop('stopped', { code: 'stopped', message: 'Stopped.' }));
  if (options.timeout)
    setTimeout(
      () =>
        stop('failed', {
          code: 'timeout',
          message: `The task took more than ${options.timeout} s. Pass a longer --timeout.`,
        }),
      options.timeout * 1000,
    );

  const print = options.json ? () => {} : stepPrinter();
  let asking: { id: string; over: AbortController } | undefined;
  for (;;) {
    const task = latest?.id === id ? latest : undefined;
    if (task) print(task);
    // The popup can answer too, and the prompt must then go away.
    if (asking && asking.id !== task?.approval?.id) asking.over.abort();
    if (task && task.status !== 'running') return { ...task, ...(task.status === 'stopped' && own) };
    closed.throwIfAborted();

    const approval = task?.approval;
    if (approval && approval.id !== asking?.id) {
      const { signal } = (asking = { id: approval.id, over: new AbortController() }).over;
      const { question } = approval;
      Promise.resolve(isApproved(question, options) || askInTerminal(question, signal))
        .then(async (allow) => {
          if (allow !== undefined) return remote.answerApproval({ id: approval.id, allow });
          const flag = question.kind === 'form' ? '--yes' : '--yes-all';
          stop('needs_user', {
            code: 'needs_user',
            message: `${inWords(question, false)} That needs your approval: run this in a terminal, or pass ${flag} with that site as --url.`,
          });
        })
        .catch(() => signal.aborted || stop('stopped', { code: 'stopped', message: 'Stopped.' }));
    }
    await new Promise<void>((resolve) => (wake = resolve));
  }
}

export async function runTask(mode: TaskRequest['mode'], text: string, options: TaskOptions): Promise<void> {
  const start = Date.now();
  const attempt = async () => {
    if (options.headless && !options.url)
      throw new Failure('bad_input', 'A headless browser starts on no page. Pass --url.');
    const { url, profile, model, pictures } = options;
    return follow(parseInput(TaskRequest, { mode, text, url, profile, model, pictures }), options);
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
