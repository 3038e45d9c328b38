import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serve } from '../../../support/serve.ts';
import { installed } from './program.ts';

const VERSION = '0.1.1';
const TYPES = { html: 'text/html', css: 'text/css', js: 'text/javascript', png: 'image/png' };
const STORE = 'react-todos';

const TODOS = [
  ['Water the plants', false],
  ['Renew the parking permit', false],
  ['Return library books', true],
  ['Book the boiler service', false],
].map(([title, completed], id) => ({ id: `todo-${id}`, title, completed }));

/** TodoMVC's React application, with four things to do. Its first page puts them into the application's store. */
export async function todos() {
  const folder = installed(`todomvc-${VERSION}`, (prefix) => [
    ['npm', 'install', '--prefix', prefix, '--ignore-scripts', '--loglevel=error', `todomvc@${VERSION}`],
  ]);
  const root = join(folder, 'node_modules/todomvc/examples/react');
  const seed = `<script>localStorage['${STORE}'] ??= ${JSON.stringify(JSON.stringify(TODOS))}</script>`;
  return serve(async ({ url }, _, response) => {
    const path = new URL(url, 'http://site').pathname.replace(/\/$/, '/index.html');
    const file = await readFile(join(root, path)).catch(() => undefined);
    if (!file) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': TYPES[path.split('.').at(-1)] ?? 'text/plain' });
    response.end(path === '/index.html' ? String(file).replace('</head>', `${seed}</head>`) : file);
  });
}

const lineOf = ({ title, completed }) => `${title.toLowerCase()}: ${completed}`;

/** Passes if the list is the first one after `change`, and differs in nothing else. */
export const listAfter =
  (change) =>
  async ({ inPage }) => {
    const now = JSON.parse((await inPage(`return localStorage['${STORE}']`)) ?? '[]');
    return now.map(lineOf).join() === change(TODOS).map(lineOf).join();
  };
