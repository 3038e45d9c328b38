import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { BROWSERS } from '../support/browser.ts';
import { click, select, type } from '../support/model-server.ts';
import { PERSON } from '../support/person.ts';
import { startRig, waitFor } from '../support/rig.ts';
import { serve } from '../support/serve.ts';
import { bundled } from '../support/widgets.ts';

const act = (action, more = {}) => ({ action, ...more });

describe.each(BROWSERS)('longer tasks in %s', (family) => {
  let rig;
  beforeAll(async () => (rig = await startRig(family)));
  afterAll(() => rig.close());

  const prompts = () =>
    rig.model.chats
      .at(-1)
      .messages.slice(1)
      .map(({ content }) => content)
      .join('\n');
  const offered = (chat, action) =>
    chat.format.properties.actions.items.anyOf.flatMap(
      ({ properties }) => (properties.action.const === action && properties.target?.enum) || [],
    );

  test('names icons, rows, clickable boxes and scrolling boxes', async () => {
    const card = (name) => `<div><button><i class="fa fa-lg fa-trash"></i></button><h3>${name}</h3></div>`;
    await rig.open(`${card('Mug')}${card('Pot')}<button>×</button><div style="cursor:pointer">Open the drawer</div>
      <div aria-label=Terms style="height:40px;overflow:auto"><p>One<p>Two<p>Three</div>
      <table><tr><th>Day<th>In<th>Out<tr><td>Monday<td><td>40</table>`);
    const view = await rig.view();
    for (const line of [
      '"trash" of "Mug"',
      '"trash" of "Pot"',
      '"× close"',
      '<button> "Open the drawer"',
      '<scrollbox> "Terms" more below\nOne',
      'Monday | – | 40',
    ])
      expect(view).toContain(line);
  });

  test('shows a dialog first, and offers nothing behind it', async () => {
    await rig.open(`<button>Buy</button><div style="position:fixed;inset:0;background:#0008" onclick="0"></div>
      <div role=dialog style="position:fixed;top:40%;background:#fff">Cookies? <button>Refuse</button></div>`);
    expect(await rig.view()).toMatch(/\(dialog\)\nCookies\?\n\[1\] <button> "Refuse"\n\(behind.*\nBuy\n/);
  });

  test('ticks, slides and double-clicks', async () => {
    await rig.open(`<label><input type=checkbox id=a checked>Wrap</label><label><input type=checkbox id=b>Card</label>
      <input type=range id=c aria-label=Volume><p ondblclick="this.id='twice'">Rename</p>
      <div role=slider id=d tabindex=0 aria-label=Heat aria-valuenow=20 aria-valuemin=0 aria-valuemax=50
        onkeydown="this.ariaValueNow -= { ArrowLeft: 2, ArrowRight: -2 }[event.key] ?? 0">Knob</div>`);
    const { results } = await rig.run('Set', [
      [
        act('check', { target: 'Wrap', checked: true }),
        act('check', { target: 'Card', checked: true }),
        act('slide', { target: 'Volume', value: 73 }),
        act('slide', { target: 'Heat', value: 8 }),
        act('click', { target: 'Rename', double: true }),
      ],
    ]);
    expect(results).toEqual(Array(5).fill('Done.'));
    expect(await rig.inPage('return [a.checked, b.checked, c.value, d.ariaValueNow, Boolean(window.twice)]')).toEqual([
      true,
      true,
      '73',
      '8',
      true,
    ]);
  });

  test("drags by the browser's events and by the pointer's", async () => {
    await rig.open(`<p draggable=true id=a ondragstart="event.dataTransfer.setData('text', 'a')">Card</p>
      <p id=b style="cursor:grab" onmousedown="held = true">Tile</p>
      <div class=dropzone aria-label=Tray style="height:80px" ondragover="return false" onmouseup="held && this.append(b)"
        ondrop="this.append(window[event.dataTransfer.getData('text')])"></div>`);
    await rig.run('Move', [
      [act('drag', { target: 'Card', onto: 'Tray' })],
      [act('drag', { target: 'Tile', onto: 'Tray' })],
    ]);
    expect(await rig.inPage('return document.querySelector(".dropzone").textContent')).toBe('CardTile');
  });

  test('chooses in a drop-down that the page draws', async () => {
    await rig.open(
      bundled(
        '<div id=root></div>',
        `import { createRoot } from 'react-dom/client'; import Select from 'react-select';
      createRoot(root).render(<Select aria-label="Fruit" name="fruit" options={['Apple', 'Pear'].map((label) => ({ label, value: label }))} />)`,
      ),
    );
    const { results } = await rig.run('Choose', [[select('Fruit', 'Pear')]]);
    expect([results, (await rig.values()).fruit]).toEqual([['Done.'], 'Pear']);
  });

  test('finds a line that the view left out, and never a vault value', async () => {
    await rig.open(
      `<p>${PERSON.email}</p>${'<p>Some words that say nothing at all.</p>'.repeat(900)}<p>Zebra crossing <button>Walk</button>`,
    );
    const { results } = await rig.run('Look', [
      [act('find', { text: PERSON.email.slice(0, 8) })],
      [act('find', { text: 'zebra' })],
      [click('Walk')],
    ]);
    expect(results).toEqual(['The page does not have that text.', expect.stringContaining('Zebra crossing'), 'Done.']);
    expect(rig.model.chats[2].messages.at(-1).content).toContain(' changes>');
  });

  test('waits for text, answers a prompt, and hears of a late alert', async () => {
    await rig.open(
      `<button onclick="const name = prompt('Name?'); setTimeout(() => { alert('Saved'); out.textContent = 'Made ' + name }, 1500)">New folder</button><p id=out>`,
    );
    const { results } = await rig.run('Make it', [
      [act('click', { target: 'New folder', reply: '{{email}}' })],
      [act('click', { target: 'New folder', reply: 'Taxes' }), act('wait_for', { text: 'made taxes' })],
      [act('wait_for', { text: 'Never', seconds: 1 })],
    ]);
    expect(results).toEqual([
      expect.stringContaining('Refused'),
      expect.stringContaining('accepted'),
      'Done.',
      'It has not appeared in 1 s.',
    ]);
    expect(prompts()).toContain('(alert): "Saved"');
  });

  test('waits for a banner that slides into a new page', async () => {
    const style =
      '@keyframes rise { from { translate: 0 200px } } p { position: fixed; bottom: 0; animation: rise .6s steps(1) }';
    await rig.open(`<a href="${rig.site.page(`<style>${style}</style><p>We use cookies`)}">Enter</a>`);
    const { lastView } = await rig.byHand(() => rig.run('Go in', [[click('Enter')]]));
    expect(lastView).toContain('We use cookies');
  });

  test('hears of an alert that a page shows once it has loaded', async () => {
    const slow = await serve((_, __, response) => setTimeout(() => response.end(), 1500));
    onTestFinished(slow.close);
    await rig.open(
      `<a href="${rig.site.page(`<script src=${slow.url}></script><script>alert('Welcome')</script><h1>In</h1>`)}">Enter</a>`,
    );
    const { status, results } = await rig.run('Go in', [[click('Enter')]]);
    expect([status, results]).toEqual(['done', [expect.stringContaining('(alert): "Welcome"')]]);
  });

  test('judges a target anew if the page has changed since the view', async () => {
    await rig.open('<form method=post><input id=card aria-label="Card number"><button>Continue</button></form>');
    const late = () => rig.inPage('card.value = "4111111111111111"').then(() => [click('Continue')]);
    const { questions } = await rig.run('Go on', [late], { allow: () => false });
    expect(questions).toMatchObject([{ reason: 'The page holds card details.' }]);
  });

  test('follows a new tab in its own, and goes back', async () => {
    await rig.open(`<h1>First</h1><button onclick="window.open('${rig.site.page('<h1>Second</h1>')}')">More</button>`);
    const { results } = await rig.run('Look', [[click('More')], [act('back')]]);
    expect(results).toEqual(['Done.', 'Done.']);
    expect(prompts()).toMatch(/# First.*# Second.*# First/s);
  });

  test.each([
    ['a link', (url) => `<a href=${url}>Away</a>`, false],
    ['a script', (url) => `<button onclick="location = '${url}'">Away</button>`, true],
  ])("needs the user's word when %s leads to another site", async (_, html, loads) => {
    const url = rig.site.page('<h1>Elsewhere</h1>', { origin: rig.site.foreign });
    await rig.open(html(url));
    const { status, questions } = await rig.run('Go on', [[click('Away')]], { allow: () => false });
    expect([status, questions.length, prompts().includes('Elsewhere')]).toEqual(['stopped', 1, false]);
    expect(rig.site.requests.some((request) => url.endsWith(request.url))).toBe(loads);
    await rig.open(html(url));
    expect(await rig.run(`Go on to ${rig.site.foreign}`, [[click('Away')]])).toMatchObject({
      status: 'done',
      questions: [],
    });
  });

  test('asks the user, masks the answer, and never asks for a secret', async () => {
    await rig.open('<input name=to aria-label=Email>');
    const script = [
      [act('ask_user', { question: 'What is your password?' })],
      [act('ask_user', { question: 'To whom?' })],
      [type('Email', '{{email_1}}')],
    ];
    const { results, questions } = await rig.run('Address it', script, { allow: () => 'to kim.tan@else.example' });
    expect(results).toEqual([expect.stringContaining('never ask'), 'The user says: to {{email_1}}', 'Done.']);
    expect([questions.length, (await rig.values()).to]).toEqual([1, 'kim.tan@else.example']);
  });

  test('hands over, and goes on from where the user left the tab', async () => {
    await rig.open('<h1>Are you human?</h1>');
    const allow = () => rig.open(rig.site.page('<h1>Welcome</h1>', { origin: rig.site.foreign })).then(() => true);
    const { questions, lastView } = await rig.run('Get in', [[act('hand_off', { reason: 'Solve it' })]], { allow });
    expect([questions.map(({ kind }) => kind), lastView]).toEqual([['hand_off'], expect.stringContaining('Welcome')]);
  });

  test('offers no click that did nothing, and questions a success that the page denies', async () => {
    await rig.open(
      '<form onsubmit="return false"><input required aria-label=Reason><button>Next</button></form><button>Dead</button>',
    );
    const { steps } = await rig.run('Send', [
      [click('Dead')],
      [click('Next')],
      [act('finish', { success: true })],
      [act('finish', { success: false })],
    ]);
    expect(rig.model.chats.slice(0, 2).map((chat) => offered(chat, 'click').includes('Dead [3]'))).toEqual([
      true,
      false,
    ]);
    expect(steps[2].calls[0].result).toContain('does not accept "Reason"');
  });

  test('answers from all of a page that is longer than the context, and takes a follow-up', async () => {
    await rig.open(
      `<p>Write to kim.tan@else.example</p>${Array.from({ length: 1500 }, (_, i) => `<p>Line ${i} of a long statement.`).join('')}`,
    );
    await rig.run('Who is named?', () => 'It is {{email_1}}.', { mode: 'ask' });
    const read = rig.model.chats.map(({ messages }) => messages.at(-1).content).join();
    expect(new Set(read.match(/Line \d+ /g)).size).toBe(1500);
    await rig.open('<p>Or to lee.wu@else.example</p>');
    const { content, legend } = await rig.run('And now?', () => '{{email_1}}, {{email_2}}', {
      mode: 'ask',
      followUp: true,
    });
    expect(prompts()).toMatch(/Or to \{\{email_2\}\}.*Who is named.*It is \{\{email_1\}\}.*And now/s);
    expect([content, legend.email_1.value]).toEqual(['{{email_1}}, {{email_2}}', 'kim.tan@else.example']);
  });

  test('loads the model while the task is being typed', async () => {
    await rig.host.clearTask();
    await rig.ui.popup();
    await (await rig.ui.find('textarea')).sendKeys('Op');
    expect(await waitFor(() => rig.model.warmed)).toBe(1);
  });
});
