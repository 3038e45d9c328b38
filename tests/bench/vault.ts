import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { BROWSERS } from '../support/browser.ts';
import { commands, optionsPage, SIZES } from './vault/sizes.ts';
import { ledger, median, scrypt } from './vault/speed.ts';
import { fullDisk, kills, rivals, withAge } from './vault/trials.ts';

const ms = (time) => `${Math.round(time)} ms`;

async function inFolder(trial, ...args) {
  const folder = mkdtempSync(join(tmpdir(), 'standin-bench-'));
  return trial(folder, ...args).finally(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
}

function report(passed, line) {
  console.log(`${passed ? '✓' : '✗'} ${line}`);
  if (!passed) process.exitCode = 1;
}

async function safety(killCount) {
  const killed = await inFolder(kills, killCount);
  report(
    !killed.lost.length && !killed.draftsLeft.length,
    `${killed.kills} kills: ${killed.lost.length} of ${killed.acknowledged} acknowledged writes lost. ` +
      `${killed.drafts} kills left a temporary file, and ${killed.draftsLeft.length} remain. ` +
      `The next write took ${ms(median(killed.nextWriteMs))}, at most ${ms(Math.max(...killed.nextWriteMs))}.`,
  );

  const raced = await inFolder(rivals, 250);
  report(
    !raced.lost.length,
    `Two hosts at once: ${raced.lost.length} of ${raced.acknowledged} writes lost. The longest took ${ms(raced.longestMs)}.`,
  );

  const full = await inFolder(fullDisk);
  const explained = full.refusals.filter(({ code }) => code === 'write_failed');
  report(
    !full.lost.length && explained.length === full.refusals.length,
    `${full.tmpfs ? 'A full tmpfs' : 'A limit on file size, as no tmpfs may be mounted here'}: ` +
      `${full.lost.length} of ${full.acknowledged} writes lost. ${explained.length} of ${full.refusals.length} refusals name cause and fix.`,
  );

  const opened = Object.entries(await inFolder(withAge));
  report(
    opened.every(([, ok]) => ok),
    `age -d with the recovery key: ${opened.map(([what, ok]) => `${what} ${ok ? 'opens' : 'FAILS'}`).join(', ')}.`,
  );
}

async function speed() {
  const read = await inFolder(ledger, 10_000);
  report(
    read.found === 2000,
    `Who has my phone, of 10,000 releases: ${ms(read.first)}, then ${ms(read.again)}; ${ms(read.rebuilt)} with the digest deleted.`,
  );

  const { library, native } = await scrypt();
  console.log(`  A passphrase takes ${ms(native)}, and ${ms(library)} with the library's own scrypt.`);
}

async function bySize(title, measure) {
  const [small, large] = [await measure(SIZES.small), await measure(SIZES.large)];
  const row = (name, ...cells) => console.log(name.padEnd(30) + cells.map((cell) => cell.padStart(10)).join(''));
  row(`\n${title}`, 'small', 'large');
  for (const name of Object.keys(small)) row(name, ms(small[name]), ms(large[name]));
}

/** Runs the parts that are named, or all. `--kills N` shortens the longest. */
export async function run(args) {
  const options = { kills: { type: 'string', default: '1000' } };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const parts = {
    safety: () => safety(Number(values.kills)),
    speed,
    commands: () => bySize('Commands', (size) => inFolder(commands, size)),
    ...Object.fromEntries(
      BROWSERS.map((family) => [family, () => bySize(`Options in ${family}`, (size) => optionsPage(family, size))]),
    ),
  };
  const names = Object.keys(parts);
  if (!positionals.every((name) => names.includes(name))) return report(false, `The parts are: ${names.join(', ')}.`);
  for (const name of positionals.length ? positionals : names) await parts[name]();
}
