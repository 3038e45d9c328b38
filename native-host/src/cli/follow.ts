// Starts a task in a host and stays with it: prints its steps, answers its questions, and stops it when told to.
import { EventEmitter, on } from 'node:events';
import type { Problem } from '@standin/core/failure';
import type { Task, TaskRequest } from '@standin/core/protocol/task';
import type { Pictures } from '@standin/core/settings';
import type { Family } from '@standin/installers/paths';
import { answerByFlags, askInTerminal, unanswerable, type Standing } from './approvals.ts';
import { reachHost } from './reach.ts';
import { say } from './terminal.ts';

export interface TaskOptions extends Standing {
  headless?: boolean;
  browser?: Family;
  profile?: string;
  model?: string;
  pictures?: Pictures;
  section?: string;
  /** The name under which a task that succeeds is saved as a recipe. */
  save?: string;
  use?: string[];
  timeout?: number;
  json?: boolean;
}

const STOPPED: Problem = { code: 'stopped', message: 'Stopped.' };

/** Each thought, and each action that has ended. The list only ever grows. */
const linesOf = ({ steps, mode }: Task): string[] =>
  steps.flatMap(({ thought, calls }, i) => [
    ...(mode === 'do' || thought ? [`${i + 1}. ${thought}`] : []),
    ...calls
      .filter(({ ok }) => ok !== undefined)
      .map(({ ok, title, result }) => (ok ? `   ✓ ${title}` : `   ✗ ${title}: ${result}`)),
  ]);

export async function follow(request: TaskRequest, options: TaskOptions): Promise<Task> {
  const host = new EventEmitter();
  const changes = on(host, 'change', { close: ['close'] }) as AsyncIterable<[Task | undefined]>;
  const { remote, closed } = await reachHost(options, (task) => host.emit('change', task));
  closed.addEventListener('abort', () => host.emit('close'));
  const { id } = await remote.startTask(request);

  /** The host knows only that it was stopped. This says why. */
  let cause: Pick<Task, 'status' | 'problem'> | undefined;
  function stop(status: Task['status'], problem: Problem): void {
    cause ??= { status, problem };
    remote.stopTask({}).catch(() => undefined);
  }
  process.removeAllListeners('SIGINT').once('SIGINT', () => stop('stopped', STOPPED));
  const { timeout } = options;
  if (timeout)
    setTimeout(
      () =>
        stop('failed', { code: 'timeout', message: `The task took more than ${timeout} s. Pass a longer --timeout.` }),
      timeout * 1000,
    );

  async function answer({ id, question }: NonNullable<Task['approval']>, withdrawn: AbortSignal): Promise<void> {
    try {
      const given = answerByFlags(question, options) ?? (await askInTerminal(question, withdrawn));
      if (given) await remote.answerApproval({ id, ...given });
      else stop('needs_user', unanswerable(question));
    } catch {
      if (!withdrawn.aborted) stop('stopped', STOPPED);
    }
  }

  let printed = 0;
  let open = { id: undefined as string | undefined, withdraw: new AbortController() };
  for await (const [task] of changes) {
    if (task?.id !== id) continue;
    const lines = options.json ? [] : linesOf(task);
    lines.slice(printed).forEach(say);
    printed = lines.length;
    if (task.approval?.id !== open.id) {
      // The popup can answer too, and our prompt must then go away.
      open.withdraw.abort();
      open = { id: task.approval?.id, withdraw: new AbortController() };
      if (task.approval) void answer(task.approval, open.withdraw.signal);
    }
    if (task.status !== 'running') return { ...task, ...(task.status === 'stopped' && cause) };
  }
  throw closed.reason;
}
