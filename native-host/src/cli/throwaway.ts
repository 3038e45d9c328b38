// A headless browser with the add-on and an empty profile, which is gone when the command ends.
import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { within } from '@standin/core/async';
import { Failure } from '@standin/core/failure';
import { addonFolder, type Family } from '@standin/installers/paths';
import { findProgram, QUIET_CHROMIUM } from '@standin/installers/programs';
import { registerInside } from '@standin/installers/registration';
import { listenPrivately, OWNER_VARIABLE } from '../transport/sockets.ts';

const START_MS = 60_000;
const [WIDTH, HEIGHT] = [1280, 900];

type Launch = (args: string[], stdio: StdioOptions) => ChildProcess;

/** Firefox keeps an unsigned add-on only if it is installed while running, which WebDriver BiDi can do. */
async function startFirefox(launch: Launch, folder: string): Promise<void> {
  const profile = join(folder, 'profile');
  mkdirSync(profile);
  writeFileSync(
    join(profile, 'user.js'),
    'user_pref("browser.download.folderList", 2);\n' +
      `user_pref("browser.download.dir", ${JSON.stringify(folder)});\n`,
  );
  const browser = launch(
    [
      '--headless',
      '--no-remote',
      '--profile',
      profile,
      '--remote-debugging-port=0',
      `--window-size=${WIDTH},${HEIGHT}`,
    ],
    ['ignore', 'ignore', 'pipe'],
  );
  const address = new Promise<string>((resolve) => {
    createInterface(browser.stderr as Readable).on('line', (line) =>
      /BiDi listening on (ws:\S+)/.exec(line)?.slice(1).forEach(resolve),
    );
  });
  const { WebSocket } = await import('undici');
  const bidi = new WebSocket(`${await address}/session`);
  await once(bidi, 'open');
  const commands = [
    { method: 'session.new', params: { capabilities: {} } },
    { method: 'webExtension.install', params: { extensionData: { type: 'path', path: addonFolder('firefox') } } },
  ];
  for (const [id, command] of commands.entries()) {
    bidi.send(JSON.stringify({ id, ...command }));
    await once(bidi, 'message');
  }
}

/** Branded Chrome ignores `--load-extension`, but every Chromium takes an add-on over its debugging pipe. */
async function startChromium(launch: Launch, profile: string): Promise<void> {
  const args = [
    '--headless=new',
    `--user-data-dir=${profile}`,
    `--window-size=${WIDTH},${HEIGHT}`,
    '--remote-debugging-pipe',
    '--enable-unsafe-extension-debugging',
  ];
  const browser = launch([...args, ...QUIET_CHROMIUM, 'about:blank'], ['ignore', 'ignore', 'ignore', 'pipe', 'pipe']);
  const commands = (browser.stdio[3] as Writable).on('error', () => undefined);
  commands.write(
    `${JSON.stringify({ id: 1, method: 'Extensions.loadUnpacked', params: { path: addonFolder('chromium') } })}\0`,
  );
}

/** Resolves with a socket to the browser's host. `home` is the data folder that the host will use. */
export async function startThrowaway(family: Family, home: string): Promise<Socket> {
  const program = findProgram(family);
  if (!program)
    throw new Failure(
      'browser_missing',
      `No ${family} was found. Install it, set STANDIN_${family.toUpperCase()} to its path, or pass another --browser.`,
    );

  const folder = mkdtempSync(join(tmpdir(), 'standin-browser-'));
  const { env, chromiumProfile } = registerInside(folder, home);
  const failed = `${family} did not start with the add-on. Run \`standin doctor\`.`;
  const ready = new Promise<Socket>((resolve, reject) => {
    void listenPrivately(resolve)
      .then((owner) => {
        const launch: Launch = (args, stdio) => {
          // The command unlocks the host itself, so the browser is never told the passphrase.
          const browser = spawn(program, args, {
            stdio,
            detached: true,
            env: { ...process.env, ...env, TMPDIR: folder, STANDIN_PASSPHRASE: '', [OWNER_VARIABLE]: owner },
          });
          browser.once('exit', () => reject(new Failure('browser_missing', failed))).once('error', reject);
          process.once('exit', () => discard(browser, folder));
          return browser;
        };
        return family === 'firefox' ? startFirefox(launch, folder) : startChromium(launch, chromiumProfile);
      })
      .catch(reject);
  });
  return within(START_MS, ready, failed);
}

/** Nothing in the profile is worth a clean shutdown. The browser leads a process group, which takes its children too. */
function discard({ pid }: ChildProcess, folder: string): void {
  try {
    if (pid) process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
  rmSync(folder, { recursive: true, force: true, maxRetries: 10, retryDelay: 20 });
}
