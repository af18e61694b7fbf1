// Ratings as rows. Each function runs on the queries that it is given, so it can be part of a transaction.
import type { MatchRating } from '@inarow/session/online';
import type { Queries } from '../database/database.js';
import type { Tables } from '../database/tables.js';
import {
  afterGame,
  aged,
  isProvisional,
  timeEstablished,
  UNRATED,
  type Glicko,
} from '@inarow/session/glicko';

export type RatingRow = Tables['ratings'];

export const current = (row: RatingRow | undefined, now: number): Glicko =>
  row ? aged(row, now - row.rated) : UNRATED;

export const shown = (glicko: Glicko, change: number | null = null): MatchRating => ({
  ...{ rating: glicko.rating, isProvisional: isProvisional(glicko), change },
});

const listedUntil = (glicko: Glicko, rated: number): number | null =>
  isProvisional(glicko) ? null : rated + timeEstablished(glicko);

export async function ratingOf(on: Queries, playerId: string, game: string): Promise<Glicko> {
  const own = on.selectFrom('ratings').selectAll().where('player_id', '=', playerId);
  return current(await own.where('game', '=', game).executeTakeFirst(), Date.now());
}

/**
 * Locks players until the transaction ends, so that two of their games which end together are rated
 * one after the other. Every transaction takes them in the same order, so none waits for ever.
 */
export async function lockPlayers(
  on: Queries,
  ids: readonly string[],
): Promise<Map<string, Standing>> {
  const found = new Map<string, Standing>();
  for (const id of ids.toSorted()) {
    const lock = on
      .updateTable('players')
      .set((eb) => ({ is_bot: eb.ref('is_bot') }))
      .where('id', '=', id);
    const row = await lock.returning(['is_bot', 'is_banned']).executeTakeFirst();
    if (row) found.set(id, row);
  }
  return found;
}

interface Standing {
  readonly is_bot: number;
  readonly is_banned: number;
}

/** Rates a game between two locked players. `score` is the first one's. A deleted player stores nothing. */
export async function rateGame(
  on: Queries,
  game: string,
  ids: readonly string[],
  score: number,
  locked: ReadonlyMap<string, Standing>,
): Promise<MatchRating[]> {
  const before = [await ratingOf(on, ids[0]!, game), await ratingOf(on, ids[1]!, game)];
  const rated = Date.now();
  const ratings: MatchRating[] = [];
  for (const [at, id] of ids.entries()) {
    const after = afterGame(before[at]!, before[1 - at]!, at === 0 ? score : 1 - score);
    ratings.push(shown(after, after.rating - before[at]!.rating));
    const player = locked.get(id);
    if (!player) continue;
    const listed_until = player.is_banned ? null : listedUntil(after, rated);
    const values = { ...after, rated, listed_until, is_bot: player.is_bot };
    await on
      .insertInto('ratings')
      .values({ ...values, player_id: id, game, games: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(['player_id', 'game'])
          .doUpdateSet((eb) => ({ ...values, games: eb('ratings.games', '+', 1) })),
      )
      .execute();
  }
  return ratings;
}

/** Takes a player off the leaderboards, or puts them back. */
export async function relist(on: Queries, playerId: string, isListed: boolean): Promise<void> {
  for (const row of await on
    .selectFrom('ratings')
    .selectAll()
    .where('player_id', '=', playerId)
    .execute()) {
    await on
      .updateTable('ratings')
      .set({ listed_until: isListed ? listedUntil(row, row.rated) : null })
      .where('player_id', '=', playerId)
      .where('game', '=', row.game)
      .execute();
  }
}
