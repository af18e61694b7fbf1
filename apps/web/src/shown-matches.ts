import type { Match, MatchStore } from '@inarow/session';

/**
 * Loads the matches that a list shows, and keeps each until it changes or leaves the list. A long
 * count updates the list hundreds of times, and would otherwise read and draw every row anew.
 */
export class ShownMatches {
  readonly #store: MatchStore;
  #loaded = new Map<string, Promise<Match | null>>();

  constructor(store: MatchStore) {
    this.#store = store;
    store.watch((id) => (id === null ? this.#loaded.clear() : this.#loaded.delete(id)));
  }

  /** Those that are no longer stored are left out. */
  async load(ids: readonly string[]): Promise<Match[]> {
    this.#loaded = new Map(ids.map((id) => [id, this.#loaded.get(id) ?? this.#store.load(id)]));
    return (await Promise.all(this.#loaded.values())).filter((match) => match !== null);
  }
}
