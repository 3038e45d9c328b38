// Tells browsers where the host is. A plan is plain data, so every system's can be tested on any.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, posix, win32 } from 'node:path';
import { CHROMIUM_ID, FIREFOX_ID, HOST_NAME } from '@standin/core/protocol/names';
import { dataHome, HOST_SCRIPT, type Family } from './paths.ts';

export interface System {
  platform: NodeJS.Platform;
  userHome: string;
  configHome?: string;
  /** Standin's data folder. The launcher is kept there and passes it on. */
  dataHome: string;
  node: string;
  hostScript: string;
}

export interface Plan {
  files: { path: string; text: string; executable?: boolean }[];
  /** Windows only: keys whose default value is the path of a manifest. */
  registry: { key: string; value: string }[];
}

export const thisSystem = (): System => ({
  platform: process.platform,
  userHome: homedir(),
  configHome: process.env.XDG_CONFIG_HOME,
  dataHome: dataHome(),
  node: process.execPath,
  hostScript: HOST_SCRIPT,
});

const BROWSERS: { family: Family; linux: string; darwin: string; win32: string }[] = [
  { family: 'firefox', linux: '.mozilla/native-messaging-hosts', darwin: 'Mozilla', win32: 'Mozilla' },
  { family: 'chromium', linux: 'chromium', darwin: 'Chromium', win32: 'Chromium' },
  { family: 'chromium', linux: 'google-chrome', darwin: 'Google/Chrome', win32: String.raw`Google\Chrome` },
];

const forShell = (text: string) => `'${text.replaceAll("'", String.raw`'\''`)}'`;
const forBatch = (text: string) => text.replaceAll('%', '%%');

/** A browser may have been started without the shell's PATH, so the launcher names Node in full. */
function launcherOf({ platform, dataHome, node, hostScript }: System, folder: string): Plan['files'][number] {
  if (platform === 'win32') {
    const text = `@echo off\r\nset "STANDIN_HOME=${forBatch(dataHome)}"\r\n"${forBatch(node)}" "${forBatch(hostScript)}" %*\r\n`;
    return { path: win32.join(folder, 'standin-host.bat'), text };
  }
  const text = `#!/bin/sh\nSTANDIN_HOME=${forShell(dataHome)} exec ${forShell(node)} ${forShell(hostScript)} "$@"\n`;
  return { path: posix.join(folder, 'standin-host'), text, executable: true };
}

function manifestOf(family: Family, path: string): string {
  const allowed =
    family === 'firefox'
      ? { allowed_extensions: [FIREFOX_ID] }
      : { allowed_origins: [`chrome-extension://${CHROMIUM_ID}/`] };
  return JSON.stringify({ name: HOST_NAME, description: 'Standin', path, type: 'stdio', ...allowed }, null, 2);
}

/** `launcherFolder` is the data folder unless the registration is for a throwaway browser. */
export function planRegistration(system: System, launcherFolder = system.dataHome): Plan {
  const { platform, userHome, configHome } = system;
  const launcher = launcherOf(system, launcherFolder);
  const manifests = BROWSERS.map((browser) => {
    const folder =
      platform === 'win32'
        ? win32.join(launcherFolder, browser.win32)
        : platform === 'darwin'
          ? posix.join(userHome, 'Library/Application Support', browser.darwin, 'NativeMessagingHosts')
          : browser.family === 'firefox'
            ? posix.join(userHome, browser.linux)
            : posix.join(configHome || posix.join(userHome, '.config'), browser.linux, 'NativeMessagingHosts');
    return {
      browser,
      path: (platform === 'win32' ? win32 : posix).join(folder, `${HOST_NAME}.json`),
      text: manifestOf(browser.family, launcher.path),
    };
  });
  return {
    files: [launcher, ...manifests.map(({ path, text }) => ({ path, text }))],
    registry:
      platform === 'win32'
        ? manifests.map(({ browser, path }) => ({
            key: win32.join('HKCU/Software', browser.win32, 'NativeMessagingHosts', HOST_NAME),
            value: path,
          }))
        : [],
  };
}

export function register({ files, registry }: Plan): void {
  for (const { path, text, executable } of files) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, text, { mode: executable ? 0o700 : 0o600 });
  }
  for (const { key, value } of registry)
    execFileSync('reg', ['add', key, '/ve', '/d', value, '/f'], { stdio: 'ignore' });
}

export function unregister({ files, registry }: Plan): void {
  for (const { path } of files) rmSync(path, { force: true });
  for (const { key } of registry) execFileSync('reg', ['delete', key, '/f'], { stdio: 'ignore' });
}

/** The files of a plan that are missing, or that point at another Node or another checkout. */
export function outdated({ files }: Plan): string[] {
  const holds = (path: string, text: string) => {
    try {
      return readFileSync(path, 'utf8') === text;
    } catch {
      return false;
    }
  };
  return files.filter(({ path, text }) => !holds(path, text)).map(({ path }) => path);
}

/**
 * Registers the host for a browser that has `folder` as its home, leaving the user's own browsers alone.
 * Returns the environment for the browser, and the profile folder in which Chromium looks.
 */
export function registerInside(folder: string, home: string): { env: Record<string, string>; chromiumProfile: string } {
  const configHome = posix.join(folder, '.config');
  const { files } = planRegistration({ ...thisSystem(), userHome: folder, configHome, dataHome: home }, folder);
  register({ files, registry: [] });
  const manifest = files.find(({ path }) => /chromium[\\/]/i.test(path.slice(folder.length)))?.path ?? '';
  return {
    env: { HOME: folder, XDG_CONFIG_HOME: configHome, XDG_CACHE_HOME: posix.join(folder, '.cache') },
    chromiumProfile: dirname(dirname(manifest)),
  };
}
