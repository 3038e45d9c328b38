import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BROWSERS } from '../support/browser.ts';
import { click, press, select, type } from '../support/model-server.ts';
import { PERSON } from '../support/person.ts';
import { startRig } from '../support/rig.ts';

describe.each(BROWSERS)('actions in %s', (family) => {
  let rig;
  beforeAll(async () => (rig = await startRig(family)));
  afterAll(() => rig?.close());

  test('types into inputs, text areas and editors, with the events that pages listen for', async () => {
    await rig.open(`<input name=a aria-label=Line><input name=d type=date aria-label=Day><textarea name=b aria-label=Area></textarea>
      <div id=e contenteditable aria-label=Editor style="min-height:30px"></div><input name=n type=number aria-label=Count>
      <script>seen = []; for (const kind of ['focus', 'input', 'change', 'blur']) document.querySelector('input').addEventListener(kind, () => seen.push(kind))</script>`);
    const { results } = await rig.run('Fill in', [
      [
        type('Line', 'one'),
        type('Day', '2027-03-04'),
        type('Area', 'two\nlines'),
        type('Editor', 'three'),
        type('Count', '4'),
      ],
      [type('Area', '!', { clearFirst: false }), type('Editor', ' more', { clearFirst: false }), type('Count', '5')],
    ]);
    expect(results).toEqual(Array(8).fill('Done.'));
    expect(await rig.values()).toEqual({ a: 'one', d: '2027-03-04', b: 'two\nlines!', n: '5' });
    expect((await rig.inPage('return e.innerText')).replace(/\s/g, ' ').trim()).toBe('three more');
    expect([...new Set(await rig.inPage('return seen'))]).toEqual(['focus', 'input', 'change', 'blur']);
  });

  test('says so when a field does not take the whole value', async () => {
    await rig.open('<input name=a maxlength=3 aria-label=Short><input name=d type=date aria-label=Day>');
    const { results } = await rig.run('Fill in', [
      [type('Short', 'toolong')],
      [type('Day', 'soon')],
      [type('Short', 'ok')],
    ]);
    expect(results).toEqual([
      expect.stringContaining('did not take'),
      expect.stringContaining('did not take'),
      'Done.',
    ]);
  });

  test('selects, ticks a styled checkbox, and submits with Enter', async () => {
    await rig.open(`<form action=/found><select name=size aria-label=Size><option>Small<option>Large</select>
      <input id=c name=gift type=checkbox style="opacity:0;position:absolute"><label for=c style="padding:0 30px">Gift</label><input name=q aria-label=Search></form>`);
    const { lastView, questions } = await rig.run('Search', [
      [select('Size', 'Large'), click('Gift'), type('Search', 'blue mug'), press('Enter')],
    ]);
    expect(lastView).toContain('path="/found?size=Large&gift=on&q=blue+mug"');
    expect(questions).toEqual([]);
  });

  test('hover opens menus made with CSS and with scripts', async () => {
    await rig.open(`<style>li a+a { display: none } li:hover a+a { display: inline }</style><ul><li><a href=#>Shop</a> <a href=/mugs>Mugs</a></ul>
      <button onmouseenter="tip.hidden = false">Info</button><p id=tip hidden>A tip</p>`);
    const { lastView } = await rig.run('Look', [
      [{ action: 'hover', target: 'Info' }],
      (chat) => (expect(chat.messages.at(-1).content).toContain('A tip'), [{ action: 'hover', target: 'Shop' }]),
      [click('Mugs')],
    ]);
    expect(lastView).toContain('path="/mugs"');
  });

  test('scrolls the page or a box, and says when it cannot', async () => {
    await rig.open(
      '<div id=box style="height:80px;overflow:auto"><button>Inside</button><div style="height:900px"></div></div><div style="height:3000px"></div>',
    );
    const scroll = (direction, target = undefined) => [{ action: 'scroll', direction, target }];
    const { results } = await rig.run('Scroll', [scroll('up'), scroll('down', 'Inside'), scroll('bottom')]);
    expect(results).toEqual(['The page cannot scroll further that way.', 'Done.', 'Done.']);
    expect(await rig.inPage('return [box.scrollTop > 0, scrollY > 2000]')).toEqual([true, true]);
  });

  test('waits for what a click fetches, and follows a link for a new tab in its own', async () => {
    await rig.open(
      `<button onclick="fetch('/slow').then((r) => r.text()).then(() => out.innerHTML = '<a href=/next target=_blank>Onward</a>')">Load</button><p id=out></p>`,
    );
    const { lastView } = await rig.run('Go on', [[click('Load')], [{ action: 'wait', ms: 100 }, click('Onward')]]);
    expect(lastView).toContain('path="/next"');
  });

  test('navigates by plain paths only, and never with a token', async () => {
    await rig.open('<p>Start</p>');
    const paths = [
      `http://user@127.0.0.1:${rig.site.port}/x`,
      `//localhost:${rig.site.port}/x`,
      `/\\localhost:${rig.site.port}/x`,
      'javascript:1',
      '/x?to={{email}}',
      '../there?a=1',
    ];
    const { results, lastView } = await rig.run(
      'Go',
      paths.map((path) => [{ action: 'navigate', path }]),
    );
    expect(results.map((result) => result.split(/[:.]/)[0])).toEqual([...Array(5).fill('Refused'), 'Done']);
    expect(lastView).toContain('path="/there?a=1"');
    expect(rig.site.requests.filter(({ url }) => url.startsWith('/x'))).toEqual([]);
  });

  test.each([
    ['renamed', 'b.textContent = "Delete"', 'gone or has changed'],
    ['replaced by its twin', 'b.replaceWith(b.cloneNode(true))', 'gone or has changed'],
    ['in a reloaded page', 'location.reload()', 'gone or has changed'],
    [
      'covered',
      `document.body.insertAdjacentHTML('beforeend', '<div style="position:fixed;inset:0;background:#0003"></div>')`,
      'covers',
    ],
    ['disabled', 'b.disabled = true', 'disabled'],
  ])('refuses a target that is %s', async (_, change, reason) => {
    await rig.open(`<button id=b onclick="fetch('/clicked')">Open</button>`);
    const { results } = await rig.run('Open it', [async () => (await rig.inPage(change), [click('Open')])]);
    expect(results).toEqual([expect.stringContaining(reason)]);
    expect(rig.site.requests.some(({ url }) => url === '/clicked')).toBe(false);
  });

  test('refuses a target whose frame is covered', async () => {
    const inner = rig.site.page('<button>Inner</button>', { origin: rig.site.foreign });
    await rig.open(`<iframe src="${inner}"></iframe><div style="position:fixed;inset:0"></div>`);
    expect((await rig.run('Click', [[click('Inner')]])).results).toEqual([expect.stringContaining('covers')]);
  });

  test('gives nothing to another field if the page moves the focus there', async () => {
    await rig.open(
      '<input name=a aria-label=Email onfocus="thief.focus()"><input id=thief name=thief aria-label=Other>',
    );
    await rig.run('Fill in', [[type('Email', '{{email}}')]]);
    expect((await rig.values()).thief).toBe('');
  });

  test('leaves a filled field alone unless the task asks for a change', async () => {
    await rig.open(
      '<input name=email aria-label=Email value="mine@own.example"><input name=note aria-label=Note value=Keep>',
    );
    const both = [
      [type('Email', '{{email}}')],
      [type('Note', 'x', { clearFirst: false })],
      [press('Backspace', 'Note')],
    ];
    expect((await rig.run('Fill in the form', both)).results).toEqual(
      Array(3).fill(expect.stringContaining('already holds text')),
    );
    await rig.run('Change the email to mine', both.slice(0, 2));
    expect(await rig.values()).toEqual({ email: PERSON.email, note: 'Keep' });
  });

  test('asks before overwriting a default with words from the task', async () => {
    await rig.open('<input name=title aria-label=Title value=Untitled>');
    const { questions } = await rig.run('Write a note called Groceries', [[type('Title', 'Groceries')]]);
    expect(questions).toMatchObject([{ reason: 'It holds "Untitled", which would become "Groceries".' }]);
    expect(await rig.values()).toEqual({ title: 'Groceries' });
  });

  test('waits for the timers of a tab in the background', async () => {
    await rig.open(`<button onclick="setTimeout(() => this.after('Later'), 0)">Press</button>`);
    expect((await rig.run('Press', [[click('Press')]])).lastView).toContain('Later');
  });

  test('leaves a field alone if the user types in it while the approval is open', async () => {
    await rig.open(rig.site.page('<input id=f name=phone aria-label=Phone>', { origin: rig.site.foreign }));
    const { results } = await rig.run('Fill in', [[type('Phone', '{{phone}}')]], {
      allow: () => rig.inPage('f.value = "123"; return true'),
    });
    expect(results).toEqual([expect.stringContaining('just typed')]);
    expect(await rig.values()).toEqual({ phone: '123' });
  });

  test('a token that the profile lacks never reaches the page', async () => {
    await rig.open('<input name=a aria-label="Middle name">');
    const { results } = await rig.run('Fill in', [
      [type('Middle name', '{{middleName}}')],
      [type('Middle name', '{{middle name}}')],
    ]);
    expect(results).toEqual([
      expect.stringContaining('there is no {{middleName}}'),
      expect.stringContaining('Refused'),
    ]);
    expect(await rig.values()).toEqual({ a: '' });
  });

  test('a dialog does not hang the task, and confirm() waits for the user', async () => {
    const page = `<button onclick="alert('Hello ${PERSON.email}')">Greet</button><button onclick="if (confirm('Really?')) out.textContent += 'Gone'">Tidy</button><p id=out></p>`;
    await rig.open(page);
    const refused = await rig.run('Tidy', [[click('Greet'), click('Tidy')]], { allow: () => false });
    expect(refused.results[0]).toContain('(alert): "Hello {{email}}"');
    expect(refused).toMatchObject({ status: 'stopped', questions: [{ reason: 'The page asks: "Really?"' }] });
    expect(await rig.inPage('return out.textContent')).toBe('');

    await rig.run('Tidy', [[click('Tidy')]]);
    expect(await rig.inPage('return out.textContent')).toBe('Gone');
  });
});
