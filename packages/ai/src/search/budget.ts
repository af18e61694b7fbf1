/**
 * A search that can pause. It yields whenever {@link Budget.spend} says so, and returns its best
 * answer so far once {@link Budget.stopped} is set:
 *
 *     if (budget.spend()) yield;
 *     if (budget.stopped) return best;
 */
export type Search<Answer> = Generator<void, Answer, void>;

/** What ends a search. Any of them may be left out. */
export interface Limits {
  readonly nodes?: number | undefined;
  /** In milliseconds. */
  readonly time?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  /** When the time began to run, by `performance.now()`. */
  readonly started?: number | undefined;
}

const SLICE_MS = 10;
/** The clock is read about this often, however much a node costs. */
const CHECK_MS = 0.25;
const MOST_NODES_BETWEEN_CHECKS = 64;

// Shared by all searches, so that a run of short ones also lets the event loop turn.
let sliceStarted = -Infinity;

// In either direction, because a user's tests may set the clock back.
const sliceIsOver = (now: number): boolean => Math.abs(now - sliceStarted) >= SLICE_MS;

// Not setTimeout, which browsers delay by 4 ms; and no standing channel, which would keep Node alive.
const { setImmediate } = globalThis as { setImmediate?: (callback: () => void) => unknown };

const nextTurnOfEventLoop = (): Promise<void> =>
  new Promise((resolve) => {
    if (setImmediate) return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });

/** Counts the nodes of one search, and tells it when to pause and when to stop. */
export class Budget {
  /** The nodes spent so far. */
  nodes = 0;
  /** The nodes or the time have run out, or the signal was aborted. It never turns false again. */
  stopped = false;
  /** `Infinity` if there is no limit. */
  readonly maxNodes: number;
  /** In milliseconds; `Infinity` if there is no limit. */
  readonly time: number;
  readonly #signal: AbortSignal | undefined;
  readonly #started: number;
  #nextCheck = 0;
  #stride = 1;
  #lastCheck = 0;

  constructor({ nodes, time, signal, started }: Limits = {}) {
    this.maxNodes = nodes ?? Infinity;
    this.time = time ?? Infinity;
    this.#signal = signal;
    this.#started = started ?? performance.now();
    this.#check();
  }

  /** Milliseconds since the start. */
  get elapsed(): number {
    return performance.now() - this.#started;
  }

  /** For sizing a table. A limit on nodes decides alone, so that a seed repeats at any time. */
  mostNodes(perMillisecond: number): number {
    return this.maxNodes < Infinity ? this.maxNodes : this.time * perMillisecond;
  }

  /** Counts nodes. True means that the search should yield; it stays true until it has. */
  spend(nodes = 1): boolean {
    return (this.nodes += nodes) >= this.#nextCheck && this.#check();
  }

  /** Runs a smaller search inside this budget's, with a limit on nodes of its own. */
  *lend<Answer>(nodes: number, searchWith: (budget: Budget) => Search<Answer>): Search<Answer> {
    const part = new Budget({
      nodes: this.stopped ? 0 : Math.min(nodes, this.maxNodes - this.nodes),
      time: this.time,
      signal: this.#signal,
      started: this.#started,
    });
    const search = searchWith(part);
    const before = this.nodes;
    for (;;) {
      const step = search.next();
      // A search that ends at once costs a node too, or a run of them would never use up this budget.
      const due = this.spend(before + Math.max(1, part.nodes) - this.nodes);
      if (due || !step.done) yield;
      if (step.done) return step.value;
    }
  }

  /** Runs a search to its end in slices, calling `onPause` between them. */
  async run<Answer>(search: Search<Answer>, onPause?: () => void): Promise<Answer> {
    for (;;) {
      const step = search.next();
      if (step.done) return step.value;
      if (this.stopped || !sliceIsOver(performance.now())) continue;
      onPause?.();
      await nextTurnOfEventLoop();
      sliceStarted = performance.now();
      this.#check();
    }
  }

  #check(): boolean {
    const now = performance.now();
    this.stopped ||=
      this.nodes >= this.maxNodes ||
      now - this.#started >= this.time ||
      this.#signal?.aborted === true;
    const quick = now - this.#lastCheck < CHECK_MS;
    this.#stride = quick ? Math.min(this.#stride * 2, MOST_NODES_BETWEEN_CHECKS) : 1;
    this.#lastCheck = now;
    const due = this.stopped || sliceIsOver(now);
    this.#nextCheck = due ? 0 : Math.min(this.nodes + this.#stride, this.maxNodes);
    return due;
  }
}
