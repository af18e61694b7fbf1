import type { Moment } from '@inarow/session/online';
import { sql } from 'kysely';
import { asking, type Database } from '../database/database.js';

/** Each process beats this often. */
export const BEAT = 1000;
/** A longer time without any beat is an outage. */
const LONGEST_GAP = 2500;

/**
 * The server's time, which clocks and deadlines use: the milliseconds for which some process has
 * been running and able to write. It is kept in the database, so all processes agree on it, and an
 * outage is charged to nobody without any match being rewritten.
 */
export class Uptime {
  readonly #database: Database;
  #elapsed = 0;
  /** When the last beat was stored, on this process's own steady clock. */
  #beatAt: number | null = null;
  #beating: Promise<void> | null = null;

  constructor(database: Database) {
    this.#database = database;
  }

  /** It stands still if no beat can be stored. */
  now(): number {
    return Math.round(this.#elapsed + Math.min(this.#sinceBeat(), LONGEST_GAP));
  }

  /** The time for a decision. Rejects if an outage may be under way. */
  async moment(): Promise<Moment> {
    if (this.#sinceBeat() > LONGEST_GAP) await this.beat();
    return { now: this.now(), date: Date.now() };
  }

  beat(): Promise<void> {
    return (this.#beating ??= this.#store().finally(() => (this.#beating = null)));
  }

  #sinceBeat(): number {
    return this.#beatAt === null ? Infinity : performance.now() - this.#beatAt;
  }

  async #store(): Promise<void> {
    const { query, kind } = this.#database;
    // Processes on several machines read one clock, which is the database's.
    const real =
      kind === 'postgres'
        ? sql<number>`(extract(epoch from statement_timestamp()) * 1000)::bigint`
        : sql<number>`${Date.now()}`;
    // A process that is starting cannot know that any other was running since the last beat.
    const longest = this.#beatAt === null ? 0 : LONGEST_GAP;
    const gain = sql`case when ${real} - beat between 0 and ${sql.lit(longest)} then ${real} - beat else 0 end`;
    const beat = query
      .updateTable('uptime')
      .set({ elapsed: sql`elapsed + ${gain}`, beat: real })
      .returning('elapsed');
    const { rows } = await asking(this.#database.write(beat));
    this.#elapsed = rows[0]!.elapsed;
    this.#beatAt = performance.now();
  }
}
