import { randomUUID } from 'node:crypto';
import { unlessAborted } from '@standin/core/async';
import { Failure, problemOf } from '@standin/core/failure';
import type { Masker } from '@standin/core/mask/masker';
import type { AgentRequest, Answer, Question, Sighting, Task, TaskRequest } from '@standin/core/protocol/task';
import { fromCaller } from '@standin/core/mask/escape';
import { clipMasked, joinMasked, literal, masked, type Masked, type Raw } from '@standin/core/text';
import { ask } from '../agent/ask.ts';
import { work } from '../agent/loop.ts';
import type { Ending, Exchange, Run } from '../agent/run.ts';
import { traitsOf } from '../agent/traits.ts';
import { modelOf } from '../models/choose.ts';
import type { Message, Model } from '../models/model.ts';
import type { SessionParts } from '../session/link.ts';
import { Session } from '../session/session.ts';
import type { Journal } from '../store/journal.ts';
import { readSettings } from '../store/settings.ts';
import type { VaultData } from '../store/vault.ts';
import { journalFor, maskerFor, sessionPartsFor, sightingOf, type Host } from './context.ts';
import { fillAlone, nameOfFill } from './fill-task.ts';

/** A server that never stops talking is cut off here. */
const MAX_REPLY = 100_000;
/** A follow-up is told of this many questions before it. */
const MAX_EARLIER = 4;

/** One task from start to end. It lives in the host, so it does not care who is watching. */
export class TaskRun {
  readonly state: Task;
  /** What each model call added to the prompt. These stay in memory and go with the task. */
  readonly #seen: Pick<Message, 'text' | 'picture'>[] = [];
  readonly #life = new AbortController();
  readonly #started = Date.now();
  readonly #sent = new WeakSet<Message>();
  #masker: Masker | undefined;
  #earlier: Exchange[] = [];
  #journal: Journal | undefined;
  #answer: ((answer: Answer) => void) | undefined;

  constructor(
    private readonly host: Host,
    private readonly request: TaskRequest,
    private readonly onChange: () => void,
  ) {
    const usage = { model_calls: 0, prompt_tokens: 0, output_tokens: 0, model_ms: 0, total_ms: 0 };
    this.state = {
      id: randomUUID(),
      mode: request.mode,
      text: 'text' in request ? request.text : nameOfFill(request),
      status: 'running',
      activity: 'Starting',
      steps: [],
      content: masked``,
      legend: {},
      usage,
    };
  }

  /** Never rejects: how it went is in `state`. */
  async run(previous: TaskRun | undefined): Promise<void> {
    const ending = await unlessAborted(this.#carryOut(previous), this.#life.signal).then(
      ({ success, content }): Partial<Task> => ({ status: success ? 'done' : 'failed', content }),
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
    const seen = this.#seen[index];
    return seen && this.#masker && sightingOf(seen, this.#masker);
  }

  async #carryOut(previous: TaskRun | undefined): Promise<Ending> {
    const { host, request } = this;
    const { signal } = this.#life;
    const data = await ('text' in request ? host.vault.readIfMade() : host.vault.read());
    const masker = (this.#masker = maskerFor(data, request.profile));
    if (request.mode === 'ask' && request.followUp) this.#followUp(previous, masker);
    const perform =
      'text' in request
        ? await this.#agentFor(request, data)
        : (session: Session) => fillAlone(request, session, this.#show);

    const task = this.state.text as Raw;
    const journal = (this.#journal = await journalFor(host));
    await journal({ kind: 'start', text: masker.maskTask(task) });
    const parts = await sessionPartsFor(host, request, {
      masker,
      journal,
      signal,
      task,
      ask: (question) => this.#ask(question),
    });
    this.#update({ tab: parts.tab });
    return Session.during(parts, (session) => perform(session, parts));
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

  /** Reaches the model first, so that its absence is reported before a tab is opened. */
  async #agentFor(request: AgentRequest, data: VaultData | undefined) {
    const saved = await readSettings(this.host.home);
    const settings = { ...saved, model: request.model ?? saved.model };
    const model = modelOf(settings, data, this.#life.signal);
    const { vision, context } = await model.describe();
    const traits = traitsOf(settings.model, context);
    return (session: Session, { supply }: SessionParts) =>
      (request.mode === 'ask' ? ask : work)({
        session,
        traits,
        stepLimit: settings.stepLimit,
        pictures: vision ? (request.pictures ?? settings.pictures) : 'never',
        earlier: this.#earlier,
        tokens: supply.tokens,
        profiles: supply.profiles,
        complete: (chat, onText) => this.#complete(model, { ...chat, context: traits.context }, onText),
        show: this.#show,
      });
  }

  async #complete(
    model: Model,
    request: Parameters<Model['chat']>[0],
    onText?: (text: Masked) => void,
  ): Promise<Masked> {
    const { usage } = this.state;
    const added = request.messages.filter((message) => !this.#sent.has(message));
    for (const message of added) this.#sent.add(message);
    this.#seen.push({
      text: joinMasked(
        added.map(({ text }) => text),
        '\n\n',
      ),
      picture: added.findLast(({ picture }) => picture)?.picture,
    });

    const start = Date.now();
    let reply = '';
    usage.model_calls++;
    this.#update({});
    try {
      for await (const { text, promptTokens = 0, outputTokens = 0 } of model.chat(request)) {
        reply += text;
        usage.prompt_tokens += promptTokens;
        usage.output_tokens += outputTokens;
        if (reply.length > MAX_REPLY)
          throw new Failure('bad_reply', 'The model does not stop writing. Try again, or choose another model.');
        // The model has seen only masked text, so it can write nothing else.
        if (text) onText?.(reply as Masked);
      }
    } finally {
      usage.model_ms += Date.now() - start;
    }
    return reply as Masked;
  }

  #ask(question: Question): Promise<Answer> {
    const answered = new Promise<Answer>((resolve) => (this.#answer = resolve));
    this.#update({ approval: { id: randomUUID(), question }, activity: 'Waiting for you' });
    return unlessAborted(answered, this.#life.signal).finally(() => this.#update({ activity: 'Working' }));
  }

  readonly #show: Run['show'] = {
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
