import { serve } from './serve.ts';

/**
 * A server that speaks Ollama's API and records every byte that it is sent.
 * `reply` is given each chat request, and returns the reply's text, or an async iterable of its pieces.
 */
export async function startModelServer(reply, models = [{ name: 'scripted:latest' }]) {
  const state = { received: [], chats: [], aborted: 0, warmed: 0, models };
  const server = await serve(async (request, body, response) => {
    state.received.push(`${request.method} ${request.url} ${JSON.stringify(request.headers)} ${body}`);
    const json = (value) => response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    if (request.url === '/api/tags') return json({ models: state.models });
    if (request.url === '/api/show') return json({ capabilities: ['completion', 'vision'], model_info: {} });

    const chat = JSON.parse(body);
    // The popup has the model load while a task is typed.
    if (chat.options?.num_predict === 1) return (state.warmed++, json({ message: { content: '' }, done: true }));
    state.chats.push(chat);
    response.on('close', () => (state.aborted += Number(!response.writableEnded)));
    const send = (line) => response.write(`${JSON.stringify(line)}\n`);
    try {
      const answer = await reply(chat);
      for await (const content of typeof answer === 'string' ? [answer] : answer)
        send({ message: { role: 'assistant', content }, done: false });
      send({
        message: { role: 'assistant', content: '' },
        done: true,
        prompt_eval_count: Math.round(body.length / 4),
        eval_count: 1,
      });
    } catch (error) {
      send({ error: error.message });
    }
    response.end();
  });
  return Object.assign(state, server);
}

/** The latest whole view in a chat request, with the changes that have been sent since. */
export function viewOf({ messages }) {
  const views = messages.flatMap(({ content, role }) =>
    role === 'user' && content.includes('<untrusted-page-content') ? content : [],
  );
  return views.slice(views.findLastIndex((view) => !view.includes('" changes>'))).join('\n');
}

/** Plays a script: one entry for each call, and then `finish`. An entry is text, actions, or a function that gives either. */
export function player(script) {
  const entries = [...script];
  return async (chat) => {
    const next = entries.shift() ?? [{ action: 'finish', success: true }];
    const entry = typeof next === 'function' ? await next(chat) : next;
    if (!Array.isArray(entry)) return entry;
    const labelled = (target) => {
      if (typeof target !== 'string') return target;
      const index = [...viewOf(chat).matchAll(/\[(\d+)\] <\w+> "([^"]*)"/g)].find(([, , name]) => name === target)?.[1];
      if (!index) throw new Error(`The view has no control "${target}": ${viewOf(chat)}`);
      return `${target} [${index}]`;
    };
    const actions = entry.map((action) => ({
      ...action,
      target: labelled(action.target),
      onto: labelled(action.onto),
    }));
    return JSON.stringify({ thought: 'Following the script.', actions });
  };
}

export const click = (target) => ({ action: 'click', target });
export const type = (target, text, more = {}) => ({ action: 'type', target, text, ...more });
export const select = (target, option) => ({ action: 'select', target, option });
export const press = (key, target = undefined) => ({ action: 'press_key', key, target });
