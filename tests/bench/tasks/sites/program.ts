// Real web applications run as programs of their own.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOOLS } from '@standin/installers/paths';
import { waitFor } from '../../../support/rig.ts';
import { serve } from '../../../support/serve.ts';

/** Returns a folder outside the checkout. The first time, `commandsFor` it are run to install an application there. */
export function installed(name, commandsFor) {
  const folder = join(TOOLS, name);
  const mark = join(folder, '.installed');
  if (existsSync(mark)) return folder;
  mkdirSync(folder, { recursive: true });
  for (const [command, ...args] of commandsFor(folder)) {
    console.error(`Installing ${name}: ${command} ${args.join(' ')}`);
    execFileSync(command, args, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  }
  writeFileSync(mark, '');
  return folder;
}

/** Starts the command that `commandFor` gives for a free port on loopback, and waits until it answers there. */
export async function serveProgram(commandFor, env = process.env) {
  const { port, url, close } = await serve(() => {});
  close();
  const [command, ...args] = commandFor(port);
  const server = spawn(command, args, { env, stdio: 'ignore' });
  const stop = () => server.kill();
  process.once('exit', stop);
  await waitFor(() => fetch(url).catch(() => false), 120_000);
  return { url, close: () => process.off('exit', stop) && stop() };
}
