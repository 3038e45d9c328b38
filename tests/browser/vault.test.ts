import { readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_FILE_BYTES } from '@standin/core/items';
import { By, Key } from 'selenium-webdriver';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openLedger } from '../../native-host/src/store/ledger.ts';
import { saveProfile } from '../../native-host/src/store/profiles.ts';
import { BROWSERS } from '../support/browser.ts';
import { standin } from '../support/cli.ts';
import { PERSON } from '../support/person.ts';
import { PASSPHRASE, startRig, waitFor } from '../support/rig.ts';

const SAMPLES = join(import.meta.dirname, '../../native-host/src');

/** The options page as a user has it: only what is shown can be used. */
function optionsOf(rig) {
  const { driver, ui } = rig;
  const box = (name) => ui.find(`[name="${name}"]:not([hidden] *)`);
  return {
    ...ui,
    box,
    async visit(section) {
      await driver.get('about:blank');
      await ui.show(`options.html#${section}`);
    },
    turnTo: async (title) => (await driver.findElement(By.linkText(title))).click(),
    async type(values, ...keys) {
      for (const [name, text] of Object.entries(values)) await (await box(name)).sendKeys(text);
      if (keys.length)
        await driver
          .actions()
          .sendKeys(...keys)
          .perform();
    },
    click: async (label) => (await ui.find(`[aria-label="${label}"]:not([hidden] *)`)).click(),
    choose: async (path) => (await ui.find('[type=file]:not([hidden] *)')).sendKeys(path),
    /** Presses a button, and returns in base64 what it would save. */
    async saved(label) {
      await driver.executeScript(`window.saved = new Promise((resolve) => (URL.createObjectURL = (blob) => (resolve(blob), '')));
        HTMLAnchorElement.prototype.click = () => {}`);
      await ui.press(label);
      return driver.executeAsyncScript(`saved.then((blob) => blob.arrayBuffer())
        .then((bytes) => arguments[0](btoa(String.fromCharCode(...new Uint8Array(bytes)))))`);
    },
  };
}

describe.each(BROWSERS)('the options page in %s', (family) => {
  let rig, page, key;
  beforeAll(async () => {
    rig = await startRig(family);
    page = optionsOf(rig);
    key = await rig.store.identity();
  });
  afterAll(() => rig?.close());

  const stored = async (name) => (await rig.store.read()).items.find((item) => item.name === name);

  test('a refused edit is kept, and so is one made elsewhere in the meantime', async () => {
    await page.visit('profiles');
    await page.type({ birthDate: '01/02/1990', newLabel: '<b>Club</b>', newValue: 'LN-20931' }, Key.ENTER);
    await page.shows('day first or month first');

    await rig.store.update((data) => saveProfile(data, { id: data.profiles[0].id, fields: { company: 'Wren' } }));
    await waitFor(async () => (await (await page.box('company')).getAttribute('value')) === 'Wren');
    await page.turnTo('Cards');
    await page.turnTo('Profiles');
    await (await page.box('birthDate')).clear();
    await page.type({ birthDate: '1 Feb 1990' }, Key.ENTER);
    await page.shows('Saved.');
    await page.shows('<b>Club</b>');
    expect((await rig.store.read()).profiles).toMatchObject([
      { fields: { ...PERSON, birthDate: '1990-02-01', company: 'Wren' }, custom: { '<b>Club</b>': 'LN-20931' } },
    ]);
  });

  test('a login is added by keyboard, and its password is in the page only on request', async () => {
    await page.visit('logins');
    await page.shows('None yet');
    await page.type({}, Key.TAB, Key.ENTER);
    await page.box('hosts');
    await page.type({}, 'Shop', Key.TAB, 'https://shop.example/in', Key.TAB, 'heron', Key.TAB, 'hunter2', Key.ENTER);
    await page.shows('Saved Shop.');

    await page.click('Edit Shop');
    await page.shows('{{shop.password}}');
    const password = async () => (await page.box('password')).getAttribute('value');
    expect(await password()).toBe('');
    await page.type({ totp: 'jbsw y3dp ehpk 3pxp' }, Key.ENTER);
    await page.click('Edit Shop');
    await page.click('Show Password');
    expect(await waitFor(password)).toBe('hunter2');
    expect(await stored('Shop')).toMatchObject({
      hosts: ['shop.example'],
      totp: expect.stringContaining('otpauth://totp/'),
    });
  });

  test('a file is refused if too large, comes back as it was, and is deleted', async () => {
    const [large, cv] = [join(rig.folder, 'large.pdf'), join(rig.folder, 'cv.pdf')];
    for (const path of [large, cv]) writeFileSync(path, '%PDF');
    truncateSync(large, MAX_FILE_BYTES + 1);
    await page.visit('files');
    await page.press('Add a file');
    await page.choose(large);
    await page.shows('the limit is 10 MB');
    await page.choose(cv);
    await page.shows('cv.pdf');
    await page.type({ name: 'CV' }, Key.ENTER);

    await page.click('Edit CV');
    expect(atob(await page.saved('Download'))).toBe('%PDF');
    await page.press('Delete…');
    await page.press('Delete for good');
    await page.shows('Deleted CV.');
    expect(readdirSync(join(rig.home, 'files'))).toEqual([]);
  });

  test('an import takes only what is ticked, and says what it skips', async () => {
    await page.visit('import');
    await page.choose(join(SAMPLES, 'import/samples/bitwarden.json'));
    await page.shows('It is a secure note');
    expect(await stored('Visa')).toBeUndefined();
    await (await rig.driver.findElement(By.xpath('//label[.//strong="Visa"]'))).click();
    await page.press('Import 1 of 5');
    await page.shows('1 added.');
    expect([await stored('Visa'), await stored('Home passport')]).toMatchObject([{ expiry: '2031-04' }, undefined]);
  });

  test('the ledger says who has the phone number, exports that, and withdraws', async () => {
    const owner = (await rig.store.read()).profiles[0].id;
    const at = (host) => ({ top: `https://${host}`, frame: `https://${host}` });
    const line = (host, key) => ({
      time: new Date().toISOString(),
      site: at(host),
      owner,
      token: key,
      key,
      label: key,
      task: 'Fill',
    });
    await openLedger(
      rig.home,
      await rig.store.identity(),
    )([line('jobs.example', 'phone'), line('news.example', 'email')]);
    await rig.store.update((data) => data.grants.push({ site: at('jobs.example'), owner, keys: ['phone'] }));

    await page.visit('ledger');
    await page.shows('news.example');
    await page.type({ value: '415 555 0142' });
    await waitFor(async () => !(await page.text()).includes('news.example'));
    await page.press('By value');
    expect(
      atob(await page.saved('Export CSV'))
        .trim()
        .split('\n')
        .slice(1),
    ).toEqual([expect.stringContaining('jobs.example')]);
    await page.click('Withdraw from jobs.example');
    await page.shows('will ask before');
    expect((await rig.store.read()).grants).toEqual([]);
  });

  test('a backup brings back what was deleted', async () => {
    const id = await rig.host.saveItem({ kind: 'id', name: 'Licence', fields: { number: 'D1234567' } });
    await page.visit('backup');
    const backup = join(rig.folder, 'backup.age');
    writeFileSync(backup, await page.saved('Export a backup'), 'base64');
    await rig.host.removeEntry({ id });
    await page.choose(backup);
    await page.press('Restore');
    await page.shows('Restored: 1 added');
    expect(await stored('Licence')).toMatchObject({ number: 'D1234567' });
  });

  test('a lock from the command line stops the task and empties the page, and the recovery key gets back in', async () => {
    await rig.open(`<p>${PERSON.email}</p>`);
    rig.play([() => new Promise(() => {})]);
    await rig.host.startTask({ mode: 'do', text: 'Think', tab: rig.tab });
    await waitFor(() => rig.model.chats.length);
    await page.visit('profiles');
    await page.box('email');

    expect((await standin(['vault', 'lock'], { STANDIN_HOME: rig.home, STANDIN_PASSPHRASE: '' })).code).toBe(0);
    await page.shows('The vault is locked');
    expect(await rig.driver.findElements(By.css('[name=email]'))).toEqual([]);
    expect((await rig.host.status()).task).toBeUndefined();
    await expect(rig.host.getSighting({ index: 0 })).rejects.toThrow('no longer kept');

    await page.press('Forgot the passphrase?');
    await page.type({ secret: key, passphrase: 'a new beginning', again: 'a new beginning' }, Key.ENTER);
    await page.press('Lock now');
    await page.type({ secret: 'a new beginning' }, Key.ENTER);
    await page.box('email');
  });

  test('the popup locks it by hand, and keeps no draft of a task', async () => {
    await page.popup();
    await (await page.find('textarea')).sendKeys('A private errand');
    await page.press('Lock');
    await page.shows('The vault is locked');
    await expect(rig.host.readVault()).rejects.toMatchObject({ code: 'vault_locked' });

    await page.type({ secret: key }, Key.ENTER);
    expect(await (await page.find('textarea')).getAttribute('value')).toBe('');
  });
});

describe.each(BROWSERS)('the first visit in %s', (family) => {
  async function start() {
    const rig = await startRig(family, { vault: 'none' });
    onTestFinished(rig.close);
    const page = optionsOf(rig);
    await page.visit('');
    await page.shows('Make your vault');
    return { rig, page };
  }

  test('makes a vault, two profiles and a model setting', async () => {
    const { rig, page } = await start();
    rig.model.models.push({ name: 'other:7b' });
    await page.type({ passphrase: PASSPHRASE, again: PASSPHRASE }, Key.ENTER);
    await rig.store.unlock(await (await page.find('output')).getText());
    await page.press('I have put it somewhere safe');
    await page.press('Continue');

    await page.type({ email: 'home@post.example' }, Key.ENTER);
    await page.press('+ New profile');
    await page.type({ name: 'Work', email: 'desk@firm.example' }, Key.ENTER);
    await page.press('Work');

    await page.turnTo('Model');
    await page.shows('other:7b');
    await page.type({ apiKey: 'sk-secret', model: 'other' });
    rig.play(['Hello']);
    await page.press('Test');
    await page.shows('other:7b answered');
    expect(rig.model.received.at(-1)).toContain('Bearer sk-secret');
    expect(JSON.stringify(await rig.host.getSettings())).not.toContain('sk-secret');

    await rig.open('<p>home@post.example desk@firm.example</p>');
    rig.play([]);
    await page.popup();
    await (await page.find('[aria-label=Profile]')).sendKeys('Work');
    await (await page.find('textarea')).sendKeys('Read', Key.ENTER);
    await waitFor(() => rig.task()?.status === 'done');
    expect(rig.model.chats[0].messages[1].content).toContain('{{personal.email}} {{email}}');
  });

  test('or restores a backup', async () => {
    const { page } = await start();
    await page.choose(join(SAMPLES, 'backup/samples/backup-1.age'));
    await page.type({ secret: PASSPHRASE }, Key.ENTER);
    // The passphrase is used twice, which is slow on a busy machine.
    await page.shows('Restored: 5 added.', 60_000);
    await page.turnTo('Cards');
    await page.shows('•••• 1111');
  });
});
