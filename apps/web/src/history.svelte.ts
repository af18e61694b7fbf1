import {
  History,
  type HistoryState,
  type Listing,
  type Match,
  type MatchStore,
} from '@inarow/session';
import { breathe } from './platform/breathing.js';
import { ShownMatches } from './shown-matches.js';

const PAGE = 12;

/** The History page's list. It outlives the page, so that Back finds it as it was left. */
class HistoryView {
  state: HistoryState;
  /** The matches on show, which are the only ones in memory. Null until the first are loaded. */
  matches = $state.raw<readonly Match[] | null>(null);
  /** How far the page was scrolled on its last visit. */
  scrollY = 0;

  readonly #store: MatchStore;
  readonly #history: History;
  readonly #shown: ShownMatches;
  /** The matches that were deleted since the last offer to undo was dismissed. */
  #deleted: Match[][] = [];
  #wanted = PAGE;
  #visit: number | undefined;
  #loads = 0;

  constructor(store: MatchStore) {
    this.#store = store;
    this.#shown = new ShownMatches(store);
    this.#history = new History(store, breathe);
    this.state = $state.raw(this.#history.state);
    this.#history.subscribe((state) => {
      this.state = state;
      if (state.isComplete || state.listings.length > 0) void this.#load(state.listings);
    });
  }

  get hasOlder(): boolean {
    return this.state.listings.length > (this.matches?.length ?? Infinity);
  }

  /** A new visit starts at the top, and a return to the last one keeps its place. */
  enter(visit: number | undefined): void {
    if (visit === this.#visit) return;
    this.#visit = visit;
    this.#wanted = PAGE;
    this.scrollY = 0;
    this.matches = this.matches && this.matches.slice(0, PAGE);
  }

  showOlder(): Promise<void> {
    this.#wanted += PAGE;
    return this.#load(this.state.listings);
  }

  /** Resolves to how many games {@link restore} would now bring back. */
  async remove(id: string, { isFirst }: { isFirst: boolean }): Promise<number> {
    const removed = await this.#history.remove(id);
    if (isFirst) this.#deleted = [];
    if (removed.length > 0) this.#deleted.push(removed);
    return this.#deleted.length;
  }

  async restore(): Promise<void> {
    for (const match of this.#deleted.splice(0).flat()) await this.#store.save(match, null);
  }

  async #load(listings: readonly Listing[]): Promise<void> {
    const load = ++this.#loads;
    const matches = await this.#shown.load(listings.slice(0, this.#wanted).map(({ id }) => id));
    if (load === this.#loads) this.matches = matches;
  }
}

let view: HistoryView | undefined;

/** It is read when it is first needed, and from then on it follows the store. */
export const historyView = (store: MatchStore): HistoryView => (view ??= new HistoryView(store));
