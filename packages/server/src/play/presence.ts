import type { Attendance, OnlineMatch } from '@inarow/session/online';
import { asking, inBatches, type Database } from '../database/database.js';
import type { Tables } from '../database/tables.js';
import { newId } from '../ids.js';
import type { Uptime } from './uptime.js';

export type PresenceRow = Tables['presence'];

/** A process that has not been seen for this long is dead, and its connections are gone. */
const DEAD_AFTER = 5000;
/** One that has been silent for this long may be. */
const SILENCE = 2500;
/** By then it no longer matters exactly when someone left. */
const FORGOTTEN_AFTER = 10 * 60_000;
const SPECTATOR = '';

/** Who is connected to a match, from its rows of all processes. */
export function attendanceOf({ members }: OnlineMatch, rows: readonly PresenceRow[]): Attendance {
  const rowsOf = (id: string | undefined): PresenceRow[] =>
    rows.filter(({ player_id }) => player_id === id);
  return {
    awaySince: members.map((member) => {
      const own = rowsOf(member?.id);
      const isHere = own.some(({ connections }) => connections > 0);
      return isHere ? null : Math.max(0, ...own.map(({ changed }) => changed));
    }),
    spectators: rowsOf(SPECTATOR).reduce((sum, { connections }) => sum + connections, 0),
  };
}

/**
 * Counts the connections to each match. A process writes only rows of its own, so processes never
 * overwrite each other, and a player who has two connections is away only when both are gone.
 */
export class Presence {
  /** Names this process. */
  readonly id = newId();
  readonly #database: Database;
  readonly #uptime: Uptime;
  readonly #onChange: (matchIds: readonly string[]) => void;
  readonly #own = new Map<string, PresenceRow>();
  readonly #unsaved = new Set<string>();
  #saving: Promise<void> = Promise.resolve();
  #hasCompany = false;
  #firstSeen: number | undefined;

  constructor(database: Database, uptime: Uptime, onChange: (matchIds: readonly string[]) => void) {
    this.#database = database;
    this.#uptime = uptime;
    this.#onChange = onChange;
  }

  /** Whether another process was using the database at the last beat. */
  get hasCompany(): boolean {
    return this.#hasCompany;
  }

  /**
   * Another process is surely alive if it was seen after this time. The server's time stands still in an
   * outage, so one that was last seen before this one started may have been dead for long.
   */
  get aliveAfter(): number {
    return Math.max(this.#uptime.now() - SILENCE, this.#firstSeen ?? Infinity);
  }

  /** Counts a connection of a player, or with null of a spectator. Returns the way to end it. */
  enter(matchId: string, playerId: string | null): () => void {
    this.#count(matchId, playerId ?? SPECTATOR, 1);
    return () => this.#count(matchId, playerId ?? SPECTATOR, -1);
  }

  /** Resolves once what was counted so far is stored, or has been left for the next beat. */
  saved(): Promise<void> {
    return this.#saving;
  }

  async rows(matchIds: readonly string[]): Promise<Map<string, PresenceRow[]>> {
    const all = this.#database.query.selectFrom('presence').selectAll();
    const found = new Map(matchIds.map((id): [string, PresenceRow[]] => [id, []]));
    for (const some of inBatches(matchIds)) {
      for (const row of await asking(all.where('match_id', 'in', some).execute())) {
        found.get(row.match_id)!.push(row);
      }
    }
    return found;
  }

  /** Says that this process lives, and ends the connections of those that do not. */
  async beat(): Promise<void> {
    const { query } = this.#database;
    const seen = this.#uptime.now();
    const processes = await asking(query.selectFrom('processes').selectAll().execute());
    // If this process was taken for dead, its connections have to be stored again.
    if (!processes.some(({ id }) => id === this.id)) {
      for (const key of this.#own.keys()) this.#unsaved.add(key);
    }
    const sign = query
      .insertInto('processes')
      .values({ id: this.id, seen })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ seen }));
    await asking(this.#database.write(sign));
    const others = processes.filter(({ id }) => id !== this.id);
    this.#hasCompany = others.length > 0;
    this.#firstSeen ??= Math.max(seen, ...others.map((other) => other.seen));
    for (const other of others) if (other.seen < seen - DEAD_AFTER) await this.#bury(other.id);
    await this.#save();
  }

  async forgetOld(): Promise<void> {
    const old = this.#database.query
      .deleteFrom('presence')
      .where('connections', '=', 0)
      .where('changed', '<', this.#uptime.now() - FORGOTTEN_AFTER);
    await asking(this.#database.write(old));
  }

  async close(): Promise<void> {
    await this.#saving;
    await this.#bury(this.id);
  }

  #count(match_id: string, player_id: string, step: number): void {
    const key = `${match_id} ${player_id}`;
    const connections = (this.#own.get(key)?.connections ?? 0) + step;
    const changed = this.#uptime.now();
    this.#own.set(key, { match_id, player_id, process_id: this.id, connections, changed });
    this.#unsaved.add(key);
    void this.#save();
  }

  /** One write at a time, so that an older count never lands after a newer one. */
  #save(): Promise<void> {
    return (this.#saving = this.#saving.then(async () => {
      const keys = [...this.#unsaved];
      this.#unsaved.clear();
      try {
        for (const some of inBatches(keys)) await this.#store(some);
      } catch {
        for (const key of keys) if (this.#own.has(key)) this.#unsaved.add(key);
      }
    }));
  }

  async #store(keys: readonly string[]): Promise<void> {
    const rows = keys.map((key) => this.#own.get(key)!);
    const upsert = this.#database.query
      .insertInto('presence')
      .values(rows)
      .onConflict((conflict) =>
        conflict.columns(['match_id', 'player_id', 'process_id']).doUpdateSet(({ ref }) => ({
          connections: ref('excluded.connections'),
          changed: ref('excluded.changed'),
        })),
      );
    await this.#database.write(upsert);
    for (const key of keys) {
      if (this.#own.get(key)!.connections === 0 && !this.#unsaved.has(key)) this.#own.delete(key);
    }
    this.#onChange([...new Set(rows.map(({ match_id }) => match_id))]);
  }

  async #bury(processId: string): Promise<void> {
    const { query } = this.#database;
    const ended = query
      .updateTable('presence')
      .set({ connections: 0, changed: this.#uptime.now() })
      .where('process_id', '=', processId)
      .where('connections', '>', 0)
      .returning('match_id');
    const { rows } = await asking(this.#database.write(ended));
    await asking(this.#database.write(query.deleteFrom('processes').where('id', '=', processId)));
    this.#onChange([...new Set(rows.map(({ match_id }) => match_id))]);
  }
}
