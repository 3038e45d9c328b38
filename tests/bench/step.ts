import { Masker } from '@standin/core/mask/masker';
import { findProgram } from '@standin/installers/programs';
import { chromium } from 'playwright-core';
import { BROWSERS } from '../support/browser.ts';
import { click } from '../support/model-server.ts';
import { PERSON } from '../support/person.ts';
import { startRig, waitFor } from '../support/rig.ts';
import { median } from './median.ts';

const ROUNDS = 9;
const WAIT_MS = 100;
const GOODS = ['linen apron', 'glass teapot', 'oak board', 'steel whisk', 'clay pot', 'cotton towel', 'copper pan'];

/** A shop's list page, with ten elements for each product. */
const listing = (elements) =>
  `<header><a href=/>Home</a> <input type=search aria-label=Search> <button onclick="likes.value++">Like</button> <output id=likes>0</output> Signed in as ${PERSON.email}</header><main>${Array.from(
    { length: elements / 10 },
    (
      _,
      i,
    ) => `<article><div><h2><a href=/p/${i}>Our ${GOODS[i % 7]}, model ${i}</a></h2><p>Made in batch ${i * 7}, and <em>ready to ship</em> in ${i % 9} days.</p></div>
      <div><span>$${10 + (i % 90)}.00</span> <small>${i % 40} left</small> <button>Add to basket</button></div></article>`,
  ).join('')}</main>`;

/** From the start of a task to its first prompt, and from a reply to the next prompt, without and with a click. The model answers at once. */
async function timeSteps(rig, url) {
  await rig.open(url);
  const marks = [];
  const step = () => (marks.push(performance.now()), [{ action: 'wait', ms: WAIT_MS }]);
  const start = performance.now();
  await rig.run('Find the copper pan', Array(ROUNDS + 1).fill(step));
  const gaps = (times) => median(times.slice(1).map((mark, i) => mark - times[i]));
  const [first, view] = [marks[0] - start, gaps(marks.splice(0)) - WAIT_MS];
  const press = () => (marks.push(performance.now()), [click('Like')]);
  // In front, since Firefox runs the timers of a hidden tab once a second.
  await rig.byHand(() => rig.run('Like it', Array(ROUNDS + 1).fill(press)));
  return { first, view, clicked: gaps(marks) };
}

async function timePlaywright(url) {
  const browser = await chromium.launch({ executablePath: findProgram('chromium') });
  const page = await browser.newPage();
  await page.goto(url);
  const times = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const start = performance.now();
    await page.ariaSnapshot({ mode: 'ai' });
    times.push(performance.now() - start);
  }
  await browser.close();
  return median(times.slice(1));
}

async function timeStop(rig) {
  rig.play([() => new Promise(() => {})]);
  const { aborted } = rig.model;
  await rig.ui.start('Think for ever');
  await waitFor(() => rig.model.chats.length);
  const start = performance.now();
  await rig.ui.press('Stop');
  await waitFor(() => rig.model.aborted > aborted && rig.task().status === 'stopped');
  return performance.now() - start;
}

/** The masker alone, with nothing cached, on a page of `lines` lines and a vault of `profiles` profiles. */
function timeMasking(lines, profiles) {
  const vault = Array.from({ length: profiles }, (_, i) => ({
    id: `${i}`,
    name: `P${i}`,
    fields: Object.fromEntries(Object.entries(PERSON).map(([key, value]) => [key, value.replace(/\w(?=\w$|\w@)/, i)])),
  }));
  const passages = Array.from({ length: lines }, (_, i) => ({
    home: '',
    text:
      i % 30
        ? `Our ${GOODS[i % 7]}, made in batch ${i}, ships in ${i % 9} days.`
        : `Sent to ${PERSON.email} on day ${i}`,
  }));
  const once = () => {
    const start = performance.now();
    new Masker({ profiles: vault }).mark(passages);
    return performance.now() - start;
  };
  return Math.round(median(Array.from({ length: ROUNDS }, once)));
}

export async function run() {
  console.log(
    `Masking 300 lines with 2 profiles: ${timeMasking(300, 2)} ms. Ten times both: ${timeMasking(3000, 20)} ms.`,
  );
  const rows = [];
  for (const family of BROWSERS) {
    const rig = await startRig(family);
    for (const elements of [500, 5000, 50_000]) {
      const url = rig.site.page(listing(elements));
      const { first, view, clicked } = await timeSteps(rig, url);
      const peer = family === 'chromium' && (await timePlaywright(url));
      rows.push({
        browser: family,
        elements,
        'first step, ms': Math.round(first),
        'later view, ms': Math.round(view),
        'click, settling and view, ms': Math.round(clicked),
        ...(peer && { 'Playwright snapshot, ms': Math.round(peer), ratio: Number((peer / view).toFixed(1)) }),
      });
    }
    await rig.open('<p>Short</p>');
    console.log(`${family}: Stop took ${Math.round(await timeStop(rig))} ms in the middle of a model call.`);
    await rig.close();
  }
  console.table(rows);
}
