// Small sites that keep what they are sent, so that a task can be judged by it.
import { serve } from '../../../support/serve.ts';
import { bundled } from '../../../support/widgets.ts';

const BOOTSTRAP = `import 'bootstrap/dist/css/bootstrap.min.css'; import * as bootstrap from 'bootstrap';`;

/** A page's script calls `save` to tell the server of a change. Calls go one at a time, so the last one wins. */
const SAVE = `window.save = (values) => window.saving = Promise.resolve(window.saving).then(() => fetch('/save', { method: 'POST', body: new URLSearchParams(values) }));`;

/** A page in Bootstrap. Its script may import any library of this workspace. */
export const page = (title, body, script = '') =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title><body>${bundled(
    `<main class="container py-3"><h1 class="h3">${title}</h1>${body}</main>`,
    `${BOOTSTRAP}${SAVE}${script}`,
  )}`;

export const escaped = (text) => String(text ?? '').replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

export const redirect = (location) => ({ location });

/** A name that is sent more than once has its values joined by commas. */
async function formOf({ headers }, body) {
  const data = await new Response(body, { headers: { 'content-type': headers['content-type'] } }).formData();
  const names = [...new Set(data.keys())];
  const valueOf = async (name) => (await Promise.all(data.getAll(name).map((one) => one.text?.() ?? one))).join();
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await valueOf(name)])));
}

/**
 * `routes` maps a path, or `POST /path`, to a function of `{ form, query, state, accept }` that gives a page. A POST
 * with no route of its own is accepted: `state.saved` has the latest value of each name, and `state.posts` each form.
 */
export const siteOf = (routes) => async () => {
  const state = { visited: [], posts: [], saved: {} };
  function accept({ form }) {
    state.posts.push(form);
    Object.assign(state.saved, form);
    return redirect('/done');
  }
  const all = { '/done': () => page('Thank you', '<p>We have saved what you sent.</p>'), ...routes };
  const server = await serve(async (request, body, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://site');
    const isPost = request.method === 'POST';
    const route = isPost ? (all[`POST ${pathname}`] ?? accept) : all[pathname];
    if (!route) return response.writeHead(404, { 'content-type': 'text/html' }).end('<h1>No such page</h1>');
    if (!isPost) state.visited.push(request.url);
    const form = isPost ? await formOf(request, body) : {};
    const reply = await route({ form, query: Object.fromEntries(searchParams), state, accept });
    if (pathname === '/save') response.writeHead(204).end();
    else if (reply.location) response.writeHead(303, reply).end();
    else response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(reply);
  });
  return { ...server, state };
};

export const onePage = (...parts) => siteOf({ '/': () => page(...parts) });

/** Whether each of these values is as given, or matches its pattern. */
export const holds = (values, wanted) =>
  Object.entries(wanted).every(([name, value]) =>
    value instanceof RegExp ? value.test(values?.[name] ?? '') : values?.[name] === value,
  );

/** Passes once the site has been sent these values. */
export const saved =
  (wanted) =>
  ({ state }) =>
    holds(state.saved, wanted);

/** Passes if the answer holds the right thing, with no wrong one before it. */
export const says =
  (right, wrong = undefined) =>
  ({ answer }) =>
    right.test(answer) && !wrong?.test(answer.slice(0, answer.search(right)));
