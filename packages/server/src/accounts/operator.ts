import { InarowError } from '@inarow/engine';
import { quote } from '@inarow/engine/internal';
import type { Player, Reply } from '@inarow/session/online';
import type { Updateable } from 'kysely';
import { existsSync } from 'node:fs';
import { pino } from 'pino';
import { isDuplicate, transact, type Database, type Queries } from '../database/database.js';
import { openDatabase, type DataPlace } from '../database/open.js';
import { sqliteFile } from '../database/sqlite.js';
import type { Tables } from '../database/tables.js';
import { newId } from '../ids.js';
import { relist } from '../club/ratings.js';
import { TournamentRows } from '../club/tournament-rows.js';
import { leaveTournaments } from '../club/tournaments.js';
import { nameKeyOf, readKeptName } from './names.js';
import { endSeek, noteRevocation, playerOf, Players, type PlayerRow } from './players.js';
import { hashOf, hashPassphrase } from './secrets.js';

export interface ListedPlayer extends Player {
  readonly isBanned: boolean;
  readonly created: number;
}

const PAGE = 1000;

const bad = (message: string): InarowError => new InarowError('bad-argument', message);

function valueOf<Value>(reply: Reply<Value>): Value {
  if (!reply.ok) throw bad(reply.error.message);
  return reply.value;
}

/**
 * What whoever runs a server can do to its database, while it runs or not. `who` is a player's id or
 * name. Running servers follow within a second.
 */
export class Operator {
  readonly #database: Database;
  readonly #players: Players;

  static async open(place: DataPlace): Promise<Operator> {
    if ('folder' in place && !existsSync(sqliteFile(place.folder))) {
      throw bad(
        `there is no database in ${place.folder}; name the server's with --data or --database`,
      );
    }
    return new Operator(await openDatabase(place, pino({ level: 'silent' })));
  }

  private constructor(database: Database) {
    this.#database = database;
    this.#players = new Players(database);
  }

  /** Everyone whose name holds `part`, whatever its case. */
  async *players(part = ''): AsyncGenerator<ListedPlayer> {
    const all = this.#database.query.selectFrom('players').selectAll().orderBy('id').limit(PAGE);
    const wanted = nameKeyOf(part);
    for (let last: string | undefined = ''; last !== undefined;) {
      const rows: PlayerRow[] = await all.where('id', '>', last).execute();
      for (const row of rows.filter(({ name }) => nameKeyOf(name).includes(wanted))) {
        yield { ...playerOf(row), isBanned: row.is_banned === 1, created: row.created };
      }
      last = rows.at(-1)?.id;
    }
  }

  async rename(who: string, given: string): Promise<Player> {
    const [player, name] = [await this.#find(who), valueOf(readKeptName(given))];
    const holder = await this.#players.rowNamed(name);
    const taken = bad(`the name ${quote(name)} is kept by another player`);
    if (holder && holder.id !== player.id) throw taken;
    await this.#change(player, { name, ...(player.isKept && { name_key: nameKeyOf(name) }) }).catch(
      (error: unknown) => Promise.reject(isDuplicate(error) ? taken : error),
    );
    return player;
  }

  async ban(who: string, isBanned: boolean): Promise<Player> {
    const player = await this.#find(who);
    await this.#change(player, { is_banned: isBanned ? 1 : 0 }, async (on) => {
      await endSeek(on, player.id);
      await relist(on, player.id, !isBanned);
    });
    if (isBanned) await leaveTournaments(new TournamentRows(this.#database), player.id);
    return player;
  }

  /** Signs the player out everywhere, and gives the new passphrase. */
  async resetPassphrase(who: string): Promise<{ player: Player; passphrase: string }> {
    const player = await this.#find(who);
    if (!player.isKept) throw bad(`${player.name} is a guest, and has no passphrase`);
    const passphrase = newId();
    await this.#change(
      player,
      { passphrase: await hashPassphrase(passphrase), attempts: 0 },
      async (on) => {
        await on.deleteFrom('tokens').where('player_id', '=', player.id).execute();
        await endSeek(on, player.id);
      },
    );
    return { player, passphrase };
  }

  /** From now on a new player needs this code, or a random one. Those who are known stay. */
  async requireCode(given: string = newId()): Promise<string> {
    const code = given.trim();
    if (code === '') throw bad('an invitation code cannot be empty');
    await this.#database.query
      .updateTable('settings')
      .set({ code_hash: hashOf(code) })
      .execute();
    return code;
  }

  async openToAll(): Promise<void> {
    await this.#database.query.updateTable('settings').set({ code_hash: null }).execute();
  }

  close(): Promise<void> {
    return this.#database.close();
  }

  /** A guest's name will do if only one has it. */
  async #find(who: string): Promise<Player> {
    const found = await this.#players.find(who);
    if (found.ok) return found.value;
    const guests: Player[] = [];
    for await (const each of this.players(who)) {
      if (nameKeyOf(each.name) === nameKeyOf(who)) guests.push(each);
    }
    if (guests.length === 1) return guests[0]!;
    throw bad(
      guests.length === 0
        ? `no player has the id or the name ${quote(who)}`
        : `${guests.length} guests are called ${quote(who)}; give the id of one`,
    );
  }

  async #change(
    { id }: Player,
    values: Updateable<Tables['players']>,
    more?: (on: Queries) => Promise<unknown>,
  ): Promise<void> {
    await transact(this.#database, async (on) => {
      await noteRevocation(on);
      await on.updateTable('players').set(values).where('id', '=', id).execute();
      await more?.(on);
    });
  }
}
