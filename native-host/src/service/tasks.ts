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
  #ending = Promise.resolve();

  constructor(private readonly host: Host) {}

  get running(): boolean {
    return this.latest?.state.status === 'running';
  }

  start(request: TaskRequest): TaskRun {
    const previous = this.latest;
    this.clear();
    const run = (this.latest = new TaskRun(this.host, request, () => this.#announce()));
    this.#ending = run.run(previous);
    return run;
  }

  clear(): void {
    if (this.running) throw new Failure('busy', 'A task is running in this browser. Wait for it, or stop it.');
    // Whoever waits for the last task must hear of its end before the next one takes its place.
    if (this.#timer) this.#send();
    this.latest = undefined;
    this.#announce();
  }

  /** A task holds real values, so it must not outlast the vault's lock. */
  async forget(): Promise<void> {
    const { latest } = this;
    latest?.stop(new Failure('stopped', 'Stopped, because the vault was locked.'));
    await this.#ending;
    if (this.latest === latest) this.clear();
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
