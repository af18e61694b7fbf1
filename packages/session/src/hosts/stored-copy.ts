import { absorbing, covers, isAtSamePoint } from '../match/copies.js';
import { asSeparateCopy, isPlayed, scoreOf, type Match } from '../match/match.js';
import { withProgramsOf } from '../match/seats.js';
import type { StoredMatch, Version } from '../saving/match-files.js';
import type { MatchStore } from '../saving/match-store.js';

/** What came of storing a change. */
export type Commit =
  /** `match` is the changed match, under a new id if it had to be `forked` from the stored one. */
  | { readonly type: 'stored' | 'forked' | 'unstored'; readonly match: Match }
  /** Another window changed the match first. The change was not made, and `match` is theirs. */
  | { readonly type: 'overtaken'; readonly match: Match };

/** Keeps one host's match in the store, and finds out what other windows have done to it. */
export class StoredCopy {
  readonly #store: MatchStore;
  /** The match that this version belongs to. A rematch has another id, and so no version yet. */
  #seen: { readonly id: string; readonly version: Version } | null = null;
  /** A stored copy that was already further on when the user chose to go on from an older one. */
  #ahead: Match | null = null;

  constructor(store: MatchStore) {
    this.#store = store;
  }

  /**
   * Finds the stored copy of a match that is being opened, and brings it up to date if it lags. If
   * it is further on, it is taken up instead, unless the user chose to go back to this older copy.
   */
  async open(match: Match, mayGoBack: boolean): Promise<Commit> {
    const stored = await this.#store.loadIfChanged(match.id, null);
    if (!stored) return { type: 'unstored', match };
    if (covers(match, stored.match)) {
      this.#adopt(stored, match);
      return this.commit(match, absorbing(match, stored.match), false);
    }
    if (!mayGoBack) return { type: 'overtaken', match: this.#adopt(stored, match) };
    this.#ahead = stored.match;
    return { type: 'unstored', match };
  }

  /**
   * Stores `after`, which one action made of `before`. If another window got there first, `mayFork`
   * lets a change that would otherwise be lost go into a separate copy.
   */
  async commit(before: Match, after: Match, mayFork: boolean): Promise<Commit> {
    if (this.#ahead?.id === after.id) {
      // Moves that only repeat the stored ones are kept too, but play has not gone another way.
      return this.#fork(after, covers(this.#ahead, after) ? 'stored' : 'forked');
    }
    const seen = this.#versionOf(after);
    if (!seen && !isPlayed(after)) return { type: 'unstored', match: after };
    const saved = await this.#store.save(after, seen, { inParts: scoreOf(after).end === null });
    if (saved.type === 'failed') return { type: 'unstored', match: after };
    if (saved.type === 'saved') {
      this.#seen = { id: after.id, version: saved.version };
      return { type: 'stored', match: after };
    }
    const { newest } = saved;
    const diverges = !isAtSamePoint(newest.match, before) && !covers(newest.match, after);
    if (mayFork && diverges) return this.#fork(after, 'forked');
    return { type: 'overtaken', match: this.#adopt(newest, before) };
  }

  /** The stored match if another window has changed it, or else null. */
  async newerThan(match: Match): Promise<Match | null> {
    const seen = this.#versionOf(match);
    const newest = seen && (await this.#store.loadIfChanged(match.id, seen));
    return newest && this.#adopt(newest, match);
  }

  /** Joins the parts of a long match into one file, now that no more moves are coming. */
  async close(match: Match): Promise<void> {
    const seen = this.#versionOf(match);
    if (seen && seen.parts > 0) await this.#store.save(match, seen);
  }

  #versionOf({ id }: Match): Version | null {
    return this.#seen?.id === id ? this.#seen.version : null;
  }

  #adopt({ match, version }: StoredMatch, mine: Match): Match {
    this.#seen = { id: match.id, version };
    return withProgramsOf(match, mine);
  }

  async #fork(match: Match, type: 'stored' | 'forked'): Promise<Commit> {
    for (let time = this.#store.environment.now(); ; time++) {
      const copy = asSeparateCopy(match, time);
      const saved = await this.#store.save(copy, null);
      if (saved.type === 'conflict') continue;
      if (saved.type === 'saved') this.#seen = { id: copy.id, version: saved.version };
      return { type: saved.type === 'saved' ? type : 'unstored', match: copy };
    }
  }
}
