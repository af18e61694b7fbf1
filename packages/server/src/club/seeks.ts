import { shuffled } from '@inarow/engine/internal';
import type { OnlineMatch } from '@inarow/session/online';
import { sql } from 'kysely';
import type { Blocks } from '../accounts/blocks.js';
import { asking, transact, type Database, type Queries } from '../database/database.js';
import { newId } from '../ids.js';
import type { Play } from '../play/play.js';
import { pairedMatch, tablesOf, type Seeker, type Waiting } from './pairing.js';

/** One transaction makes at most this many matches, so that moves are not held up behind it. */
const MOST_A_WAVE = 25;
/** A pairing that nobody has collected by then is of a game that has been called off. */
const UNCOLLECTED = 10 * 60_000;

/** A seek that a connection to this process holds. */
export interface Seek {
  readonly playerId: string;
  readonly key: string;
  /** Resolves to the id of its match, or to null if it ended without one. */
  readonly outcome: Promise<string | null>;
}

interface Held extends Seek {
  holders: number;
  isStored: boolean;
  resolve(matchId: string | null): void;
}

/**
 * Players who look for an opponent. Each has at most one seek, which is a row, and a pairing claims its
 * rows in the transaction that makes the match. So nobody gets two games, whichever processes pair.
 */
export class Seeks {
  readonly #database: Database;
  readonly #play: Play;
  readonly #blocks: Blocks;
  readonly #held = new Set<Held>();
  /** Seeks that have ended while their rows could not be deleted. */
  readonly #abandoned = new Set<Seek>();

  constructor(database: Database, play: Play, blocks: Blocks) {
    this.#database = database;
    this.#play = play;
    this.#blocks = blocks;
  }

  /**
   * Replaces the player's seek, unless that has the same key: then it is the same seek, and keeps its
   * match if it has one. Call `end` once for each `begin`.
   */
  async begin(seeker: Seeker, key: string, since: number): Promise<Seek> {
    const playerId = seeker.player.id;
    const row = { key, since, process_id: this.#play.presence.id, seeker: JSON.stringify(seeker) };
    const kept = (column: string): ReturnType<typeof sql<never>> =>
      sql`case when seeks.key = excluded.key then ${sql.ref(`seeks.${column}`)} else ${sql.ref(`excluded.${column}`)} end`;
    const upsert = this.#database.query
      .insertInto('seeks')
      .values({ ...row, player_id: playerId })
      .onConflict((conflict) =>
        conflict
          .column('player_id')
          .doUpdateSet({ ...row, since: kept('since'), match_id: kept('match_id') }),
      );
    const isSame = (seek: Seek): boolean => seek.playerId === playerId && seek.key === key;
    for (const seek of this.#abandoned) if (isSame(seek)) this.#abandoned.delete(seek);
    let held = [...this.#held].find(isSame);
    if (!held) {
      let resolve!: Held['resolve'];
      const outcome = new Promise<string | null>((settle) => (resolve = settle));
      this.#held.add((held = { playerId, key, outcome, resolve, holders: 0, isStored: false }));
    }
    // It is held before it is stored, so that an old connection which ends now leaves it alone.
    held.holders++;
    try {
      await asking(this.#database.write(upsert));
    } catch (error) {
      this.#release(held);
      throw error;
    }
    held.isStored = true;
    return held;
  }

  /** Takes a seek out of the lobby, once nothing holds it. Resolves to its match if it has one. */
  async end(seek: Seek): Promise<string | null> {
    const told = await Promise.race([seek.outcome, null]);
    if (this.#release(seek as Held)) await this.#withdraw(seek);
    return told ?? this.matchOf(seek);
  }

  async matchOf({ playerId, key }: Omit<Seek, 'outcome'>): Promise<string | null> {
    const own = this.#database.query
      .selectFrom('seeks')
      .select('match_id')
      .where('player_id', '=', playerId);
    return (await asking(own.where('key', '=', key).executeTakeFirst()))?.match_id ?? null;
  }

  /** Says that the player knows of their match, so that the same key can seek anew. */
  async collected({ playerId }: Seek, matchId: string): Promise<void> {
    const own = this.#database.query.deleteFrom('seeks').where('player_id', '=', playerId);
    await asking(this.#database.write(own.where('match_id', '=', matchId)));
  }

  /** The seeks that are in the lobby, the newest first. */
  async waiting(
    most: number,
    on: Queries = this.#database.query,
  ): Promise<(Waiting & { key: string })[]> {
    const { id, aliveAfter } = this.#play.presence;
    const alive = on
      .selectFrom('processes')
      .select('id')
      .where((eb) => eb('seen', '>', aliveAfter).or('id', '=', id));
    const open = on
      .selectFrom('seeks')
      .select(['key', 'since', 'seeker'])
      .where('match_id', 'is', null)
      .where('process_id', 'in', alive);
    const rows = await asking(
      open.orderBy('since', 'desc').orderBy('player_id').limit(most).execute(),
    );
    return rows.map(({ key, since, seeker }) => ({
      ...(JSON.parse(seeker) as Seeker),
      key,
      since,
    }));
  }

  /** Pairs whoever can be paired, and tells the connections of this process what became of theirs. */
  async wave(): Promise<void> {
    for (const seek of this.#abandoned) await this.#withdraw(seek);
    for (let isBusy = true; isBusy && this.#held.size > 0;) {
      const made = await this.#pair();
      for (const online of made) this.#play.matches.added(online);
      await this.#deliver();
      isBusy = made.length > 0;
    }
  }

  async forgetOld(): Promise<void> {
    const { query } = this.#database;
    const stale = query
      .deleteFrom('seeks')
      .where('since', '<', this.#play.uptime.now() - UNCOLLECTED)
      .where((eb) =>
        eb.or([
          eb('match_id', 'is not', null),
          eb('process_id', 'not in', query.selectFrom('processes').select('id')),
        ]),
      );
    await asking(this.#database.write(stale));
  }

  /** Gives whether that was the last holder. */
  #release(seek: Held): boolean {
    if (--seek.holders > 0) return false;
    this.#held.delete(seek);
    this.#abandoned.add(seek);
    seek.resolve(null);
    return true;
  }

  async #withdraw(seek: Seek): Promise<void> {
    const own = this.#database.query
      .deleteFrom('seeks')
      .where('player_id', '=', seek.playerId)
      .where('key', '=', seek.key)
      .where('process_id', '=', this.#play.presence.id)
      .where('match_id', 'is', null);
    await asking(this.#database.write(own));
    this.#abandoned.delete(seek);
  }

  async #pair(): Promise<OnlineMatch[]> {
    const { now } = await this.#play.uptime.moment();
    const seekers = await this.waiting(Number.MAX_SAFE_INTEGER);
    const areApart = await this.#blocks.among(seekers.map(({ player }) => player.id));
    const tables = tablesOf(seekers, now, areApart, MOST_A_WAVE) as (typeof seekers)[];
    if (tables.length === 0) return [];
    return transact(this.#database, async (on) => {
      // One process pairs at a time, so that two never each hold a row that the other needs.
      await on.updateTable('settings').set({ id: 1 }).execute();
      const made: OnlineMatch[] = [];
      for (const table of tables) {
        const id = newId();
        if (!(await this.#claim(on, table, id, now))) continue;
        const members = shuffled(
          Math.random,
          table.map(({ player }) => player),
        );
        made.push(
          (await this.#play.rows.insert(pairedMatch(id, table[0]!.terms, members, now), on))!,
        );
      }
      return made;
    });
  }

  /** Gives the match to all of these seeks, or to none if one has ended or been paired meanwhile. */
  async #claim(
    on: Queries,
    table: readonly (Waiting & { key: string })[],
    id: string,
    now: number,
  ): Promise<boolean> {
    const { numUpdatedRows } = await on
      .updateTable('seeks')
      .set({ match_id: id, since: now })
      .where('match_id', 'is', null)
      .where((eb) => eb.or(table.map(({ player, key }) => eb.and({ player_id: player.id, key }))))
      .executeTakeFirstOrThrow();
    if (Number(numUpdatedRows) === table.length) return true;
    for (const { player, since } of numUpdatedRows > 0n ? table : []) {
      const own = on
        .updateTable('seeks')
        .set({ match_id: null, since })
        .where('player_id', '=', player.id);
      await own.where('match_id', '=', id).execute();
    }
    return false;
  }

  async #deliver(): Promise<void> {
    // A seek that begins during the query may not be among its rows.
    const held = [...this.#held].filter(({ isStored }) => isStored);
    const own = this.#database.query
      .selectFrom('seeks')
      .select(['player_id', 'key', 'match_id'])
      .where('process_id', '=', this.#play.presence.id);
    const rows = await asking(own.execute());
    const matches = new Map(rows.map((row) => [`${row.player_id} ${row.key}`, row.match_id]));
    for (const seek of held) {
      const matchId = matches.get(`${seek.playerId} ${seek.key}`);
      if (matchId === null) continue;
      seek.resolve(matchId ?? null);
      this.#held.delete(seek);
    }
  }
}
