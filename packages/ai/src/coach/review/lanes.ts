import type { Position } from '@inarow/engine';
import { alone, analyseBy, type AnalyseOptions } from '../../analyse.js';
import type { Analysis } from '../../analysis.js';
import type { Helper } from '../../threads/helper.js';
import { enlist } from '../../threads/team.js';

/** Enough for a helper to load the game's search and to compile it. */
const WARMING_NODES = 5000;

/** Runs a review's searches in the order they are asked for, one on each thread at a time. */
export class Lanes {
  readonly #helpers = enlist();
  /** The helpers that are ready and have no search. */
  readonly #free: Helper[] = [];
  readonly #waiting: (() => void)[] = [];
  #openLanes = 1;
  #isLeaderBusy = false;
  #delegated = 0;
  #extra = 0;
  /** Since when the leader has done nothing but wait for helpers. */
  #idleSince: number | null = null;

  /** A helper gets work only once it has warmed up, or its start would use up the review's time. */
  constructor(position: Position) {
    for (const helper of this.#helpers) {
      void helper.analyse({ ...position.toJSON(), nodes: WARMING_NODES }).then((analysis) => {
        if (!analysis) return;
        this.#free.push(helper);
        this.#openLane();
      });
    }
  }

  /** What to add to the clock for the work of all threads: the helpers' time, less the leader's waits. */
  get extraTime(): number {
    return this.#extra - (this.#idleSince === null ? 0 : performance.now() - this.#idleSince);
  }

  /** Waits for a free thread, and holds it while `work` runs. */
  async take<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.#openLanes > 0) this.#openLanes--;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await work();
    } finally {
      this.#openLane();
    }
  }

  /** For work that holds a thread. At a limit on nodes, every thread gives the same answer. */
  async analyse(options: AnalyseOptions): Promise<Analysis> {
    if (this.#isLeaderBusy) return (await this.#delegate(options)) ?? analyseBy(alone, options);
    this.#note(true, 0);
    try {
      return await analyseBy(alone, options);
    } finally {
      this.#note(false, 0);
    }
  }

  /** Stops the helpers' searches, and lets other searches have them. */
  close(): void {
    this.#free.length = 0;
    for (const helper of this.#helpers.splice(0)) helper.release();
  }

  async #delegate({
    position,
    time,
    nodes,
    lines,
    seed,
  }: AnalyseOptions): Promise<Analysis | null> {
    const helper = this.#free.pop();
    if (!helper) return null;
    this.#note(this.#isLeaderBusy, 1);
    const analysis = await helper.analyse({ ...position.toJSON(), time, nodes, lines, seed });
    this.#note(this.#isLeaderBusy, -1);
    if (analysis) this.#free.push(helper);
    this.#extra += analysis?.ms ?? 0;
    return analysis;
  }

  #note(isLeaderBusy: boolean, delegated: number): void {
    this.#extra = this.extraTime;
    this.#isLeaderBusy = isLeaderBusy;
    this.#delegated += delegated;
    this.#idleSince = !isLeaderBusy && this.#delegated > 0 ? performance.now() : null;
  }

  #openLane(): void {
    const next = this.#waiting.shift();
    if (next) next();
    else this.#openLanes++;
  }
}
