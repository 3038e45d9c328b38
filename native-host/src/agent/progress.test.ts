import { expect, test } from 'vitest';
import { Progress } from './progress.ts';

const next = { role: 'button', name: 'Next', states: [], raw: { document: 'd', ref: 1 } };
const sightOf = (text) => ({ text, state: text, controls: new Map([[1, next]]) });

/** Clicks Next on each page but the last. */
function after(...pages) {
  const progress = new Progress();
  pages.forEach((page, i) => {
    progress.observe(sightOf(page));
    if (i < pages.length - 1) progress.add({ action: 'click', target: 1 }, next, true);
  });
  return progress;
}

test.each([
  [['Page 1', 'Page 2', 'Page 3'], false],
  [['Page 1', 'Page 1'], true],
  [['A', 'B', 'A'], false],
  [['A', 'B', 'A', 'B', 'A'], true],
])('after %j the click is spent: %s', (pages, spent) => expect(after(...pages).isSpent('click', next)).toBe(spent));

test('a success is questioned once while the page waits for a confirmation', () => {
  const progress = after('# Products', '# Are you sure?');
  expect([progress.question(), progress.question()]).toEqual([expect.stringContaining('confirmation'), undefined]);
  expect(after('# Products', '# Deleted').question()).toBeUndefined();
});
