import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { BotPool } from './bot-job.js';

const MOST_THREADS = 8;
const IDLE_TIME = 60_000;

/** Threads that start when they are needed. One core is left for people's moves. */
export function threadPool(worker: URL): BotPool {
  const threads = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1));
  const pool = new Piscina({
    filename: worker.href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: IDLE_TIME,
    // A search pauses on timers, which a thread that is blocked in `Atomics.wait` would not run.
    atomics: 'disabled',
    recordTiming: false,
  });
  return { threads, run: (job) => pool.run(job), close: () => pool.destroy() };
}
