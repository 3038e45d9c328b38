import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { serve } from './serve.ts';
import { waitFor } from './rig.ts';

/** TiddlyWiki, a real open-source web application, empty and on loopback. It saves nothing. */
export async function startWiki() {
  const folder = dirname(createRequire(import.meta.url).resolve('tiddlywiki/package.json'));
  const probe = await serve(() => {});
  probe.close();
  const server = spawn(
    process.execPath,
    [join(folder, 'tiddlywiki.js'), join(folder, 'editions/empty'), '--listen', 'host=127.0.0.1', `port=${probe.port}`],
    { stdio: 'ignore' },
  );
  await waitFor(() =>
    fetch(probe.url).then(
      ({ ok }) => ok,
      () => false,
    ),
  );
  return { url: probe.url, close: () => server.kill() };
}
