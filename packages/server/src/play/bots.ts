import { currentRound, isComputer, traceOf } from '@inarow/session';
import { botMoved, granted, moverOf, timeBudget, type OnlineMatch } from '@inarow/session/online';
import type { Logger } from 'pino';
import type { BotPool } from './bot-job.js';
import type { Matches } from './matches.js';
import type { Uptime } from './uptime.js';

/** What a move may take when other bots are waiting for a thread, shared among them. */
const SHARED_TIME = 2000;
const LEAST_TIME = 20;

/** Names a bot's turn, or is null if no bot is to move. An offer does not change it. */
function turnOf(online: OnlineMatch): string | null {
  const [mover, round] = [moverOf(online), currentRound(online.match)];
  return mover && isComputer(mover) ? `${round.id} ${traceOf(round)}` : null;
}

/** Plays the seats of built-in levels. Each match has at most one search waiting or running. */
export class Bots {
  readonly #pool: BotPool;
  readonly #matches: Matches;
  readonly #uptime: Uptime;
  readonly #log: Logger;
  /** The matches with a search, each in its newest state. */
  readonly #busy = new Map<string, OnlineMatch>();
  #closed = false;

  constructor(pool: BotPool, matches: Matches, uptime: Uptime, log: Logger) {
    this.#pool = pool;
    this.#matches = matches;
    this.#uptime = uptime;
    this.#log = log;
  }

  get size(): number {
    return this.#busy.size;
  }

  isBusyWith(id: string): boolean {
    return this.#busy.has(id);
  }

  /** Starts a search if a bot is to move. */
  follow(online: OnlineMatch): void {
    if (this.#busy.has(online.id)) this.#busy.set(online.id, online);
    else if (!this.#closed && turnOf(online) !== null) void this.#play(online);
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#pool.close();
  }

  async #play(online: OnlineMatch): Promise<void> {
    const { id } = online;
    this.#busy.set(id, online);
    const turn = turnOf(online);
    try {
      const round = currentRound(online.match);
      const budget = timeBudget(round, this.#uptime.now()) ?? undefined;
      const job = { ...round.position.toJSON(), level: moverOf(online)!.spec };
      const move = await this.#pool.run({ ...job, time: this.#timeWithin(budget) });
      await this.#matches.change(id, (newest, { now }) =>
        turnOf(newest) === turn ? botMoved(newest, move, budget, now) : granted(newest),
      );
    } catch (error) {
      // The turn is still due, so it will be tried again.
      if (!this.#closed) this.#log.warn({ match: id, err: error }, 'a bot could not move');
    }
    const newest = this.#busy.get(id)!;
    this.#busy.delete(id);
    if (turnOf(newest) !== turn) this.follow(newest);
  }

  #timeWithin(budget: number | undefined): number | undefined {
    const crowding = this.#busy.size / this.#pool.threads;
    const share =
      crowding > 1 ? Math.max(LEAST_TIME, Math.floor(SHARED_TIME / crowding)) : Infinity;
    const time = Math.min(share, budget ?? Infinity);
    return time === Infinity ? undefined : Math.max(1, time);
  }
}
