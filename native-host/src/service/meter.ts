import { Failure } from '@standin/core/failure';
import type { Usage } from '@standin/core/protocol/task';
import { joinMasked, type Masked } from '@standin/core/text';
import type { ChatRequest, Message, Model } from '../models/model.ts';

/** A server that never stops talking is cut off here. */
const MAX_REPLY = 100_000;

/** Makes a task's model calls, and keeps account of them. */
export class Meter {
  readonly usage: Usage = { model_calls: 0, prompt_tokens: 0, output_tokens: 0, model_ms: 0, total_ms: 0 };
  /** What each call added to the prompt. These stay in memory and go with the task. */
  readonly seen: Pick<Message, 'text' | 'picture'>[] = [];
  readonly #sent = new WeakSet<Message>();

  constructor(private readonly onCall: () => void) {}

  async complete(model: Model, request: ChatRequest, onText?: (text: Masked) => void): Promise<Masked> {
    const { usage } = this;
    const added = request.messages.filter((message) => !this.#sent.has(message));
    for (const message of added) this.#sent.add(message);
    this.seen.push({
      text: joinMasked(
        added.map(({ text }) => text),
        '\n\n',
      ),
      picture: added.findLast(({ picture }) => picture)?.picture,
    });

    const start = Date.now();
    let reply = '';
    usage.model_calls++;
    this.onCall();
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
}
