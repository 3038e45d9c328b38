import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPool } from './pool.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function poolOf(work: (job: number) => Promise<number>) {
  const end = vi.fn();
  const start = vi.fn(async () => ({ work, end }));
  return { start, end, run: createPool(start, { size: 2, idleMs: 60_000, stallMs: 10_000 }) };
}

test('one hand starts with the first job, serves later ones and ends when idle', async () => {
  const { start, end, run } = poolOf(async (job) => 2 * job);
  expect(start).not.toHaveBeenCalled();
  expect(await run(1)).toBe(2);
  await vi.advanceTimersByTimeAsync(59_000);
  expect(await run(2)).toBe(4);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([start.mock.calls.length, end.mock.calls.length]).toEqual([1, 1]);
  expect(await run(3)).toBe(6);
});

test('a backlog starts more hands, up to the limit', async () => {
  const { start, run } = poolOf(async (job) => job);
  const jobs = [...Array(50).keys()];
  expect(await Promise.all(jobs.map(run))).toEqual(jobs);
  expect(start).toHaveBeenCalledTimes(2);
});

test('a hand that stalls is ended, its jobs fail, and the next job gets a new one', async () => {
  const { end, run } = poolOf((job) => (job === 0 ? new Promise(() => undefined) : Promise.resolve(job)));
  const outcomes = Promise.allSettled([run(0), run(1)]);
  await vi.advanceTimersByTimeAsync(10_001);
  expect((await outcomes).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(end).toHaveBeenCalledTimes(1);
  expect(await run(2)).toBe(2);
});
