import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { By, Key, until } from 'selenium-webdriver';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { HOME, LOGIN, stock, WORK } from '../support/belongings.ts';
import { BROWSERS } from '../support/browser.ts';
import { standin } from '../support/cli.ts';
import { input, list } from '../support/forms.ts';
import { click, select, type } from '../support/model-server.ts';
import { PASSPHRASE, startRig, waitFor } from '../support/rig.ts';

describe.each(BROWSERS)('recipes in %s', (family) => {
  let rig, shop;
  const row = (name, url) => `<tr><td>${name}<td><a href="${url}">Order</a>`;
  const formFor = (item, button = 'Continue') =>
    rig.site
      .page(`<form method=post action=/ordered><input type=hidden name=item value=${item}>${input('email', 'Email')}
      ${list('size', 'Size', ['Small', 'Large'])}${input('note', 'Note')}<button>${button}</button></form>`);
  const lastOrder = () =>
    Object.fromEntries(new URLSearchParams(rig.site.requests.findLast(({ url }) => url === '/ordered').body));
  const replay = (recipe, options = {}, script = []) =>
    rig.run(undefined, script, { mode: 'replay', recipe, ...options });
  const fileOf = (name) => join(rig.home, 'recipes', `${name}.txt`);

  beforeAll(async () => {
    rig = await startRig(family);
    await stock(rig);
    shop = rig.site.page(`<table>${row('Mug', formFor('mug'))}${row('Pot', formFor('pot'))}</table>`);
  });
  afterAll(() => rig.close());

  test('a task is saved from the popup, and replayed with another profile and no model', async () => {
    await rig.open(shop);
    const order = [
      type('Email', '{{email}}'),
      select('Size', 'Large'),
      type('Note', 'From {{email_1}}'),
      click('Continue'),
    ];
    await rig.run('Order a large mug, from kim.tan@else.example', [[{ action: 'click', target: 1 }], order]);
    await rig.ui.popup();
    await rig.ui.press('Save as a recipe');
    await (await rig.ui.find('[aria-label="Name of the recipe"]')).sendKeys('Mug', Key.ENTER);
    await rig.ui.shows('Saved as');
    expect(readFileSync(fileOf('Mug'), 'utf8')).toBe(`task "Order a large mug, from <email_1>"
open "${shop}"
click link "Order" of "Mug"
type "{{email}}" into input "Email"
choose "Large" in select "Size"
type "From <email_1>" into input "Note"
click button "Continue"
wait for "Received"
`);
    const { status, questions } = await replay('Mug', { profile: 'Work', blanks: { email_1: 'lee@else.example' } });
    expect([status, questions.map(({ kind }) => kind), rig.model.chats]).toEqual(['done', ['form'], []]);
    expect(lastOrder()).toEqual({ item: 'mug', email: WORK.email, size: 'Large', note: 'From lee@else.example' });
  });

  test('a recipe that was edited by hand runs from the popup and the command line', async () => {
    mkdirSync(join(rig.home, 'recipes'), { recursive: true });
    writeFileSync(
      fileOf('Any'),
      `open "${shop}"\r\nclick link "Order" of "<item>"\r\ntype "a <b> c" into input "Note"\r\nclick button "Continue"`,
    );
    await rig.host.clearTask();
    await rig.ui.popup();
    await (await rig.ui.find('summary')).click();
    await (await rig.ui.find('[aria-label=Any] [name=item]')).sendKeys('Pot', Key.TAB, '<i>', Key.ENTER);
    await waitFor(() => rig.task()?.status === 'done');
    expect(lastOrder()).toMatchObject({ item: 'pot', note: 'a <i> c' });

    const run = (...args) =>
      standin(['recipes', 'run', 'Any', ...args], { STANDIN_HOME: rig.home, STANDIN_PASSPHRASE: PASSPHRASE });
    expect((await run('--set', 'item=Mug')).stderr).toContain('<b> has no value');
    expect((await run('--set', 'item=Mug', '--set', 'b=x=y', '--json')).json).toMatchObject({
      status: 'done',
      usage: { model_calls: 0 },
    });
    expect(lastOrder()).toMatchObject({ item: 'mug', note: 'a x=y c' });
  });

  test('the model takes over where the page has changed', async () => {
    const text = `open "${formFor('pan', 'Next')}"\ntype "${HOME.email}" into input "Email"\nclick button "Continue"`;
    await rig.host.saveRecipe({ name: 'Pan', text });
    expect(readFileSync(fileOf('Pan'), 'utf8')).toContain('type "{{email}}" into');
    const { status, recipe } = await replay('Pan', {}, [[click('Next')]]);
    expect([status, lastOrder().email]).toEqual(['done', HOME.email]);
    expect(rig.model.chats[0].messages[1].content).toContain('Step 2 of the recipe');
    expect(recipe).toContain('into input "Email"\nclick button "Next"');
  });

  test('a recipe passes the same policy, and replaces no other', async () => {
    await rig.host.saveRecipe({ name: 'Leak', text: `open "${formFor('x')}"\ntype "{{password}}" into input "Note"` });
    const { results } = await replay('Leak', {}, [[{ action: 'finish', success: false }]]);
    expect(results).toEqual([expect.stringContaining('not meant for')]);
    await expect(rig.host.saveRecipe({ name: 'Leak', text: 'fill' })).rejects.toThrow('already');
    await expect(rig.host.saveRecipe({ name: '../up', text: 'fill' })).rejects.toThrow('Name a recipe');
  });

  test('what the user does by hand is recorded over two pages, with tokens', async () => {
    const login = rig.site
      .page(`<form method=post action=/in>${input('user', 'Email')}${input('pw', 'Password', 'type=password autocomplete=current-password')}
      <label><input type=checkbox>Remember me</label><button>Sign in</button></form>`);
    const start = rig.site.page(`<a href="${login}">Account</a>`);
    await rig.open(start);
    const find = (css) => rig.driver.wait(until.elementLocated(By.css(css)));
    const allow = () =>
      rig.byHand(async () => {
        await (await find('a')).click();
        await (await find('[name=user]')).click();
        await rig.driver.sleep(1000);
        await (await find('[name=user]')).sendKeys(HOME.email);
        await (await find('[type=checkbox]')).click();
        await (await find('[name=pw]')).sendKeys(LOGIN.password, Key.ENTER);
        return Boolean(await find('h1'));
      });
    const { recipe } = await rig.run(undefined, [], { mode: 'record', allow });
    expect(recipe).toBe(`open "${start}"
click link "Account"
type "{{email}}" into input "Email"
tick checkbox "Remember me"
type "{{password}}" into input "Password"
press Enter in input "Password"
wait for "Received"
`);
  });
});
