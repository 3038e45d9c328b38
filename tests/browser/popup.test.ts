import { By, Key } from 'selenium-webdriver';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { BROWSERS } from '../support/browser.ts';
import { click } from '../support/model-server.ts';
import { PERSON } from '../support/person.ts';
import { PASSPHRASE, startRig, waitFor } from '../support/rig.ts';
import { serve } from '../support/serve.ts';

const never = () => new Promise(() => {});

describe.each(BROWSERS)('the popup in %s', (family) => {
  let rig;
  beforeAll(async () => (rig = await startRig(family)));
  afterAll(() => rig?.close());

  test('shows steps as they come, and a task outlives it', async () => {
    const { promise: gate, resolve: open } = withResolvers();
    await rig.open('<button onclick="this.after(\'Pressed\')">Press</button>');
    rig.play([[click('Press')], () => gate]);
    await rig.ui.start('Press it');
    await rig.ui.shows('Following the script.');
    await rig.ui.shows('Click "Press"');

    await rig.driver.get('about:blank');
    open([{ action: 'finish', success: true, summary: 'All pressed.' }]);
    await waitFor(() => rig.task().status === 'done');
    await rig.ui.popup();
    await rig.ui.shows('All pressed.');
  });

  test('Ask streams its answer and leaves the page as it was', async () => {
    const { promise: gate, resolve: open } = withResolvers();
    await rig.open(
      `<p>Mail ${PERSON.email}</p><input aria-label=A><script>changes = 0; new MutationObserver(() => changes++).observe(document, { subtree: true, attributes: true, childList: true })</script>`,
    );
    rig.play(async function* () {
      yield 'It is **{{email}}**';
      yield await gate;
    });
    await rig.ui.start('Which address?', 'Ask');
    await rig.ui.shows(`It is ${PERSON.email}`);
    expect(rig.task().status).toBe('running');
    open(', I think.');
    await rig.ui.shows(', I think.');
    expect(await rig.inPage('return [changes, scrollY, document.activeElement.localName]')).toEqual([0, 0, 'body']);
    expect(rig.model.chats[0].format).toBeUndefined();
  });

  test('an answer loads nothing, runs nothing and resolves no token in an address', async () => {
    const { url, requests } = rig.site;
    await rig.open('<p>Text</p>');
    rig.play([
      `![x](${url}/stolen) <img src="${url}/stolen"><style>@import "${url}/stolen"</style><script>document.title = 'run'</script> [a](${url}/?to={{email}}) [b](javascript:alert(1)) End`,
    ]);
    await rig.ui.start('Tell me', 'Ask');
    await rig.ui.shows('End');
    const html = await (await rig.ui.find('.answer')).getAttribute('innerHTML');
    expect(html).not.toMatch(/<img|<script|<style|href="javascript|brandvold/);
    expect(requests.filter((request) => request.url === '/stolen')).toEqual([]);
  });

  test('Stop aborts a model call, and nothing more is done', async () => {
    await rig.open('<p>Text</p>');
    rig.play([never]);
    const { aborted } = rig.model;
    await rig.ui.start('Think for ever');
    await waitFor(() => rig.model.chats.length);
    await rig.ui.press('Stop');
    await waitFor(() => rig.model.aborted > aborted && rig.task().status === 'stopped');
    await rig.ui.shows('Stopped');
    expect(rig.model.chats).toHaveLength(1);
  });

  test('Stop ends a wait, and drops the rest of the reply', async () => {
    await rig.open(`<button onclick="fetch('/late')">Late</button>`);
    rig.play([[{ action: 'wait', ms: 10_000 }, click('Late')]]);
    await rig.ui.start('Wait, then click');
    await rig.ui.shows('Wait 10000 ms');
    await rig.ui.press('Stop');
    await waitFor(() => rig.task().status === 'stopped');
    expect(rig.task().steps[0].calls).toMatchObject([{ name: 'wait' }]);
    expect(rig.task().steps[0].calls[0].ok).toBeUndefined();
  });

  test('an approval raises a badge, and can be answered by keyboard', async () => {
    await rig.open(`<button onclick="this.after('Gone')">Delete all</button>`);
    rig.play([[click('Delete all')]]);
    await rig.ui.start('Delete everything');
    await rig.ui.find('[role=alertdialog] .primary:enabled');
    expect(await rig.driver.executeAsyncScript('chrome.action.getBadgeText({}, arguments[0])')).toBe('!');
    await rig.driver.actions().sendKeys(Key.TAB, Key.TAB, Key.ENTER).perform();
    await waitFor(() => rig.task().status === 'done');
    expect(await rig.inPage('return document.body.innerText')).toContain('Gone');
  });

  test('shows what the model saw, and real values only on request', async () => {
    await rig.open(`<p>Mail ${PERSON.email}</p>`);
    await rig.run('Read', [], { pictures: 'always' });
    for (const page of ['seen.html', `seen.html?tab=${rig.tab}`]) {
      await rig.ui.show(page);
      await rig.ui.shows('Mail {{email}}');
      expect(await rig.ui.text()).not.toContain(PERSON.email);
      expect(await rig.driver.findElements(By.css('img[src^="data:image/jpeg"]'))).toHaveLength(1);
      await rig.ui.press('Show the real values');
      await rig.ui.shows(`Mail ${PERSON.email}`);
    }
    expect((await rig.host.getSighting({ index: 0 })).text).toBe(
      rig.model.chats[0].messages.map(({ content }) => content).join('\n\n'),
    );
    expect(rig.model.chats).toHaveLength(1);
  });

  test('the legend also explains a mask that is only in the picture', async () => {
    await rig.open(
      `<canvas id=c width=500></canvas><script>g = c.getContext('2d'); g.font = '24px sans-serif'; g.fillText('help@firm.example', 9, 40)</script>`,
    );
    expect((await rig.host.preview({ tab: rig.tab })).legend).toEqual({
      email_1: { kind: 'email', value: 'help@firm.example', vault: false },
    });
  });

  test('marks a cloud model behind a local name as remote, before any call', async () => {
    const { models } = rig.model;
    onTestFinished(() => void (rig.model.models = models));
    rig.play([]);
    rig.model.models = [{ name: 'scripted:latest', remote_host: 'https://cloud.example' }];
    await rig.ui.popup();
    await rig.ui.shows('Masked pages are sent to https://cloud.example');
    expect(rig.model.received.filter((request) => !request.includes('/api/tags'))).toEqual([]);
  });

  test('names the fix for a missing model and for Ollama being down', async () => {
    onTestFinished(() => rig.host.saveSettings({ model: 'scripted', serverUrl: rig.model.url }));
    await rig.host.saveSettings({ model: 'absent' });
    await rig.ui.start('Go');
    await rig.ui.shows('standin model pull absent');

    const closed = await serve(() => {});
    closed.close();
    await rig.host.saveSettings({ serverUrl: closed.url });
    await rig.ui.start('Go');
    await rig.ui.shows('Start Ollama');
  });

  test('names the fix on a page that add-ons may not touch', async () => {
    await rig.open(family === 'firefox' ? 'about:license' : 'chrome://version');
    await rig.ui.start('Go');
    await rig.ui.shows('Open an ordinary web page');
  });

  test('closing the tab stops its task', async () => {
    rig.play([never]);
    const before = await rig.driver.getAllWindowHandles();
    const { id } = await rig.host.startTask({ mode: 'do', text: 'Go', url: rig.site.page('<p>New</p>') });
    await waitFor(() => rig.model.chats.length);
    expect(await rig.driver.getAllWindowHandles()).toHaveLength(before.length + 1);
    await rig.driver.executeAsyncScript(
      'chrome.tabs.query({}, (tabs) => chrome.tabs.remove(Math.max(...tabs.map(({ id }) => id)), arguments[0]))',
    );
    expect(await waitFor(() => rig.task().status !== 'running' && rig.task())).toMatchObject({ id, status: 'stopped' });
  });
});

describe.each(BROWSERS)('setting up in %s', (family) => {
  async function start(options) {
    const rig = await startRig(family, options);
    onTestFinished(rig.close);
    return rig;
  }
  const fill = async (rig, css, text) => (await rig.ui.find(css)).sendKeys(text);

  test('a missing host is named, with its fix', async () => {
    const rig = await start({ registered: false, vault: 'none' });
    await rig.ui.popup();
    await rig.ui.shows('npx standin install');
    expect(await rig.driver.findElements(By.css('textarea'))).toEqual([]);
  });

  test('a locked vault lets no task start, until the passphrase is given', async () => {
    const rig = await start({ vault: 'locked' });
    await rig.open('<p>Text</p>');
    expect(await rig.run('Go', [])).toMatchObject({
      problem: { code: 'vault_locked', message: expect.stringContaining('passphrase') },
    });
    expect(rig.model.received).toEqual([]);

    await rig.ui.popup();
    await fill(rig, '[type=password]', `wrong${Key.ENTER}`);
    await rig.ui.shows('does not open the vault');
    await (await rig.ui.find('[type=password]')).clear();
    await fill(rig, '[type=password]', PASSPHRASE + Key.ENTER);
    await rig.ui.find('textarea');
    expect((await rig.run('Go', [])).status).toBe('done');
  });
});

function withResolvers() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}
