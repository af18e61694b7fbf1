import { denied, granted, type Member, type Reply } from '@inarow/session/online';
import { asking, inBatches, type Database } from '../database/database.js';

const MOST_BLOCKS = 200;

/** Who will not play whom. A block by either of two players keeps them apart. */
export class Blocks {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async add(playerId: string, blockedId: string): Promise<Reply<object>> {
    if (playerId === blockedId) return denied('malformed', 'you cannot block yourself');
    if ((await this.of(playerId)).length >= MOST_BLOCKS) {
      return denied('not-now', `you can block ${MOST_BLOCKS} players at most`);
    }
    const insert = this.#database.query
      .insertInto('blocks')
      .values({ player_id: playerId, blocked_id: blockedId })
      .onConflict((conflict) => conflict.doNothing());
    await asking(this.#database.write(insert));
    return granted({});
  }

  async remove(playerId: string, blockedId: string): Promise<Reply<object>> {
    const all = this.#database.query.deleteFrom('blocks').where('player_id', '=', playerId);
    await asking(this.#database.write(all.where('blocked_id', '=', blockedId)));
    return granted({});
  }

  of(playerId: string): Promise<Member[]> {
    const blocked = this.#database.query
      .selectFrom('blocks')
      .innerJoin('players', 'players.id', 'blocks.blocked_id')
      .select(['id', 'name'])
      .where('player_id', '=', playerId);
    return asking(blocked.orderBy('name').execute());
  }

  /** Gives the way to ask whether any two of these players are to be kept apart. */
  async among(ids: readonly string[]): Promise<(one: string, other: string) => boolean> {
    const all = this.#database.query.selectFrom('blocks').selectAll();
    const pairs = new Set<string>();
    for (const some of inBatches(ids)) {
      for (const row of await asking(all.where('player_id', 'in', some).execute())) {
        pairs.add(`${row.player_id} ${row.blocked_id}`).add(`${row.blocked_id} ${row.player_id}`);
      }
    }
    return (one, other) => pairs.size > 0 && pairs.has(`${one} ${other}`);
  }

  /** Refuses if the player is to be kept apart from any of the others. */
  async check(playerId: string, others: readonly string[]): Promise<Reply<null>> {
    const areApart = await this.among([playerId, ...others]);
    return others.some((other) => areApart(playerId, other))
      ? denied('blocked', 'one of you has blocked the other')
      : granted(null);
  }
}
