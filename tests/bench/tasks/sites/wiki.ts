import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { serveProgram } from './program.ts';

/** TiddlyWiki, empty. It saves nothing, so its state is the store in the page. */
export function wiki() {
  const folder = dirname(createRequire(import.meta.url).resolve('tiddlywiki/package.json'));
  const command = [process.execPath, join(folder, 'tiddlywiki.js'), join(folder, 'editions/empty')];
  return serveProgram((port) => [...command, '--listen', 'host=127.0.0.1', `port=${port}`]);
}

/** A tiddler's fields, or null. */
export const tiddler = ({ inPage }, title) =>
  inPage('return window.$tw?.wiki.getTiddler(arguments[0])?.getFieldStrings() ?? null', title);
