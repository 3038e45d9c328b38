import { randomUUID } from 'node:crypto';
import { unlessAborted } from '@standin/core/async';
import { Failure, problemOf } from '@standin/core/failure';
import type { Masker } from '@standin/core/mask/masker';
import { fromCaller } from '@standin/core/mask/escape';
import type { Answer, Question, Sighting, Task, TaskRequest } from '@standin/core/protocol/task';
import { clipMasked, literal, masked, type Raw } from '@standin/core/text';
import type { Exchange, Stage } from '../agent/run.ts';
import { Trail } from '../recipes/trail.ts';
import { Session } from '../session/session.ts';
import type { Journal } from '../store/journal.ts';
import { journalFor, maskerFor, sessionPartsFor, sightingOf, type Host } from './context.ts';
import { jobFor, nameOf } from './job.ts';
import { Meter } from './meter.ts';

/** A follow-up is told of this many questions before it. */
const MAX_EARLIER = 4;

/** One task from start to end. It lives in the host, so it does not care who is watching. */
export class TaskRun {
  readonly state: Task;
  readonly #meter = new Meter(() => this.#update({}));
  readonly #life = new AbortController();
  readonly #started = Date.now();

  #masker: Masker | undefined;
  #earlier: Exchange[] = [];
  #journal: Journal | undefined;
  #answer: ((answer: Answer) => void) | undefined;

  constructor(
    private readonly host: Host,
    private readonly request: TaskRequest,
    private readonly onChange: () => void,
  ) {
    this.state = {
      id: randomUUID(),
      mode: request.mode,
      text: nameOf(request),
      status: 'running',
      activity: 'Starting',
      steps: [],
      content: masked``,
      legend: {},
      usage: this.#meter.usage,
    };
  }

  /** Never rejects: how it went is in `state`. */
  async run(previous: TaskRun | undefined): Promise<void> {
    const ending = await unlessAborted(this.#carryOut(previous), this.#life.signal).catch(
      (error: unknown): Partial<Task> => {
        const problem = problemOf(error);
        // An error that we did not word ourselves may quote the page.
        if (problem.code === 'internal' && this.#masker)
          problem.message = this.#masker.mask(problem.message as Raw, 'null');
        return { status: problem.code === 'stopped' ? 'stopped' : 'failed', problem };
      },
    );
    this.#life.abort();
    await this.#journal?.({ kind: 'end', text: literal(ending.status ?? 'failed') }).catch(() => undefined);
    this.#update({ ...ending, activity: '', approval: undefined });
  }

  stop(reason = new Failure('stopped', 'Stopped. Nothing more will be done.')): void {
    this.#life.abort(reason);
  }

  answer(id: string, answer: Answer): void {
    if (this.state.approval?.id !== id) throw new Failure('bad_input', 'That question is no longer open.');
    this.#update({ approval: undefined });
    this.#answer?.(answer);
  }

  sighting(index: number): Sighting | undefined {
    const seen = this.#meter.seen[index];
    return seen && this.#masker && sightingOf(seen, this.#masker);
  }

  async #carryOut(previous: TaskRun | undefined): Promise<Partial<Task>> {
    const { host, request } = this;
    const { signal } = this.#life;
    const data = await (request.mode === 'fill' || request.mode === 'undo'
      ? host.vault.read()
      : host.vault.readIfMade());
    const masker = (this.#masker = maskerFor(data, request.profile));
    if (request.mode === 'ask' && request.followUp) this.#followUp(previous, masker);
    const means = { home: host.home, data, masker, meter: this.#meter, earlier: this.#earlier, signal };
    const { task, url, perform, ...job } = await jobFor(request, means);
    const words = [job.words, ...(request.allowHost ?? [])].join('\n') as Raw;

    const journal = (this.#journal = await journalFor(host));
    await journal({ kind: 'start', text: masker.maskTask(task) });
    const place = url && !request.url ? { ...request, url, tab: undefined } : request;
    const parts = await sessionPartsFor(host, place, {
      masker,
      journal,
      signal,
      task,
      words,
      ask: (question) => this.#ask(question),
    });
    this.#update({ tab: parts.tab });
    const trail = new Trail(masker);
    const { success, content } = await Session.during(parts, (session) =>
      perform({ session, trail, show: this.#show }, parts.supply),
    );
    if (!success) return { status: 'failed', content };
    // A replay that went by the book has nothing new to save.
    const isNew = request.mode !== 'replay' || this.#meter.usage.model_calls > 0;
    return {
      status: 'done',
      content,
      recipe: isNew ? trail.asRecipe(request.mode === 'record' ? undefined : masker.maskTask(task)) : undefined,
    };
  }

  #followUp(previous: TaskRun | undefined, masker: Masker): void {
    const before = previous && previous.#masker;
    if (!before || previous.state.mode !== 'ask' || previous.state.status !== 'done')
      throw new Failure('bad_input', 'There is no answered question to follow up. Ask it as a new one.');
    masker.followOn(before);
    const { text, content } = previous.state;
    const exchange = { question: before.maskTask(text as Raw), answer: clipMasked(fromCaller(content), 1500) };
    this.#earlier = [...previous.#earlier, exchange].slice(-MAX_EARLIER);
  }

  #ask(question: Question): Promise<Answer> {
    const answered = new Promise<Answer>((resolve) => (this.#answer = resolve));
    this.#update({ approval: { id: randomUUID(), question }, activity: 'Waiting for you' });
    return unlessAborted(answered, this.#life.signal).finally(() => this.#update({ activity: 'Working' }));
  }

  readonly #show: Stage['show'] = {
    activity: (activity) => this.#update({ activity }),
    content: (content) => this.#update({ content }),
    step: (thought, picture) =>
      this.#update({ steps: [...this.state.steps, { thought, picture, calls: [] }] }, thought),
    call: (call) => {
      this.state.steps.at(-1)?.calls.push(call);
      this.#update({}, call.title);
      return (result, ok) => {
        Object.assign(call, { result, ok });
        this.#update({}, result);
      };
    },
  };

  /** `shown` is text whose tokens the user's screen will want to explain. */
  #update(changes: Partial<Task>, shown = changes.content ?? ''): void {
    if (this.state.status !== 'running') return;
    Object.assign(this.state, changes);
    Object.assign(this.state.legend, this.#masker?.legend(shown));
    this.state.usage.total_ms = Date.now() - this.#started;
    this.onChange();
  }
}
