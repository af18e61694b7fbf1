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

/** Told of each change once it is committed. `cause` is the connection that will get it as a reply. */
export type OnChange = (online: OnlineMatch, cause?: string) => void;

/** The moves of all matches that are kept in memory, at about 1 kB each. */
const MOST_CACHED_MOVES = 120_000;
const MOVES_PER_ROUND = 10;

const NO_MATCH = denied('not-found', 'there is no such match on this server');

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
  readonly #onChange: OnChange;
  readonly #cache = new LRUCache<string, OnlineMatch>({
    maxSize: MOST_CACHED_MOVES,
    sizeCalculation: sizeOf,
  });

  constructor(rows: MatchRows, uptime: Uptime, onChange: OnChange) {
    this.#rows = rows;
    this.#uptime = uptime;
    this.#onChange = onChange;
  }

  async add(online: OnlineMatch): Promise<void> {
    await this.#rows.insert(online);
    this.#cache.set(online.id, online);
    this.#onChange(online);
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
    let online = this.#cache.get(id) ?? (await this.#newest(id));
    while (online) {
      const moment = await this.#uptime.moment();
      const overdue = settled(online, moment);
      const isSettling: boolean = overdue !== online;
      const reply: Reply<OnlineMatch> = isSettling ? granted(overdue) : await step(online, moment);
      const isChanged: boolean = reply.ok && reply.value !== online;
      if (reply.ok && isChanged && (await this.#rows.replace(online, reply.value))) {
        this.#cache.set(id, reply.value);
        this.#onChange(reply.value, isSettling ? undefined : cause);
        if (!isSettling) return reply;
      }
      // A refusal holds only if another process has not changed the match meanwhile.
      const newest = await this.#newest(id);
      if (!isChanged && newest?.revision === online.revision) return reply;
      online = newest;
    }
    return NO_MATCH;
  }

  async #newest(id: string): Promise<OnlineMatch | undefined> {
    if (!ID_SHAPE.test(id)) return undefined;
    if (this.#cache.has(id)) {
      const [stored] = await this.#rows.revisions([id]);
      const cached = this.#cache.get(id);
      if (cached && cached.revision === stored?.revision) return cached;
    }
    const online = await this.#rows.load(id);
    this.#cache.set(id, online);
    return online;
  }
}
