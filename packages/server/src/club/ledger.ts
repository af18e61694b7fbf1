// What the beginning and the end of a round mean for its players. It is written in the transaction
// that stores the match, so it happens exactly once.
import { currentRound } from '@inarow/session';
import {
  deadlineOf,
  isAtOpening,
  termsOf,
  type OnlineMatch,
  type PlayedGame,
} from '@inarow/session/online';
import type { Queries } from '../database/database.js';
import { ID_SHAPE } from '../ids.js';
import { lockPlayers, rateGame, ratingOf, shown } from './ratings.js';

const isOpen = (online: OnlineMatch): boolean => deadlineOf(online) !== null;

const hasEnded = (before: OnlineMatch | null, after: OnlineMatch): boolean =>
  currentRound(after.match).result !== null &&
  before !== null &&
  currentRound(before.match).result === null;

/** Whether a change is more than a move or an offer. */
export const isEventful = (before: OnlineMatch, after: OnlineMatch): boolean =>
  before.members !== after.members ||
  before.roundRevision !== after.roundRevision ||
  before.calledOff !== after.calledOff ||
  hasEnded(before, after);

/** The ids of those who have a seat or are challenged, without the built-in levels. */
const peopleIn = ({ members, invited }: OnlineMatch): string[] => [
  ...new Set(
    [...members, invited].flatMap((member) =>
      member && ID_SHAPE.test(member.id) ? member.id : [],
    ),
  ),
];

/** A round that one player never came to says nothing about their strength. */
const isWalkover = (online: OnlineMatch): boolean =>
  currentRound(online.match).termination === 'forfeit' && isAtOpening(online);

async function withRatings(on: Queries, online: OnlineMatch): Promise<OnlineMatch> {
  const { game } = termsOf(online);
  const ratings = [];
  for (const member of online.members)
    ratings.push(member && shown(await ratingOf(on, member.id, game)));
  return { ...online, ratings };
}

async function finished(on: Queries, online: OnlineMatch): Promise<OnlineMatch> {
  const { id, members, roundNumber: number } = online;
  const round = currentRound(online.match);
  const { result, termination } = round;
  const locked = await lockPlayers(on, peopleIn(online));
  const terms = { ...termsOf(online), rated: online.ratings !== null && !isWalkover(online) };
  const score = result === 'draw' ? 0.5 : Number(round.seats[result! - 1]!.index === 0);
  const ids = members.map((member) => member!.id);
  const ratings = terms.rated ? await rateGame(on, terms.game, ids, score, locked) : null;

  const date = Date.now();
  const cursor = `${String(date).padStart(14, '0')}${id}${String(number).padStart(4, '0')}`;
  const seats = round.seats.map(({ index }) => members[index]!);
  for (const [at, { index }] of round.seats.entries()) {
    if (!locked.has(ids[index]!)) continue;
    const { rating = null, change = null } = ratings?.[index] ?? {};
    const played: PlayedGame = {
      ...{ ...terms, id, round: number, date, seats },
      ...{ seat: at + 1, result: result!, termination, change },
    };
    const row = { player_id: ids[index]!, cursor, match_id: id, number, game: terms.game, rating };
    await on
      .insertInto('games')
      .values({ ...row, summary: JSON.stringify(played) })
      .execute();
  }
  return ratings ? { ...online, ratings } : online;
}

async function listSeats(on: Queries, online: OnlineMatch): Promise<void> {
  const [ids, match_id] = [peopleIn(online), online.id];
  if (ids.length === 0) return;
  const statement = isOpen(online)
    ? on
        .insertInto('open_seats')
        .values(ids.map((player_id) => ({ player_id, match_id })))
        .onConflict((conflict) => conflict.doNothing())
    : on.deleteFrom('open_seats').where('player_id', 'in', ids).where('match_id', '=', match_id);
  await statement.execute();
}

/** Records a new match or an eventful change. Gives the match to store, with its players' ratings. */
export async function recorded(
  on: Queries,
  before: OnlineMatch | null,
  after: OnlineMatch,
): Promise<OnlineMatch> {
  const rated = hasEnded(before, after)
    ? await finished(on, after)
    : after.ratings
      ? await withRatings(on, after)
      : after;
  await listSeats(on, after);
  return rated;
}
