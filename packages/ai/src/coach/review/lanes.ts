import { alone, analyseBy, type AnalyseOptions } from '../../analyse.js';
import type { Analysis } from '../../analysis.js';
import { delegate, threadCount } from '../../threads/team.js';

/** Runs a review's searches in the order they are asked for, one on each thread at a time. */
export class Lanes {
  /** The milliseconds by which the searches have overlapped. */
  overlap = 0;
  readonly #waiting: (() => void)[] = [];
  #running = 0;
  #isLeaderBusy = false;
  #lastChange = 0;

  /** Waits for a free thread, and holds it while `work` runs. */
  async take<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#running < threadCount()) this.#count(1);
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await work();
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#count(-1);
    }
  }

  /** For work that holds a thread. At a limit on nodes, every thread gives the same answer. */
  async analyse(options: AnalyseOptions): Promise<Analysis> {
    if (this.#isLeaderBusy) {
      const { position, time, nodes, lines, seed, signal } = options;
      const analysis = await delegate({ ...position.toJSON(), time, nodes, lines, seed }, signal);
      return analysis ?? analyseBy(alone, options);
    }
    this.#isLeaderBusy = true;
    try {
      return await analyseBy(alone, options);
    } finally {
      this.#isLeaderBusy = false;
    }
  }

  #count(change: number): void {
    const before = this.#running;
    this.#running += change;
    if (Math.max(before, this.#running) === 1) return;
    const now = performance.now();
    this.overlap += (before - 1) * (now - this.#lastChange);
    this.#lastChange = now;
  }
}
