import type { Seat } from '@inarow/engine';
import { currentRound, scoreOf, type Match } from '../match/match.js';
import { isComputer, type Contestant } from '../match/players.js';
import { turnsOf } from '../match/turns.js';

/** Whoever holds a place in an online match, as the server knows them. */
export interface Member {
  readonly id: string;
  readonly name: string;
  /** There only for a player whose moves a program makes. */
  readonly isBot?: boolean | undefined;
}

/** A player's rating in the game of a match. */
export interface MatchRating {
  readonly rating: number;
  readonly isProvisional: boolean;
  /** What the current round did to it, or null until it has a result. */
  readonly change: number | null;
}

export const PROPOSALS = ['draw', 'takeback', 'rematch'] as const;

/** Something that one player offers, and that happens once all have accepted it. */
export interface Proposal {
  readonly type: (typeof PROPOSALS)[number];
  /** The index of the player who made it. */
  readonly by: number;
  /** The indexes of all who agree so far. */
  readonly accepted: readonly number[];
}

/** What a server keeps about a match besides its rounds. Lists are by the players' indexes. */
export interface Standing {
  /** The part of the link that names the match. It stays the same through rematches. */
  readonly id: string;
  /** Goes up by one with every stored change. */
  readonly revision: number;
  /** The id of the player who made the invitation, and who need not have a seat. */
  readonly creator: string;
  /** Null for a seat that is still open. */
  readonly members: readonly (Member | null)[];
  /** Counts every round at this link from 1, through rematches. */
  readonly roundNumber: number;
  /** The revision at which the current round began. */
  readonly roundRevision: number;
  /** Why the current round was called off: a player asked for it, or nobody came or moved. */
  readonly calledOff: 'aborted' | 'expired' | null;
  readonly proposal: Proposal | null;
  /** How many proposals each player has made since the last move. */
  readonly proposalsMade: readonly number[];
  /** The milliseconds of lag that each player can still be given back. */
  readonly lagQuota: readonly number[];
  /** When the round last began, moved or ended. */
  readonly playedAt: number;
  /** Null unless the match is rated. An open seat has no rating. */
  readonly ratings: readonly (MatchRating | null)[] | null;
  /** The one player who may take the open seat of a challenge. */
  readonly invited: Member | null;
  /** Whether the server paired the players, in the lobby or a tournament. Such a match is public. */
  readonly isPaired: boolean;
  /** The id of the tournament that it is a game of. */
  readonly tournament: string | null;
}

/** A match that a server referees. Like a match, it never changes. */
export interface OnlineMatch extends Standing {
  readonly match: Match;
}

export type Status = 'waiting' | 'playing' | 'over';

/** How the current round stands. */
export function statusOf({ match, members, calledOff }: OnlineMatch): Status {
  if (calledOff || currentRound(match).result !== null) return 'over';
  return members.includes(null) ? 'waiting' : 'playing';
}

/** Whether a round has ended and the match has not, so that the next round starts by itself. */
export const goesOn = ({ match }: OnlineMatch): boolean =>
  match.wins !== null && currentRound(match).result !== null && scoreOf(match).end === null;

/** The index of the player with that id, or null if they hold no seat. */
export function indexOfMember({ members }: Standing, id: string | null): number | null {
  const index = members.findIndex((member) => member?.id === id);
  return index < 0 ? null : index;
}

export const seatOf = ({ match }: OnlineMatch, index: number): Seat =>
  currentRound(match).seats.findIndex((player) => player.index === index) + 1;

/** The player to move, or null unless the round is being played. */
export function moverOf(online: OnlineMatch): Contestant | null {
  const { seats, position } = currentRound(online.match);
  return statusOf(online) === 'playing' ? seats[position.turn! - 1]! : null;
}

/** The indexes of the players that the server plays itself. */
export const botsOf = ({ match }: OnlineMatch): number[] =>
  currentRound(match)
    .seats.filter(isComputer)
    .map(({ index }) => index);

/** Whether the current round counts even if it is never played, so that nobody can get out of it. */
export const isBinding = ({ tournament, match }: OnlineMatch): boolean =>
  tournament !== null || (match.wins !== null && match.rounds.length > 1);

/** Whether some seat has yet to finish its first turn. Until then a round can be aborted. */
export function isAtOpening({ match }: OnlineMatch): boolean {
  const round = currentRound(match);
  const { moves, game, turn } = round.position;
  // No turn has more than three moves, which spares a long game the walk through its history.
  if (moves.length - round.setupMoves > 3 * game.seats) return false;
  const played = turnsOf(round).filter(
    ({ positions }) => positions.at(-1)!.moves.length > round.setupMoves,
  );
  const finished = played.filter(
    ({ player }, at, turns) => at < turns.length - 1 || player !== round.seats[turn! - 1],
  );
  return new Set(finished.map(({ player }) => player)).size < game.seats;
}
