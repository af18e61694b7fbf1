import { granted, readTerms } from '@inarow/session/online';
import type { ClubAnswer, PlayedGame, Player, Rating, Reply } from '@inarow/session/online';
import { asking, type Database } from '../database/database.js';
import { isProvisional } from '@inarow/session/glicko';
import { current } from './ratings.js';

const GAMES_A_PAGE = 20;
const POINTS_OF_A_GRAPH = 200;
const LEADERS = 50;
const MOST_RATINGS = 100;

const toCents = (value: number): number => Math.round(value * 100) / 100;

/** What anyone can read about players. Each query reads a bounded piece of one index. */
export class Profiles {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async of(player: Player): Promise<ClubAnswer<'profile'>> {
    const own = this.#database.query
      .selectFrom('ratings')
      .selectAll()
      .where('player_id', '=', player.id);
    const rows = await asking(own.orderBy('games', 'desc').limit(MOST_RATINGS).execute());
    const ratings = rows.map((row): [string, Rating] => {
      const glicko = current(row, Date.now());
      const [rating, deviation] = [toCents(glicko.rating), toCents(glicko.deviation)];
      return [
        row.game,
        { rating, deviation, games: row.games, isProvisional: isProvisional(glicko) },
      ];
    });
    return { ...player, ratings: Object.fromEntries(ratings) };
  }

  /** The rating after each of the last rated games, oldest first. */
  async graph({ id }: Player, game: string): Promise<Reply<ClubAnswer<'graph'>>> {
    const terms = readTerms({ game });
    if (!terms.ok) return terms;
    const rated = this.#database.query
      .selectFrom('games')
      .select(['cursor', 'rating'])
      .where('player_id', '=', id)
      .where('game', '=', terms.value.game)
      .where('rating', 'is not', null);
    const rows = await asking(rated.orderBy('cursor', 'desc').limit(POINTS_OF_A_GRAPH).execute());
    const points = rows.map(({ cursor, rating }) => ({
      date: Number(cursor.slice(0, 14)),
      rating: toCents(rating!),
    }));
    return granted({ points: points.reverse() });
  }

  /** Newest first. `next` is the `before` of the following page. */
  async games({ id }: Player, before: string | undefined): Promise<ClubAnswer<'games'>> {
    const page = this.#database.query
      .selectFrom('games')
      .select(['cursor', 'summary'])
      .where('player_id', '=', id)
      .$if(before !== undefined, (more) => more.where('cursor', '<', before!));
    const rows = await asking(
      page
        .orderBy('cursor', 'desc')
        .limit(GAMES_A_PAGE + 1)
        .execute(),
    );
    return {
      games: rows.slice(0, GAMES_A_PAGE).map(({ summary }) => JSON.parse(summary) as PlayedGame),
      next: rows.length > GAMES_A_PAGE ? rows[GAMES_A_PAGE - 1]!.cursor : null,
    };
  }

  async leaderboard(given: string): Promise<Reply<ClubAnswer<'leaderboard'>>> {
    const terms = readTerms({ game: given });
    if (!terms.ok) return terms;
    const { game } = terms.value;
    const best = this.#database.query
      .selectFrom('ratings')
      .innerJoin('players', 'players.id', 'ratings.player_id')
      .select(['id', 'name', 'rating', 'games'])
      .where('game', '=', game)
      .where('listed_until', 'is not', null)
      .where('listed_until', '>', Date.now())
      .orderBy('rating', 'desc')
      .limit(LEADERS);
    const list = async (isBot: number): Promise<ClubAnswer<'leaderboard'>['people']> =>
      (await asking(best.where('ratings.is_bot', '=', isBot).execute())).map((row) => ({
        ...row,
        rating: toCents(row.rating),
      }));
    return granted({ game, people: await list(0), bots: await list(1) });
  }

  /** Takes ratings that have become provisional out of the index, which is then quick to read. */
  async unlistLapsed(): Promise<void> {
    const all = this.#database.query.updateTable('ratings').set({ listed_until: null });
    await asking(this.#database.write(all.where('listed_until', '<=', Date.now())));
  }
}
