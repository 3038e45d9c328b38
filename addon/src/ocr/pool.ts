import pTimeout from 'p-timeout';

export interface Hand<Job, Result> {
  work(job: Job): Promise<Result>;
  end(): void;
}

interface Limits {
  size: number;
  idleMs: number;
  /** A hand that takes longer than this to start, or over one job, is given up. */
  stallMs: number;
}

/** A further hand is worth its start only with this many jobs waiting for each that runs. */
const BACKLOG = 8;

/** Shares jobs among hands that are started on demand. When a hand fails, its job and all that wait are rejected. */
export function createPool<Job, Result>(
  start: () => Promise<Hand<Job, Result>>,
  { size, idleMs, stallMs }: Limits,
): (job: Job) => Promise<Result> {
  const waiting: { job: Job; resolve(result: Result): void; reject(error: unknown): void }[] = [];
  const sleepers = new Set<() => void>();
  let running = 0;

  /** Resolves to true when a job arrives, and to false when none has for `idleMs`. */
  const sleep = () =>
    new Promise<boolean>((resolve) => {
      const wake = (hasJob = true) => {
        sleepers.delete(wake);
        clearTimeout(timer);
        resolve(hasJob);
      };
      const timer = setTimeout(wake, idleMs, false);
      sleepers.add(wake);
    });

  async function run(): Promise<void> {
    running++;
    const starting = start();
    let current: (typeof waiting)[number] | undefined;
    try {
      const hand = await pTimeout(starting, { milliseconds: stallMs });
      do {
        while ((current = waiting.shift())) {
          current.resolve(await pTimeout(hand.work(current.job), { milliseconds: stallMs }));
        }
      } while (await sleep());
    } catch (error) {
      for (const failed of [current, ...waiting.splice(0)]) failed?.reject(error);
    }
    running--;
    starting.then((hand) => hand.end()).catch(() => undefined);
  }

  return (job) =>
    new Promise((resolve, reject) => {
      waiting.push({ job, resolve, reject });
      const [wake] = sleepers;
      if (wake) wake();
      else if (running < size && waiting.length > running * BACKLOG) void run();
    });
}
