import { setTimeout as delay } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BROWSERS } from '../support/browser.ts';
import { click, type } from '../support/model-server.ts';
import { readPictures } from '../support/ocr.ts';
import { leaksIn, PERSON } from '../support/person.ts';
import { startRig } from '../support/rig.ts';

const { email, username, firstName, lastName, phone, street, city } = PERSON;

/** Every value is drawn in this colour and nothing else is, so one pixel of it in a picture is a leak. */
const INK = '#f0f';
const STYLE = `<style>body { font-size: 24px } .v, .v::placeholder, .v::before, .v::after { color: ${INK}; font: bold 24px sans-serif; opacity: 1 } input { width: 400px }</style><h1>Harmless heading</h1>`;
const v = (text) => `<span class=v>${text}</span>`;
const svg = (text) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="420" height="60"><text x="8" y="36" font-size="24" font-family="sans-serif" fill="${INK}">${text}</text></svg>`;
const asUrl = (image) => `data:image/svg+xml,${encodeURIComponent(image)}`;
const draw = (text) =>
  `const g = c.getContext('2d'); g.fillStyle = '#fff'; g.fillRect(0, 0, 420, 60); g.fillStyle = '${INK}'; g.font = '24px sans-serif'; g.fillText('${text}', 8, 36);`;

const pdf = (text) =>
  `%PDF-1.1\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 500 200]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj
4 0 obj<</Length 80>>stream\n${`1 0 1 rg BT /F 20 Tf 30 140 Td (${text}) Tj ET`.padEnd(80)}\nendstream endobj\ntrailer<</Root 1 0 R>>\n%%EOF`;

const PAGES = {
  'echoes in the text': () =>
    `<p>Hello ${v(firstName)}!<p>${v(email.toUpperCase())}<p>${v('(415) 555-0142')}<p>Phone ending in ${v('0142')}<p>${v('2841 Larkspur Ave')}, ${v(city)}
     <p>${[...lastName].map(v).join('')}<table><tr><td>${v('quiet')}<td>${v('heron88')}</table><p style="width:110px;overflow-wrap:anywhere">${v(email)}
     <script>document.title = '${lastName}'; history.replaceState(0, '', '?to=${encodeURIComponent(email)}#${username}')</script>`,
  'fields and attributes': () =>
    `<input class=v aria-label=A value="${email}"><input class=v placeholder="${username}"><textarea class=v aria-label=B cols=40>Call ${phone}</textarea>
     <select class=v aria-label=C><option>${street}<option>Other</select><select class=v size=3 aria-label=D><option>Other<option>${email}</select>
     <input class=v type=button value="${username}"><button aria-label="${email}">${v(lastName)}</button><img alt="${username}" width=90 height=90 src="${asUrl(svg(''))}">
     <div contenteditable>${v(email)}</div><input class=v aria-label=Password value="unknown to the vault">`,
  'generated content': () =>
    `<style>#a::before { content: "${email}" } #b::after { content: attr(data-x); position: absolute; left: 300px; top: 120px }</style>
     <p id=a class=v></p><p id=b class=v data-x="${username}" style="position:relative;height:10px"></p>`,
  'transforms and text that does not count as visible': () =>
    `<p style="transform:rotate(20deg) scale(1.5);width:400px;margin:120px">${v(email)}<p style="writing-mode:vertical-rl">${v(username)}
     <p aria-hidden=true>${v(lastName)}<p style="zoom:1.5">${v(phone)}`,
  'frames, scrolled or scaled, and a closed shadow root': ({ page, foreign }) =>
    `<iframe style="border:9px solid;padding:14px" width=500 src="${page(`${STYLE}<div style="height:500px"></div>${v(email)}<script>scrollTo(0, 9999)</script>`, { origin: foreign })}"></iframe>
     <iframe style="transform:scale(1.3);margin:60px" width=420 src="${page(`${STYLE}${v(username)}`)}"></iframe>
     <iframe sandbox width=420 srcdoc="<p style='color:${INK};font:24px sans-serif'>${email}"></iframe>
     <div id=h></div><script>h.attachShadow({ mode: 'closed' }).innerHTML = '<b style="color:${INK}">${lastName}</b>'</script>`,
  'images, SVG, CSS backgrounds, canvas and video': () =>
    `<img src="${asUrl(svg(email))}">${svg(username)}<div style="width:420px;height:60px;background:url('${asUrl(svg(`${firstName} ${lastName}`))}')"></div>
     <canvas id=c width=420 height=60></canvas><video id=m muted autoplay></video><script>m.srcObject = c.captureStream(); ${draw(phone)}</script>`,
  'a scrolled page': () =>
    `<div style="height:1500px"></div><h1>Harmless heading</h1>${v(email)}<div style="position:fixed;top:0;right:0">${v(username)}</div><script>scrollTo(0, 9999)</script>`,
};

/** Runs in an add-on page: how many pixels of a JPEG have the colour of the values, and its longer side. */
const INSPECT = `const [data, done] = arguments; const image = new Image(); image.src = 'data:image/jpeg;base64,' + data; image.onload = () => {
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d'); context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height); let inked = 0;
  for (let i = 0; i < data.length; i += 4) inked += Math.min(data[i], data[i + 2]) - data[i + 1] > 60;
  done({ inked, side: Math.max(image.width, image.height) }) }`;

describe.each(
  BROWSERS.flatMap((family) => [
    [family, 1, 1],
    [family, 2, 1.25],
  ]),
)('leaks in %s, at pixel ratio %d and zoom %d', (family, pixelRatio, zoom) => {
  let rig;
  beforeAll(async () => (rig = await startRig(family, { pixelRatio })));
  afterAll(() => rig?.close());

  async function preview(html) {
    await rig.open(STYLE + html);
    await rig.driver.executeAsyncScript(`chrome.tabs.setZoom(${rig.tab}, ${zoom}, arguments[0])`);
    const { text, picture } = await rig.host.preview({ tab: rig.tab });
    return { text, picture, ...(picture && (await rig.driver.executeAsyncScript(INSPECT, picture))) };
  }

  test.each(Object.keys(PAGES))('%s', async (name) => {
    const { text, inked, side } = await preview(PAGES[name](rig.site));
    expect(leaksIn(text.replace(/127\.0\.0\.1:\d+/, ''))).toEqual([]);
    expect(inked).toBe(0);
    expect(side).toBeLessThanOrEqual(1024);
  });

  test('a PDF is covered or refused, as a tab and inside a page', async () => {
    const url = rig.site.page(pdf(email), { type: 'application/pdf' });
    for (const page of [
      url,
      `<iframe src="${url}" width=900 height=500></iframe>`,
      `<embed src="${url}" width=900 height=500>`,
    ]) {
      await rig.open(page);
      // The viewer draws some time after the page has loaded, and no event tells.
      await delay(1500);
      const { picture, code } = await rig.host.preview({ tab: rig.tab }).catch((error) => error);
      if (code) expect([page, code]).toEqual([url, 'page_forbidden']);
      else expect((await rig.driver.executeAsyncScript(INSPECT, picture)).inked).toBe(0);
    }
  });

  test("the browser's complaint about a field does not show its value", async () => {
    await rig.open(`<form><input type=email aria-label=Email><button>Next</button></form>`);
    await rig.run('Fill in', [[type('Email', '{{username}}'), click('Next')], [{ action: 'wait', ms: 500 }]], {
      pictures: 'always',
    });
    const { messages } = rig.model.chats.at(-1);
    expect(
      leaksIn(
        messages.map(({ content }) => content).join() +
          (await readPictures(messages.flatMap(({ images = [] }) => images))),
        6,
      ),
    ).toEqual([]);
  });

  test('harmless words stay, in the DOM and in pixels', async () => {
    const { picture, inked } = await preview(
      `${v('Free delivery')}<br><canvas id=c width=420 height=60></canvas><script>${draw('Quarterly revenue').replace(INK, '#000')}</script>`,
    );
    expect(inked).toBeGreaterThan(100);
    expect(await readPictures([picture])).toMatch(/Harmless heading.*Quarterly revenue/s);
  });

  test('animated text rules a picture out even while it stands still, and a spinner does not', async () => {
    const flying = (content) =>
      `<style>@keyframes fly { to { translate: 600px } }</style><p style="height:20px;animation:fly 99s steps(1)">${content}`;
    expect((await preview(flying(v(email)))).picture).toBeFalsy();
    expect((await preview(flying(''))).picture).toBeTruthy();
    const field = `${flying('')}</p><textarea id=t style="animation:fly 99s steps(1)"></textarea><script>t.value = '${email}'</script>`;
    expect((await preview(field)).picture).toBeFalsy();
  });

  test('a value that keeps moving is covered, or no picture is taken', async () => {
    const {
      text,
      inked = 0,
      picture,
    } = await preview(
      `<style>@keyframes fly { to { translate: 600px 400px } }</style><p style="animation:fly .7s linear infinite">${v(email)}`,
    );
    expect(inked).toBe(0);
    expect(Boolean(picture)).toBe(!text.includes('No picture could be taken'));
  });
});

test('boxes still fit when Firefox resists fingerprinting', async () => {
  const rig = await startRig('firefox', { pixelRatio: 1.5, preferences: { 'privacy.resistFingerprinting': true } });
  try {
    await rig.open(STYLE + PAGES['echoes in the text']());
    const { picture } = await rig.host.preview({ tab: rig.tab });
    expect((await rig.driver.executeAsyncScript(INSPECT, picture)).inked).toBe(0);
    expect(await readPictures([picture])).toContain('Harmless heading');
  } finally {
    await rig.close();
  }
});
