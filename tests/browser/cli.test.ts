import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { BROWSERS } from '../support/browser.ts';
import { standin } from '../support/cli.ts';
import { click, player, startModelServer, type } from '../support/model-server.ts';
import { readPictures } from '../support/ocr.ts';
import { leaksIn, PERSON } from '../support/person.ts';
import { PASSPHRASE, startRig } from '../support/rig.ts';
import { serve, startSite } from '../support/serve.ts';

let folder, env, site, model, reply;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'standin-cli-'));
  [site, model] = await Promise.all([startSite(), startModelServer((chat) => reply(chat))]);
  env = {
    HOME: folder,
    XDG_CONFIG_HOME: '',
    TMPDIR: folder,
    STANDIN_HOME: join(folder, 'data'),
    STANDIN_PASSPHRASE: PASSPHRASE,
    OLLAMA_HOST: `127.0.0.1:${model.port}`,
  };
  const { stderr } = await standin(['vault', 'set', ...Object.entries(PERSON).map((pair) => pair.join('='))], env);
  expect(stderr).toContain('AGE-SECRET-KEY-1');
  await standin(['model', 'set', 'scripted'], env);
});

afterAll(() => {
  site.close();
  model.close();
  rmSync(folder, { recursive: true, force: true });
});

describe.each(BROWSERS)('a throwaway %s', (family) => {
  const run = (path, script, ...flags) => {
    reply = player(script);
    const url = site.page(
      `<form method=post action=${path}><input name=email aria-label=Email><button>Send</button></form>`,
    );
    return standin(['run', 'Send my email', '--headless', '--browser', family, '--url', url, '--json', ...flags], env);
  };
  const script = [[type('Email', '{{email}}'), click('Send')]];
  const bodies = (path) => site.requests.filter(({ url }) => url === path).map(({ body }) => decodeURIComponent(body));

  test('fills a form with no model, and does not send it', async () => {
    const { length } = model.chats;
    const url = site.page(
      `<form method=post action=/unsent oninput="navigator.sendBeacon('/filled-${family}', email.value)">
       <input name=email aria-label=Email><button>Send</button></form>`,
    );
    const { code, json } = await standin(
      ['fill', '--headless', '--browser', family, '--url', url, '--yes', '--json'],
      env,
    );
    expect([code, json.content]).toEqual([0, 'Filled 1 field.']);
    expect(bodies(`/filled-${family}`)).toContain(PERSON.email);
    expect([bodies('/unsent'), model.chats.length]).toEqual([[], length]);
  });

  test('does a task with --yes-all, prints no value, and leaves nothing behind', async () => {
    const { code, json, stdout } = await run(`/all-${family}`, script, '--yes-all');
    expect(code).toBe(0);
    expect(json).toMatchObject({
      status: 'done',
      tool_calls: [
        { name: 'type', arguments: { text: '{{email}}' }, result: 'Done.' },
        { name: 'click' },
        { name: 'finish' },
      ],
      usage: { model_calls: 2 },
    });
    expect(bodies(`/all-${family}`)).toEqual([`email=${PERSON.email}`]);
    expect(stdout).not.toContain('brandvold');
    expect(readdirSync(folder).filter((name) => name.startsWith('standin-'))).toEqual([]);
  });

  test('--yes does not approve sending', async () => {
    const { code, json } = await run(`/yes-${family}`, script, '--yes');
    expect({ code, ...json }).toMatchObject({
      code: 1,
      status: 'needs_user',
      content: expect.stringContaining('--yes-all'),
    });
    expect(bodies(`/yes-${family}`)).toEqual([]);
  });

  test('waits for a slow site, and says so if there is none', async () => {
    const slow = await serve((request, body, response) =>
      setTimeout(() => response.writeHead(200, { 'content-type': 'text/html' }).end('<p>At last</p>'), 1500),
    );
    reply = ({ messages }) => messages.at(-1).content;
    const ask = async () =>
      (await standin(['ask', 'What?', '--headless', '--browser', family, '--url', slow.url, '--json'], env)).json;
    expect((await ask()).content).toContain('At last');
    slow.close();
    expect(await ask()).toMatchObject({ status: 'failed', error: { code: 'page_unavailable' } });
  });

  test('--timeout ends a model call', async () => {
    const { json } = await run('/never', [() => new Promise(() => {})], '--timeout', '1');
    expect(json).toMatchObject({ status: 'failed', error: { code: 'timeout' } });
  });

  test('redact covers what is personal in an image, and no more', async () => {
    const rig = await startRig(family, { vault: 'none' });
    await rig.open(
      `<div style="font-size:24px"><p>Shipping is free today</p><p>Member ${PERSON.username}</p><p>Write to help@firm.example</p></div>`,
    );
    await rig.driver.switchTo().window((await rig.driver.getAllWindowHandles())[0]);
    const [input, output] = [join(folder, 'in.png'), join(folder, 'out.png')];
    writeFileSync(input, await rig.driver.takeScreenshot(), 'base64');
    await rig.close();

    const { json } = await standin(['redact', input, '-o', output, '--json', '--browser', family], env);
    expect(json.boxes.map(({ label }) => label)).toEqual(['{{username}}', '{{email_1}}']);
    const read = await readPictures([readFileSync(output, 'base64')]);
    expect(read).toContain('Shipping is free today');
    expect([...leaksIn(read, 6), ...(read.match(/firm/) ?? [])]).toEqual([]);
  });
});

test('without --headless, a command reaches the open browser and unlocks it', async () => {
  const rig = await startRig('firefox', { vault: 'locked' });
  onTestFinished(rig.close);
  rig.play(['Ask {{email_1}}, not {{email}}.']);
  const url = rig.site.page(`<p>help@firm.example ${PERSON.email}</p>`);
  const { stdout } = await standin(['ask', 'Who?', '--url', url], {
    STANDIN_HOME: rig.home,
    STANDIN_PASSPHRASE: PASSPHRASE,
  });
  expect(stdout).toBe('Ask help@firm.example, not {{email}}.\n');
});

test('vault list and log name fields, never values', async () => {
  const [list, log] = await Promise.all([standin(['vault', 'list', '--json'], env), standin(['log'], env)]);
  expect(list.json.profiles).toEqual([{ name: 'Personal', fields: expect.arrayContaining(['email', 'fullName']) }]);
  expect(log.stdout).toContain('it got email');
  expect(list.stdout + log.stdout).not.toMatch(/brandvold/i);
});

test('mask gives spans in the input, and leaves the rest as it was', async () => {
  const input = `\ufeff<b>{{x}}</b>\r\n😀 Mail ${PERSON.email} or pay with 4111 1111 1111 1111.\r\n`;
  const { json } = await standin(['mask', '--json'], env, input);
  expect(json.text).toBe('\ufeff<b>{{x}}</b>\r\n😀 Mail {{email}} or pay with {{card_1}}.\r\n');
  expect(json.spans.map(({ start, end, kind }) => [input.slice(start, end), kind])).toEqual([
    [PERSON.email, 'email'],
    ['4111 1111 1111 1111', 'card'],
  ]);
});

test('doctor names the fix, install makes it, and uninstall keeps the vault', async () => {
  const host = async () =>
    (await standin(['doctor', '--json'], { ...env, STANDIN_PASSPHRASE: '' })).json.checks.find(
      ({ name }) => name === 'host',
    );
  expect(await host()).toMatchObject({ ok: false, detail: expect.stringContaining('standin install') });
  const { files } = (await standin(['install', '--json'], env)).json;
  expect((await host()).ok).toBe(true);
  await standin(['uninstall'], env);
  expect([...files, join(env.STANDIN_HOME, 'vault.age')].map(existsSync)).toEqual([...files.map(() => false), true]);
});

test.each([
  [['run', 'Go', '--headless'], {}, 'Pass --url'],
  [['run', 'Go', '--url', 'file:///etc/passwd'], {}, 'http://'],
  [['run', 'Go'], {}, 'No browser with Standin is open'],
  [['vault', 'list'], { STANDIN_PASSPHRASE: '' }, 'The vault is locked'],
  [['vault', 'list'], { STANDIN_PASSPHRASE: 'not the one' }, 'does not open the vault'],
  [['vault', 'set', 'shoe=9'], {}, 'Choose one of title, firstName'],
  [['model', 'set', '--steps', '1000'], {}, 'from 1 to 999'],
  [['redact', 'absent.png', '-o', 'out.png'], {}, 'There is no file'],
])('%j fails with its fix', async (args, more, fix) => {
  expect(await standin(args, { ...env, ...more })).toMatchObject({ code: 1, stderr: expect.stringContaining(fix) });
});
