// Brings a checkout up to date: dependencies, then the build. It must run before either exists, so it is plain JavaScript.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');

const SOURCES = ['addon/src', 'native-host/src', 'installers/src', 'packages/core/src'];
const BUILD_INPUTS = ['addon/manifest.ts', 'addon/build.ts', 'native-host/vite.config.ts', 'package-lock.json'];

/** @param {string} path */
const changed = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {string} why @param {string} command */
function npm(why, command) {
  console.error(`${why}: npm ${command}`);
  // Its output goes to standard error, so that `standin … --json` prints nothing but JSON.
  const { status } = spawnSync(`npm --loglevel=error ${command}`, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(
    `Standin needs Node 20.19 or later, and this is ${process.version}. Install a newer one from nodejs.org.`,
  );
  process.exit(1);
}

if (
  !existsSync(join(root, 'node_modules/vite')) ||
  changed('package-lock.json') > changed('node_modules/.package-lock.json') + 5000
) {
  npm('Installing dependencies into node_modules', 'ci --include=dev');
}

const sources = SOURCES.flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
);
// The host is built last, so a build that broke off is done again.
const built = Math.min(changed('native-host/dist/cli.js'), changed('addon/dist/chromium/manifest.json'));
if ([...sources, ...BUILD_INPUTS].some((path) => changed(path) > built))
  npm('Building the add-on and the host', 'run --silent build');
