import { denied, granted, type Member, type Player, type Reply } from '@inarow/session/online';
import type { Selectable } from 'kysely';
import { asking, transact, type Database, type Queries } from '../database/database.js';
import type { Tables } from '../database/tables.js';
import { ID_SHAPE, newId } from '../ids.js';
import { nameKeyOf, readName, taken } from './names.js';
import { hashOf, newToken } from './secrets.js';

export type PlayerRow = Selectable<Tables['players']>;

export interface Newcomer {
  readonly name: string;
  readonly code?: string | null | undefined;
  readonly isBot?: boolean | null | undefined;
}

const NO_PLAYER = denied('not-found', 'there is no such player');
export const BANNED = denied('banned', 'the operator of this server has banned you');

export const playerOf = ({ id, name, is_bot, name_key }: PlayerRow): Player => ({
  ...{ id, name, isBot: is_bot === 1, isKept: name_key !== null },
});

/** What a match keeps about a player. */
export const memberOf = ({ id, name, isBot }: Member): Member =>
  isBot ? { id, name, isBot } : { id, name };

export async function addToken(on: Queries, playerId: string): Promise<string> {
  const token = newToken();
  await on
    .insertInto('tokens')
    .values({ hash: hashOf(token), player_id: playerId })
    .execute();
  return token;
}

export async function endSeek(on: Queries, playerId: string): Promise<void> {
  await on.deleteFrom('seeks').where('player_id', '=', playerId).execute();
}

/**
 * Makes every process look again at the tokens of its open connections. It takes the lock that pairing
 * takes first, so it must come first in its transaction.
 */
export async function noteRevocation(on: Queries): Promise<void> {
  await on
    .updateTable('settings')
    .set((eb) => ({ revocations: eb('revocations', '+', 1) }))
    .execute();
}

/** The players that a server knows. A guest is a name and a token, and needs nothing else. */
export class Players {
  readonly #database: Database;
  #revocations = 0;

  constructor(database: Database) {
    this.#database = database;
  }

  /** A token that was good stays good for as long as this stays the same. */
  get revocations(): number {
    return this.#revocations;
  }

  async readRevocations(): Promise<void> {
    const { revocations } = await this.#settings();
    this.#revocations = Math.max(this.#revocations, revocations);
  }

  async register({
    name: given,
    code,
    isBot,
  }: Newcomer): Promise<Reply<Member & { token: string }>> {
    const name = readName(given);
    if (!name.ok) return name;
    const { code_hash } = await this.#settings();
    if (code_hash !== null && code_hash !== hashOf(code?.trim() ?? '')) {
      const message = code
        ? 'that invitation code is wrong'
        : 'this server needs an invitation code';
      return denied('closed', message);
    }
    if (await this.rowNamed(name.value)) return taken(name.value);
    const player = { id: newId(), name: name.value };
    const token = await transact(this.#database, async (on) => {
      const row = { ...player, is_bot: isBot ? 1 : 0, created: Date.now() };
      await on.insertInto('players').values(row).execute();
      return addToken(on, player.id);
    });
    return granted({ ...player, token });
  }

  /** Matches that the player has joined keep the name under which they did. */
  async update(player: Player, wanted: Partial<Newcomer>): Promise<Reply<Player>> {
    const name = readName(player.isKept ? player.name : (wanted.name ?? player.name));
    if (!name.ok) return name;
    if (name.value !== player.name && (await this.rowNamed(name.value))) return taken(name.value);
    let isBot = wanted.isBot ?? player.isBot;
    if (isBot !== player.isBot && (await this.#hasRating(player.id))) {
      const message = `${player.name} has a rating as a person, so a bot needs a player of its own`;
      if (isBot) return denied('not-allowed', message);
      isBot = true;
    }
    if (name.value === player.name && isBot === player.isBot) return granted(player);
    const update = this.#database.query
      .updateTable('players')
      .set({ is_bot: isBot ? 1 : 0 })
      .$if(name.value !== player.name, (more) =>
        more.set({ name: name.value }).where('name_key', 'is', null),
      )
      .where('id', '=', player.id);
    await asking(this.#database.write(update));
    return granted({ ...player, name: name.value, isBot });
  }

  async withToken(token: string): Promise<Reply<Player>> {
    const found = this.#database.query
      .selectFrom('tokens')
      .innerJoin('players', 'players.id', 'tokens.player_id')
      .selectAll('players')
      .where('hash', '=', hashOf(token));
    const row = await asking(found.executeTakeFirst());
    if (!row) return denied('unknown-token', 'this server does not know that token');
    return row.is_banned ? BANNED : granted(playerOf(row));
  }

  async withId(id: string): Promise<Reply<Player>> {
    const row = await this.rowWithId(id);
    return row ? granted(playerOf(row)) : NO_PLAYER;
  }

  /** By id, or else by kept name. Guests may share a name, so theirs finds nobody. */
  async find(idOrName: string): Promise<Reply<Player>> {
    const row = (await this.rowWithId(idOrName)) ?? (await this.rowNamed(idOrName));
    return row ? granted(playerOf(row)) : denied('not-found', 'no player has kept that name');
  }

  async rowWithId(id: string): Promise<PlayerRow | undefined> {
    return ID_SHAPE.test(id) ? this.#row('id', id) : undefined;
  }

  rowNamed(name: string): Promise<PlayerRow | undefined> {
    return this.#row('name_key', nameKeyOf(name));
  }

  #row(column: 'id' | 'name_key', value: string): Promise<PlayerRow | undefined> {
    const all = this.#database.query.selectFrom('players').selectAll();
    return asking(all.where(column, '=', value).executeTakeFirst());
  }

  async #hasRating(id: string): Promise<boolean> {
    const all = this.#database.query.selectFrom('ratings').select('game');
    return (await asking(all.where('player_id', '=', id).limit(1).execute())).length > 0;
  }

  #settings(): Promise<Tables['settings']> {
    return asking(
      this.#database.query.selectFrom('settings').selectAll().executeTakeFirstOrThrow(),
    );
  }
}
