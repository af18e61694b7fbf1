import { InarowError } from '@inarow/engine';
import { denied, granted, settled } from '@inarow/session/online';
import type { Moment, OnlineMatch, Reply } from '@inarow/session/online';
import { LRUCache } from 'lru-cache';
import { DatabaseAway } from '../database/database.js';
import { ID_SHAPE } from '../ids.js';
import type { MatchRows } from './match-rows.js';
import type { Uptime } from './uptime.js';

/** Gives the match as it should become, or the same object to leave it as it is. */
export type Step = (
  online: OnlineMatch,
  moment: Moment,
) => Reply<OnlineMatch> | Promise<Reply<OnlineMatch>>;

/** Those who follow matches. */
export interface Followers {
  /** Told of each change once it is committed. `cause` is the connection that will get it as a reply. */
  changed(online: OnlineMatch, cause?: string): void;
  /** A match that is in memory for their sake, and so need not be read again. */
  held(id: string): OnlineMatch | undefined;
}

/** The moves of the matches that are kept in memory although nobody follows them, at 1 kB each. */
const MOST_CACHED_MOVES = 50_000;
const MOVES_PER_ROUND = 10;

const NO_MATCH = denied('not-found', 'there is no such match on this server');

/** A match outlives the run of the server that had its game's file, and waits for the next. */
export const isOfAbsentGame = (error: unknown): boolean =>
  error instanceof InarowError && error.code === 'unknown-game';

const sizeOf = ({ match }: OnlineMatch): number =>
  match.rounds.reduce((sum, { position }) => sum + MOVES_PER_ROUND + position.moves.length, 0);

/**
 * Reads and changes matches. The database is the authority: a change is one write that succeeds only
 * at the revision it was worked out from, so any process may take any action, and any may be killed.
 * What is kept in memory only spares reading a match again.
 */
export class Matches {
  readonly #rows: MatchRows;
  readonly #uptime: Uptime;
  readonly #followers: Followers;
  readonly #cache = new LRUCache<string, OnlineMatch>({
    maxSize: MOST_CACHED_MOVES,
    sizeCalculation: sizeOf,
  });

  constructor(rows: MatchRows, uptime: Uptime, followers: Followers) {
    this.#rows = rows;
    this.#uptime = uptime;
    this.#followers = followers;
  }

  /** Resolves to the match as it was stored. If another process has just stored it, that one counts. */
  async add(online: OnlineMatch): Promise<OnlineMatch> {
    const stored = await this.#rows.insert(online);
    if (stored) this.added(stored);
    return stored ?? online;
  }

  /** For a match that was stored in a transaction of the caller's. */
  added(online: OnlineMatch): void {
    this.#changed(online);
  }

  /** Matches whose revisions have just been read, so that only those which have changed are loaded. */
  async at(revisions: readonly { id: string; revision: number }[]): Promise<OnlineMatch[]> {
    const found: OnlineMatch[] = [];
    for (const { id, revision } of revisions) {
      const known = this.#known(id);
      try {
        const online = known?.revision === revision ? known : await this.#newest(id);
        if (online) found.push(online);
      } catch (error) {
        if (!isOfAbsentGame(error)) throw error;
      }
    }
    return found;
  }

  /** The match as it is now. It can be read even while nothing can be written. */
  async get(id: string): Promise<Reply<OnlineMatch>> {
    const online = await this.#newest(id);
    if (!online) return NO_MATCH;
    const moment = { now: this.#uptime.now(), date: Date.now() };
    if (settled(online, moment) === online) return granted(online);
    return this.change(id, granted).catch((error: unknown) => {
      if (error instanceof DatabaseAway) return granted(online);
      throw error;
    });
  }

  /** Takes a step, after whatever deadline has passed. It resolves once the result is committed. */
  async change(id: string, step: Step, cause?: string): Promise<Reply<OnlineMatch>> {
    let online = this.#known(id) ?? (await this.#newest(id));
    while (online) {
      const moment = await this.#uptime.moment();
      const overdue = settled(online, moment);
      const isSettling: boolean = overdue !== online;
      const reply: Reply<OnlineMatch> = isSettling ? granted(overdue) : await step(online, moment);
      const isChanged: boolean = reply.ok && reply.value !== online;
      const stored: OnlineMatch | null =
        reply.ok && isChanged ? await this.#rows.replace(online, reply.value) : null;
      if (stored) this.#changed(stored, isSettling ? undefined : cause);
      if (stored && !isSettling) return granted(stored);
      // A refusal holds only if another process has not changed the match meanwhile.
      const newest = await this.#newest(id);
      if (!isChanged && newest?.revision === online.revision) return reply;
      online = newest;
    }
    return NO_MATCH;
  }

  #known(id: string): OnlineMatch | undefined {
    return this.#cache.get(id) ?? this.#followers.held(id);
  }

  #changed(online: OnlineMatch, cause?: string): void {
    if (this.#followers.held(online.id)) this.#cache.delete(online.id);
    else this.#cache.set(online.id, online);
    this.#followers.changed(online, cause);
  }

  async #newest(id: string): Promise<OnlineMatch | undefined> {
    if (!ID_SHAPE.test(id)) return undefined;
    if (this.#known(id)) {
      const [stored] = await this.#rows.revisions([id]);
      const known = this.#known(id);
      if (known && known.revision === stored?.revision) return known;
    }
    const online = await this.#rows.load(id);
    this.#cache.set(id, online);
    return online;
  }
}
