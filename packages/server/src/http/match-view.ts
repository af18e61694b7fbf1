import { currentRound, scoreOf, timesLeft } from '@inarow/session';
import { goesOn, seatOf, statusOf, writeTimeControl } from '@inarow/session/online';
import type { OnlineMatch } from '@inarow/session/online';

/** A match as the HTTP API gives it. Fields may be added, and none may change its meaning. */
export function matchView(online: OnlineMatch, url: string, now: number): object {
  const { id, revision, match, members, proposal, calledOff, ratings, invited, tournament } =
    online;
  const round = currentRound(match);
  const { position, result, termination, clock } = round;
  const status = statusOf(online);
  const { wins } = scoreOf(match);
  return {
    ...{ id, url, revision, game: position.game.spec, status },
    seats: round.seats.map(({ index }) => members[index] ?? null),
    ...(position.setup !== null && { board: position.setup }),
    moves: position.moves,
    ...(round.setupMoves > 0 && { setupMoves: round.setupMoves }),
    turn: status === 'playing' ? position.turn : null,
    legal: status === 'playing' ? position.legalMoves : [],
    result,
    termination: calledOff ?? termination,
    clocks: timesLeft(round, now),
    clock: clock && writeTimeControl(clock.control),
    loser: round.loser,
    offer: proposal && {
      type: proposal.type,
      seat: seatOf(online, proposal.by),
      accepted: proposal.accepted.map((index) => seatOf(online, index)).sort(),
    },
    round: match.rounds.length,
    wins: match.wins,
    score: round.seats.map(({ index }) => wins[index]),
    goesOn: goesOn(online),
    rated: ratings !== null,
    ratings: ratings && round.seats.map(({ index }) => ratings[index]),
    invited,
    tournament,
  };
}
