// Runs in a process of its own, so that the first figures include loading and compiling.
import { readFileSync } from 'node:fs';

const read = (file: string) => readFileSync(new URL(file, import.meta.url), 'utf8').split(/\n| \| /);
const pool = [...read('shops.txt'), ...read('people.txt').map((line) => line.replace(/\[[a-z]+ |\]/g, ''))];
const PAGE_BYTES = 15_000;
const PAGE_LINES = 300;

/** Lines that are all different, each made of pieces of the shop pages and the personal lines. */
function page(times: number): string[] {
  let next = 0;
  return Array.from({ length: PAGE_LINES * times }, () => {
    let line = '';
    while (line.length < (0.7 * PAGE_BYTES) / PAGE_LINES) line += `${pool[(next += 7) % pool.length]}. `;
    return line;
  });
}

async function time(label: string, work: () => unknown): Promise<void> {
  const start = performance.now();
  await work();
  console.log(`${label}: ${(performance.now() - start).toFixed(1)} ms`);
}

await time('Load, through tsx', () => import('@standin/core/detect/index'));
const { detect } = await import('@standin/core/detect/index');
const scan = (lines: string[]) => () => lines.map((line, i) => detect(line, lines[i - 1]?.slice(0, 30)));
const size = (lines: string[]) => `${lines.length} lines, ${Math.round(lines.join('').length / 1000)} KB`;

// Pages reach the host as JSON, which also decides how the engine stores each string.
const asReceived = (lines: string[]) => JSON.parse(JSON.stringify(lines)) as string[];
const [usual, large] = [asReceived(page(1)), asReceived(page(10))];
await time(`First page (${size(usual)})`, scan(usual));
await time(`Ten times the page (${size(large)})`, scan(large));
await time('The page again', scan(usual));
await time('Ten times the page again', scan(large));
