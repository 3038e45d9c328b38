// What a user waits for, on a vault of one profile and on one that is as full as a vault is likely to get.
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_FILE_BYTES } from '@standin/core/items';
import { addAttachment } from '../../../native-host/src/store/attachments.ts';
import { saveItem } from '../../../native-host/src/store/items.ts';
import { readLedger } from '../../../native-host/src/store/ledger.ts';
import { saveProfile } from '../../../native-host/src/store/profiles.ts';
import { Vault } from '../../../native-host/src/store/vault.ts';
import { standin } from '../../support/cli.ts';
import { PERSON } from '../../support/person.ts';
import { startRig } from '../../support/rig.ts';
import { median, timed, writeReleases } from './speed.ts';
import { PASSPHRASE } from './trials.ts';

export const SIZES = {
  small: { logins: 1, releases: 5, fileBytes: 50_000 },
  large: { logins: 1000, releases: 10_000, fileBytes: MAX_FILE_BYTES },
};

const loginsOf = (count, domain) =>
  Array.from({ length: count }, (_, i) => ({
    hosts: `shop${i}.${domain}`,
    username: `heron${i}@post.example`,
    password: randomBytes(12).toString('hex'),
  }));

export async function stock(vault, { logins, releases, fileBytes }) {
  await vault.update((data) => {
    for (const fields of loginsOf(logins, 'example')) saveItem(data, { kind: 'login', name: fields.hosts, fields });
  });
  await addAttachment(vault, { name: 'CV', fileName: 'cv.pdf', type: 'application/pdf' }, randomBytes(fileBytes));
  await writeReleases(vault, releases);
  await readLedger(vault.home, await vault.identity());
}

/** For each name, the median of three runs. */
async function timesOf(works) {
  const times = {};
  for (const [name, work] of Object.entries(works))
    times[name] = median([await timed(() => work(0)), await timed(() => work(1)), await timed(() => work(2))]);
  return times;
}

/** The recovery key stands in for a keyring. Restoring into an empty folder uses the passphrase twice. */
export async function commands(folder, size) {
  const path = (name) => join(folder, name);
  const vault = new Vault(path('data'));
  const key = await vault.create(PASSPHRASE);
  await vault.update((data) => saveProfile(data, { name: 'Personal', fields: PERSON }));
  await stock(vault, size);
  writeFileSync(path('scan.pdf'), randomBytes(size.fileBytes));
  const rows = loginsOf(size.logins, 'test').map((fields) => Object.values(fields).join());
  writeFileSync(path('logins.csv'), ['url,username,password', ...rows].join('\n'));

  async function run(args, home = vault.home, secret = key) {
    const { code, stderr } = await standin(args, { STANDIN_HOME: home, STANDIN_PASSPHRASE: secret });
    if (code) throw new Error(stderr);
  }
  const restored = (round) => path(`restored${round}`);
  return timesOf({
    'vault list': () => run(['vault', 'list']),
    'vault set': (round) => run(['vault', 'set', `company=Wren ${round}`]),
    'ledger --value phone': () => run(['ledger', '--value', 'phone']),
    'ledger --csv': () => run(['ledger', '--csv']),
    'vault export': () => run(['vault', 'export', '--force', path('backup.age')]),
    'vault restore': (round) => run(['vault', 'restore', path('backup.age')], restored(round), PASSPHRASE),
    'vault import': (round) => run(['vault', 'import', '--yes', path('logins.csv')], restored(round)),
    'vault file': (round) => run(['vault', 'file', `Scan ${round}`, path('scan.pdf')]),
  });
}

/** Runs in the page, so that the driver's own time is left out. It clicks `act`, if given, and waits for `css`. */
const UNTIL = `const [act, css, done] = arguments;
  const start = act ? performance.now() : 0;
  if (act) document.querySelector(act).click();
  (function look() {
    if (document.querySelector(css)) requestAnimationFrame(() => done(performance.now() - start));
    else setTimeout(look, 5);
  })();`;

export async function optionsPage(family, size) {
  const rig = await startRig(family);
  const { driver, ui } = rig;
  const until = (css, click = '') => driver.executeAsyncScript(UNTIL, click, css);
  const rounds = [];
  try {
    await stock(rig.store, size);
    await rig.open(`<p>Signed in as ${PERSON.email}</p><input name=q>`);
    await driver.manage().setTimeouts({ script: 120_000 });
    for (let round = 0; round < 3; round++) {
      await driver.get('about:blank');
      await ui.show('options.html');
      const times = { 'Open the page': await until('[name=email]') };
      times['Show the ledger'] = await until('[data-page=ledger] h3', '[href="#ledger"]');
      times['Show the logins'] = await until('[data-page=logins] [id^=edit-]', '[href="#logins"]');
      await until('[data-page=logins] [name=hosts]', '[data-page=logins] [id^=edit-]');
      await (await ui.find('[data-page=logins] [name=username]')).sendKeys('x');
      times['Save a login'] = await until(
        '[data-page=logins] [role=status]:not(:empty)',
        '[data-page=logins] form .primary',
      );
      await until('[data-page=backup] .primary', '[href="#backup"]');
      await driver.executeScript('HTMLAnchorElement.prototype.click = () => document.body.classList.add("saved")');
      times['Export a backup'] = await until('body.saved', '[data-page=backup] .primary');
      times['Mask a short page'] = await timed(rig.view);
      rounds.push(times);
    }
  } finally {
    await rig.close();
  }
  return Object.fromEntries(Object.keys(rounds[0]).map((name) => [name, median(rounds.map((times) => times[name]))]));
}
