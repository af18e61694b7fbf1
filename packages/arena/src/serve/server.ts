import type { Readable } from 'node:stream';
import { briefly } from '../briefly.js';
import { readLines } from '../lines.js';

/** Milliseconds that a search may still take once the input has ended, so that scripts get answers. */
const PATIENCE_AT_END = 3000;
/** The same once it was told to quit. Managers wait about a second for an engine to leave. */
export const PATIENCE_AT_QUIT = 500;

/** The engine's side of a protocol. */
export interface Dialect {
  /** Carries out a line. The next one waits for it. */
  obey(line: string): void | Promise<void>;
  /** Tells of a line that `obey` threw at, in the protocol's own way. */
  refuse(reason: string): void;
  /** Sees a line that has to wait for a search, and returns true if it has dealt with it. */
  interject?(line: string): boolean;
  /** For a line that ends the searches before it, the milliseconds that they may still take. */
  patience?(line: string): number | undefined;
  /** Whether a line that arrives during a search ends everything, with no answer to that search. */
  cancels?(line: string): boolean;
}

/** A search in progress. */
interface RunningSearch {
  readonly stopper: AbortController;
  readonly isEndless: boolean;
  readonly timers: NodeJS.Timeout[];
  /** Whether a line that ends it has come. Those after that line are not its business. */
  isEnding: boolean;
}

/** Feeds lines to a dialect one at a time, and keeps listening while it searches. */
export class Server {
  #dialect!: Dialect;
  #waiting: string[] = [];
  #search: RunningSearch | undefined;
  #hasEnded = false;
  #hasQuit = false;
  #wake: (() => void) | undefined;

  /** Resolves when the dialect quits, or when the input has ended and all of it is dealt with. */
  async run(input: Readable, dialect: Dialect): Promise<void> {
    this.#dialect = dialect;
    readLines(input, (line) => this.#hear(line));
    input.on('end', this.#end).on('error', this.#end);

    while (!this.#hasQuit) {
      const line = this.#waiting.shift();
      if (line === undefined && this.#hasEnded) break;
      try {
        if (line === undefined) await new Promise<void>((resolve) => (this.#wake = resolve));
        else await dialect.obey(line);
      } catch (error) {
        dialect.refuse(briefly(error));
      }
    }
    input.destroy();
  }

  get hasQuit(): boolean {
    return this.#hasQuit;
  }

  quit(): void {
    this.#hasQuit = true;
    this.#search?.stopper.abort();
  }

  /** Runs a search that later lines can stop. One that `isEndless` lasts until they do. */
  async search<Value>(
    think: (signal: AbortSignal) => Promise<Value>,
    isEndless = false,
  ): Promise<Value> {
    const stopper = new AbortController();
    const stopped = new Promise((resolve) => stopper.signal.addEventListener('abort', resolve));
    const search = (this.#search = { stopper, isEndless, timers: [], isEnding: false });
    this.#waiting = this.#waiting.filter((line) => !this.#settles(line));
    if (this.#hasEnded) this.#stopWithin(PATIENCE_AT_END);
    try {
      const value = await think(stopper.signal);
      if (isEndless) await stopped;
      return value;
    } finally {
      search.timers.forEach(clearTimeout);
      this.#search = undefined;
    }
  }

  #hear(line: string): void {
    if (this.#search && this.#dialect.cancels?.(line)) return this.quit();
    if (!this.#settles(line)) this.#waiting.push(line);
    this.#wake?.();
  }

  /** Shows a line to the search in progress. True if nothing more need be done about it. */
  #settles(line: string): boolean {
    const search = this.#search;
    if (!search) return false;
    const patience = this.#dialect.patience?.(line);
    if (patience === undefined) return !search.isEnding && !!this.#dialect.interject?.(line);
    search.isEnding = true;
    this.#stopWithin(patience);
    return false;
  }

  #stopWithin(patience: number): void {
    const search = this.#search;
    if (patience === 0 || search?.isEndless) search?.stopper.abort();
    else search?.timers.push(setTimeout(() => search.stopper.abort(), patience));
  }

  readonly #end = (): void => {
    this.#hasEnded = true;
    this.#stopWithin(PATIENCE_AT_END);
    this.#wake?.();
  };
}
