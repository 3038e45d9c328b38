import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { chunked } from '@standin/core/protocol/chunks';
import { clientApi, hostApi } from '@standin/core/protocol/host';
import { connect } from '@standin/core/protocol/rpc';
import { registerInside } from '@standin/installers/registration';
import { By, Key, until } from 'selenium-webdriver';
import { readJournals } from '../../native-host/src/store/journal.ts';
import { saveProfile } from '../../native-host/src/store/profiles.ts';
import { saveSettings } from '../../native-host/src/store/settings.ts';
import { Vault } from '../../native-host/src/store/vault.ts';
import { streamChannel } from '../../native-host/src/transport/frames.ts';
import { dialLatestHost } from '../../native-host/src/transport/sockets.ts';
import { startBrowser } from './browser.ts';
import { player, startModelServer, viewOf } from './model-server.ts';
import { PERSON } from './person.ts';
import { startSite } from './serve.ts';

export const PASSPHRASE = 'correct horse battery';

export async function waitFor(check, ms = 60_000) {
  for (const deadline = Date.now() + ms; Date.now() < deadline; await delay(10)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`Waited in vain for ${check}`);
}

/**
 * A browser with the add-on, its real host, a vault that holds PERSON, a site and a scripted model.
 * The page under test is in one tab and the add-on's own page in another, which is in front, as a user's might be.
 */
export async function startRig(family, { vault = 'open', registered = true, settings = {}, ...browserOptions } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'standin-test-'));
  const home = join(folder, 'data');
  let reply = player([]);
  const [site, model] = await Promise.all([startSite(), startModelServer((chat) => reply(chat))]);
  await saveSettings(home, { serverUrl: model.url, model: 'scripted', ...settings });

  const store = new Vault(home);
  const identity = vault === 'none' ? undefined : await store.create(PASSPHRASE);
  if (identity) await store.update((data) => saveProfile(data, { name: 'Personal', fields: PERSON }));

  const registration = registerInside(folder, home);
  if (!registered) for (const name of ['.mozilla', '.config']) rmSync(join(folder, name), { recursive: true });
  const { driver, base, profile } = await startBrowser(family, { folder, ...registration, ...browserOptions });
  const socket = registered ? await waitFor(() => dialLatestHost(home)) : undefined;
  const pageHandle = await driver.getWindowHandle();
  await driver.switchTo().newWindow('tab');
  const uiHandle = await driver.getWindowHandle();

  let task;
  const handlers = { taskChanged: (change) => void (task = change.task) };
  const host =
    socket && connect(chunked(streamChannel(socket, socket)), { serves: clientApi, handlers, calls: hostApi }).remote;
  if (vault === 'open' && host) await host.unlockVault({ secret: identity });

  await driver.get(`${base}/ui/seen.html`);
  const tab = await driver.executeAsyncScript('chrome.tabs.query({}, (tabs) => arguments[0](tabs[0].id))');

  async function inPageTab(work) {
    await driver.switchTo().window(pageHandle);
    return work().finally(() => driver.switchTo().window(uiHandle));
  }

  const rig = {
    driver,
    base,
    folder,
    home,
    profile,
    site,
    model,
    host,
    tab,
    store,

    /** Shows a URL, or a page made of this HTML. */
    open: (page) => inPageTab(() => driver.get(/^(http|about:|chrome:)/.test(page) ? page : site.page(page))),
    inPage: (script) => inPageTab(() => driver.executeScript(script)),
    /** Runs `work` with the driver in the page's tab, as the user. */
    byHand: inPageTab,
    values: () =>
      rig.inPage(
        'return Object.fromEntries([...document.querySelectorAll("[name]")].map((field) => [field.name, field.value]))',
      ),
    view: async () => (await host.preview({ tab })).text,
    task: () => task,
    journal: async () => (await readJournals(home, identity, 1000)).flat(),

    play(script) {
      model.chats.length = model.received.length = 0;
      reply = typeof script === 'function' ? script : player(script);
    },

    /** Runs a task to its end. `allow` answers each question, with a flag, a text or the positions to choose. */
    async run(text, script, { allow = () => true, ...request } = {}) {
      rig.play(script);
      const { id } = await host.startTask({ mode: 'do', text, tab, ...request });
      const questions = [];
      let answered;
      await waitFor(async () => {
        if (task?.id !== id) return false;
        const { approval } = task;
        if (approval && approval.id !== answered) {
          answered = approval.id;
          questions.push(approval.question);
          const answer = await allow(approval.question);
          await host.answerApproval({
            id: approval.id,
            allow: answer !== false,
            ...(Array.isArray(answer) && { only: answer }),
            ...(typeof answer === 'string' && { text: answer }),
          });
        }
        return task.status !== 'running';
      }, 600_000);
      if (task.problem?.code === 'internal') throw new Error(task.problem.message);
      const calls = task.steps.flatMap((step) => step.calls);
      return {
        ...task,
        questions,
        results: calls.filter(({ name }) => name !== 'finish').map(({ result }) => result),
        lastView: model.chats.length ? viewOf(model.chats.at(-1)) : '',
      };
    },

    fill: (options = {}) => rig.run(undefined, [], { mode: 'fill', ...options }),

    ui: {
      show: (page) => driver.get(`${base}/ui/${page}`),
      popup: () => rig.ui.show(`popup.html?tab=${tab}`),
      find: (css, ms = 20_000) => driver.wait(until.elementLocated(By.css(css)), ms),
      text: () => driver.findElement(By.css('body')).getText(),
      shows: (words, ms = 20_000) =>
        waitFor(async () => (await rig.ui.text()).includes(words), ms).catch(async () =>
          Promise.reject(new Error(`No "${words}" in: ${await rig.ui.text()}`)),
        ),
      async press(label) {
        const path = By.xpath(
          `//*[self::button or self::label][normalize-space()="${label}" or span[1]="${label}"][not(@disabled)][not(ancestor::*[@hidden])]`,
        );
        await (await driver.wait(until.elementLocated(path), 20_000)).click();
      },
      /** Types a task into the popup and starts it. */
      async start(text, mode = 'Do') {
        await rig.ui.popup();
        await rig.ui.press(mode);
        await (await rig.ui.find('textarea')).sendKeys(text, Key.ENTER);
      },
    },

    /** Throws if the gate ever had to step in. */
    async close() {
      await driver.quit();
      socket?.destroy();
      site.close();
      model.close();
      const faults = identity ? (await rig.journal()).filter(({ kind }) => kind === 'fault') : [];
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
      if (faults.length) throw new Error(`The masker let a value through: ${faults[0].text}`);
    },
  };
  return rig;
}
