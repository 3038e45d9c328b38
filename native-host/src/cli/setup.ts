// `standin install`, `uninstall` and `doctor`.
import { problemOf } from '@standin/core/failure';
import { addonFolder, dataHome } from '@standin/installers/paths';
import { findBrowsers, findProgram } from '@standin/installers/programs';
import { outdated, planRegistration, register, thisSystem, unregister } from '@standin/installers/registration';
import { modelSettings } from '../service/model-settings.ts';
import { Vault } from '../store/vault.ts';
import { runningHost } from './reach.ts';
import { report } from './terminal.ts';

type Options = { json?: boolean };

export function install(options: Options): void {
  const plan = planRegistration(thisSystem());
  register(plan);
  const addons = { firefox: addonFolder('firefox'), chromium: addonFolder('chromium') };
  const words = `Registered the host for Firefox, Chromium and Chrome. Load the add-on from:\n  Firefox (about:debugging)     ${addons.firefox}\n  Chromium (chrome://extensions) ${addons.chromium}`;
  report(options, { files: plan.files.map(({ path }) => path), addons }, words);
}

export function uninstall(options: Options): void {
  const plan = planRegistration(thisSystem());
  unregister(plan);
  report(
    options,
    { files: plan.files.map(({ path }) => path) },
    `Removed the host from all browsers. Your data is still in ${dataHome()}.`,
  );
}

/** Each says what it found, or throws the fix. */
const CHECKS: Record<string, (vault: Vault) => Promise<string>> = {
  async browser() {
    const found = findBrowsers().map(findProgram);
    if (!found.length) throw new Error('No Firefox or Chromium was found. `npm start` installs Firefox.');
    return found.join(', ');
  },
  async host() {
    const [wrong] = outdated(planRegistration(thisSystem()));
    if (wrong) throw new Error(`${wrong} is missing or out of date. Run \`standin install\`.`);
    return 'registered';
  },
  async 'add-on'() {
    const status = await (await runningHost())?.remote.status();
    return status ? `connected to host ${status.version}` : 'no browser with Standin is open; --headless needs none';
  },
  async vault(vault) {
    const status = await vault.status();
    if (status.state === 'unreadable') throw new Error(status.problem.message);
    if (status.state === 'locked') return status.problem.message;
    return status.state === 'open'
      ? `open, profiles: ${status.profiles.length}`
      : 'none yet; `standin vault init` makes one';
  },
  async model(vault) {
    const { name, server, remote, vision } = await modelSettings({ home: dataHome(), vault }).describeModel();
    return `${name} at ${server}${remote ? ', REMOTE' : ''}${vision ? '' : ', without pictures'}`;
  },
};

export async function doctor(options: Options): Promise<void> {
  const vault = new Vault(dataHome());
  const checks = [];
  for (const [name, check] of Object.entries(CHECKS)) {
    checks.push(
      await check(vault).then(
        (detail) => ({ name, ok: true, detail }),
        (error: unknown) => ({ name, ok: false, detail: problemOf(error).message }),
      ),
    );
  }
  const ok = checks.every((check) => check.ok);
  report(
    options,
    { ok, checks },
    checks.map((check) => `${check.ok ? '✓' : '✗'} ${check.name.padEnd(8)} ${check.detail}`).join('\n'),
  );
  process.exitCode = ok ? 0 : 1;
}
