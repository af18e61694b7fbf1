import { Controller } from '../controller.js';
import type { Match } from '../match/match.js';
import { countOnce, summariser, type Counted, type MatchSummary } from './count-once.js';
import type { MatchStore } from './match-store.js';

export interface HistoryState extends Omit<Counted, 'copies'> {
  /** Whether every stored match has been read. Until then the newest ones are listed and counted. */
  readonly isComplete: boolean;
  /** Why games are not being kept, or null if they are. */
  readonly problem: string | null;
}

/** A recount waits a millisecond for this many matches, so that counting stays a small share. */
const MATCHES_PER_MS = 50;

/** Counts come less and less often while the history is read, since each one redraws a screen. */
const recountDelay = (matches: number, isComplete: boolean): number =>
  Math.max(matches / MATCHES_PER_MS, isComplete ? 0 : 20 * Math.sqrt(matches));

/**
 * The stored matches, newest first, with each round listed and counted once. It follows changes to
 * the store. It holds only a summary of each match, so a screen loads the ones that it shows.
 */
export class History extends Controller<HistoryState> {
  readonly #store: MatchStore;
  readonly #pause: () => Promise<void> | undefined;
  readonly #unwatch: () => void;
  readonly #summarise = summariser();
  readonly #summaries = new Map<string, MatchSummary>();
  /** The ids of the matches that are still to be read, with the next one last. */
  #unread: string[] = [];
  #needsListing = false;
  #isReading = false;
  #isComplete = false;
  #counted: Counted = countOnce([]);
  #recount: ReturnType<typeof setTimeout> | undefined;

  /** `pause` is called between matches, so that an app can go on drawing and taking input. */
  constructor(store: MatchStore, pause: () => Promise<void> | undefined) {
    super();
    this.#store = store;
    this.#pause = pause;
    this.#unwatch = store.watch((id) => this.#follow(id));
    this.#follow(null);
  }

  /** Deletes a listed match with its unlisted copies. Resolves to what `addAll` can put back. */
  async remove(id: string): Promise<Match[]> {
    const removed: Match[] = [];
    for (const each of [id, ...(this.#counted.copies.get(id) ?? [])]) {
      const match = await this.#store.load(each);
      if (!match || !(await this.#store.remove(each))) continue;
      removed.push(match);
      this.#summaries.delete(each);
    }
    this.#count();
    return removed;
  }

  override close(): void {
    this.#unwatch();
    clearTimeout(this.#recount);
    super.close();
  }

  protected view(): HistoryState {
    const { listings, tallies } = this.#counted;
    return { listings, tallies, isComplete: this.#isComplete, problem: this.#store.problem };
  }

  #follow(id: string | null): void {
    if (id === null) this.#needsListing = true;
    else this.#unread.push(id);
    if (!this.#isReading) void this.#readAll();
  }

  async #readAll(): Promise<void> {
    this.#isReading = true;
    while ((this.#needsListing || this.#unread.length > 0) && !this.isClosed) {
      if (this.#needsListing) await this.#list();
      else await this.#read(this.#unread.pop()!);
      const delay = recountDelay(this.#summaries.size, this.#isComplete);
      this.#recount ??= setTimeout(() => this.#count(), delay);
      await this.#pause();
    }
    this.#isReading = false;
    if (!this.#isComplete) this.#count();
  }

  async #list(): Promise<void> {
    this.#needsListing = this.#isComplete = false;
    const ids = await this.#store.ids();
    this.#unread = [...new Set([...this.#unread, ...this.#summaries.keys(), ...ids])].sort();
  }

  async #read(id: string): Promise<void> {
    const match = await this.#store.load(id);
    if (match) this.#summaries.set(id, this.#summarise(match));
    else this.#summaries.delete(id);
  }

  #count(): void {
    clearTimeout(this.#recount);
    this.#recount = undefined;
    this.#isComplete = !this.#isReading;
    const newestFirst = [...this.#summaries.keys()].sort().reverse();
    this.#counted = countOnce(newestFirst.map((id) => this.#summaries.get(id)!));
    this.changed();
  }
}
