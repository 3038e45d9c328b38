import { stock } from '../support/belongings.ts';
import { BROWSERS } from '../support/browser.ts';
import { input, list, NAME } from '../support/forms.ts';
import { startRig } from '../support/rig.ts';
import { median } from './median.ts';

const ROUNDS = 9;

const ADDRESS =
  NAME +
  input('company', 'Company') +
  input('job', 'Job title') +
  input('email', 'Email', 'type=email') +
  input('phone', 'Phone', 'type=tel') +
  input('street', 'Street address') +
  input('street2', 'Apartment or suite') +
  input('city', 'City') +
  list('state', 'State', ['', 'NY=New York', 'OH=Ohio', 'TX=Texas']) +
  input('zip', 'ZIP code') +
  list('country', 'Country', ['', 'CA=Canada', 'US=United States']);

/** The page notes, by the machine's clock, when each field last changed. */
const formAmong = (elements) =>
  `<form method=post>${ADDRESS}</form>${'<p>Free <b>returns</b> for a month.</p>'.repeat(elements / 2)}
   <script>changed = new Map(); addEventListener('input', ({ target }) => changed.set(target, Date.now()))</script>`;

async function timeFill(rig, url) {
  await stock(rig);
  await rig.open(url);
  const start = Date.now();
  let approved;
  const { usage } = await rig.fill({ allow: () => Boolean((approved = Date.now())) });
  const ended = Date.now();
  const times = await rig.inPage('return [...changed.values()]');
  if (times.length !== 12 || usage.model_calls) throw new Error(`Only ${times.length} of 12 fields were filled.`);
  return {
    'start to sheet, ms': approved - start,
    'approval to filled, ms': Math.max(...times) - approved,
    'approval to read back, ms': ended - approved,
  };
}

export async function run() {
  const rows = [];
  for (const browser of BROWSERS) {
    const rig = await startRig(browser);
    for (const elements of [0, 500, 5000]) {
      const url = rig.site.page(formAmong(elements));
      const rounds = [];
      while (rounds.length < ROUNDS) rounds.push(await timeFill(rig, url));
      const medians = Object.keys(rounds[0]).map((key) => [key, median(rounds.map((round) => round[key]))]);
      rows.push({ browser, 'other elements': elements, ...Object.fromEntries(medians) });
    }
    await rig.close();
  }
  console.table(rows);
}
