import { INVITATION_LIFE } from '@inarow/session/online';
import type { Logger } from 'pino';
import { DatabaseAway, type Database } from '../database/database.js';
import type { Club } from '../club/club.js';
import type { Play } from './play.js';
import { BEAT } from './uptime.js';

const SWEEP = 250;
const RECOUNT = 10_000;
const TIDY = 60_000;

/** What every process does by itself, again and again. */
export class Chores {
  readonly #play: Play;
  readonly #club: Club;
  readonly #database: Database;
  readonly #log: Logger;
  readonly #timers: NodeJS.Timeout[] = [];
  readonly #underWay = new Map<() => Promise<void>, Promise<void>>();
  /** Matches that could not be read. They are logged once, and must not hold up the others. */
  readonly #damaged = new Set<string>();
  #isHealthy = true;

  constructor(play: Play, club: Club, database: Database, log: Logger) {
    this.#play = play;
    this.#club = club;
    this.#database = database;
    this.#log = log;
  }

  /** Whether the last beat could be stored. */
  get isHealthy(): boolean {
    return this.#isHealthy;
  }

  async start(): Promise<void> {
    const { audience, players, presence, uptime } = this.#play;
    await uptime.beat();
    await presence.beat();
    await this.#expireInvitations();
    this.#every(BEAT, () => this.#beat());
    this.#every(SWEEP, () => this.#sweep());
    this.#every(BEAT, async () => (this.#mayHaveMissed() ? audience.catchUp() : undefined));
    this.#every(RECOUNT, async () => (this.#mayHaveMissed() ? audience.recountAll() : undefined));
    const { seeks, director, profiles } = this.#club;
    this.#every(BEAT, () => players.readRevocations());
    this.#every(SWEEP, () => seeks.wave());
    this.#every(2 * SWEEP, () => director.advanceAll());
    this.#every(TIDY, () => presence.forgetOld());
    this.#every(TIDY, () => this.#expireInvitations());
    this.#every(TIDY, () => seeks.forgetOld());
    this.#every(TIDY, () => profiles.unlistLapsed());
  }

  async stop(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    await Promise.all(this.#underWay.values());
  }

  /** PostgreSQL can also commit a write whose answer is lost. */
  #mayHaveMissed(): boolean {
    return this.#database.kind === 'postgres' || this.#play.presence.hasCompany;
  }

  #every(interval: number, chore: () => Promise<void>): void {
    const report = (error: unknown): void => {
      if (!(error instanceof DatabaseAway)) this.#log.error({ err: error }, 'a chore failed');
    };
    const run = (): void => {
      if (this.#underWay.has(chore)) return;
      const done = chore().catch(report);
      this.#underWay.set(
        chore,
        done.finally(() => this.#underWay.delete(chore)),
      );
    };
    this.#timers.push(setInterval(run, interval));
  }

  async #beat(): Promise<void> {
    const wasHealthy = this.#isHealthy;
    try {
      await this.#play.uptime.beat();
      await this.#play.presence.beat();
      this.#isHealthy = true;
      if (!wasHealthy) this.#log.info('the database is back');
    } catch (error) {
      this.#isHealthy = false;
      const reason = (error as Error).message;
      if (wasHealthy) this.#log.error({ reason }, 'the database cannot be written');
    }
  }

  /** Carries out the deadlines that have passed. If two processes try one, one write succeeds. */
  async #sweep(): Promise<void> {
    await this.#settle(await this.#play.rows.due(this.#play.uptime.now()));
  }

  /** The calendar ends an invitation too, which matters to a server that seldom runs. */
  async #expireInvitations(): Promise<void> {
    await this.#settle(await this.#play.rows.unplayedSince(Date.now() - INVITATION_LIFE));
  }

  async #settle(ids: readonly string[]): Promise<void> {
    const { matches, bots } = this.#play;
    for (const id of ids) {
      if (bots.isBusyWith(id) || this.#damaged.has(id) || !this.#isHealthy) continue;
      try {
        const found = await matches.get(id);
        if (found.ok) bots.follow(found.value);
      } catch (error) {
        if (error instanceof DatabaseAway) throw error;
        this.#damaged.add(id);
        this.#log.error({ match: id, err: error }, 'a stored match cannot be read');
      }
    }
  }
}
