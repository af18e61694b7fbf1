import { Worker } from 'node:worker_threads';
import { InarowError } from '@inarow/engine';
import { requireInteger } from '@inarow/engine/internal';
import { entryFile } from '../entries.js';
import type { Log } from '../outside/program.js';
import { COUNTED, NEXT, STOPPED, type FromWorker, type Job, type ToWorker } from './job.js';
import { Ledger } from './ledger.js';
import { scheduleOf, type Plan } from './plan.js';
import type { GameReport } from './referee.js';
import type { Results } from './standings.js';

const MOST_JOBS = 256;
/** A worker that has not left this long after it was told to stop is stuck in a search. */
const GRACE_MS = 5000;
/** Left alone, V8 grows each thread's space for new objects to 48 MB as a match goes on. */
const HEAP = { maxYoungGenerationSizeMb: 12 };

/** How to run a plan. */
export interface RunOptions {
  /** The games that were played before, if the match goes on from them. */
  readonly ledger?: Ledger | undefined;
  /** How many games to play at once. */
  readonly jobs?: number | undefined;
  /** Whether reports carry a record. */
  readonly keepsRecords?: boolean | undefined;
  /** Gets each line to and from the outside players. */
  readonly log?: Log | undefined;
  /** Told, once each, of what the user may not expect and the plan could not foresee. */
  readonly onNote?: ((note: string) => void) | undefined;
  /** Called once every player has started. `results` tells how the match stands at any time. */
  readonly onStart?: ((results: () => Results) => void) | undefined;
  readonly onGame?: ((report: GameReport) => void) | undefined;
  /** Drops the games in progress. The match then resolves to its results so far. */
  readonly signal?: AbortSignal | undefined;
}

class Match {
  readonly #plan: Plan;
  readonly #options: RunOptions;
  readonly #ledger: Ledger;
  readonly #counters = new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));
  readonly #workers: Worker[] = [];
  /** Every worker has its own copy of a program, and so makes the same notes. */
  readonly #notes = new Set<string>();
  #ready = 0;
  #failure: { readonly error: unknown } | undefined;
  #grace: NodeJS.Timeout | undefined;

  constructor(plan: Plan, options: RunOptions) {
    this.#plan = plan;
    this.#options = options;
    this.#ledger = options.ledger ?? new Ledger(plan);
    this.#counters[NEXT] = this.#ledger.played.before;
    this.#counters[COUNTED] = this.#ledger.counted;
  }

  async run(): Promise<Results> {
    const { jobs = 1, signal } = this.#options;
    requireInteger('the number of jobs', jobs, 1, MOST_JOBS);
    const { played, standings } = this.#ledger;
    const unplayed = scheduleOf(this.#plan).length - played.before - played.later.size;
    const length = signal?.aborted || standings.isDecided ? 0 : Math.min(jobs, unplayed);
    signal?.addEventListener('abort', this.#stop);
    await Promise.all(Array.from({ length }, () => this.#work()));
    signal?.removeEventListener('abort', this.#stop);
    clearTimeout(this.#grace);

    for (const report of this.#ledger.close()) this.#options.onGame?.(report);
    if (this.#failure) throw this.#failure.error;
    return standings.results();
  }

  #work(): Promise<unknown> {
    const { keepsRecords = false, log } = this.#options;
    const { played } = this.#ledger;
    const job: Job = {
      plan: this.#plan,
      played,
      keepsRecords,
      logs: !!log,
      counters: this.#counters,
    };
    const worker = new Worker(entryFile('arena-worker'), { workerData: job, resourceLimits: HEAP });
    this.#workers.push(worker);
    worker.on('error', this.#fail).on('message', (message: FromWorker) => {
      try {
        this.#receive(message);
      } catch (error) {
        this.#fail(error);
      }
    });
    return new Promise((resolve) => worker.once('exit', resolve));
  }

  #receive(message: FromWorker): void {
    if (message.kind === 'refused') throw new InarowError(message.code, message.message);
    if (message.kind === 'log') message.lines.forEach((line) => this.#options.log?.(line));
    else if (message.kind === 'note') this.#note(message.note);
    else if (message.kind === 'game') this.#take(message.report);
    else if (++this.#ready === this.#workers.length && !this.#grace) {
      this.#options.onStart?.(() => this.#ledger.standings.results());
      this.#tell('start');
    }
  }

  #note(note: string): void {
    if (!this.#notes.has(note)) this.#options.onNote?.(note);
    this.#notes.add(note);
  }

  #take(report: GameReport): void {
    const counted = this.#ledger.add(report);
    Atomics.store(this.#counters, COUNTED, this.#ledger.counted);
    for (const each of counted) this.#options.onGame?.(each);
    if (this.#ledger.standings.isDecided) this.#stop();
  }

  #tell(message: ToWorker): void {
    for (const worker of this.#workers) worker.postMessage(message);
  }

  readonly #fail = (error: unknown): void => {
    this.#failure ??= { error };
    this.#stop();
  };

  readonly #stop = (): void => {
    if (this.#grace) return;
    Atomics.store(this.#counters, STOPPED, 1);
    this.#tell('stop');
    const terminate = (): void => this.#workers.forEach((worker) => void worker.terminate());
    this.#grace = setTimeout(terminate, GRACE_MS);
  };
}

/**
 * Plays a match on worker threads. No game starts until every outside program has, and none of
 * them is left when this settles.
 */
export const runMatch = (plan: Plan, options: RunOptions = {}): Promise<Results> =>
  new Match(plan, options).run();
