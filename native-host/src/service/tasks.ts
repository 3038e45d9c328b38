import { Failure } from '@standin/core/failure';
import type { Task, TaskRequest } from '@standin/core/protocol/task';
import type { Host } from './context.ts';
import { TaskRun } from './task-run.ts';

/** Changes that come faster than this, such as the words of an answer, are sent together. */
const BATCH_MS = 25;

/** The host's latest task, and those who watch it. One task runs at a time. */
export class Tasks {
  latest: TaskRun | undefined;
  readonly watchers = new Set<(task: Task | undefined) => void>();
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly host: Host) {}

  start(request: TaskRequest): TaskRun {
    this.clear();
    const run = (this.latest = new TaskRun(this.host, request, () => this.#announce()));
    void run.run();
    return run;
  }

  clear(): void {
    if (this.latest?.state.status === 'running')
      throw new Failure('busy', 'A task is running in this browser. Wait for it, or stop it.');
    // Whoever waits for the last task must hear of its end before the next one takes its place.
    if (this.#timer) this.#send();
    this.latest = undefined;
    this.#announce();
  }

  #announce(): void {
    this.#timer ??= setTimeout(() => this.#send(), BATCH_MS);
  }

  #send(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const watcher of this.watchers) watcher(this.latest?.state);
  }
}
