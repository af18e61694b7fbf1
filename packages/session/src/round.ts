import type { Comment, GameResult, Position, Seat } from '@inarow/engine';
import { forfeitBy, resultOnBoard } from '@inarow/engine/internal';
import type { Contestant } from './players.js';

/** One game of a match. */
export interface Round {
  /** The players, from seat 1 on. */
  readonly seats: readonly Contestant[];
  /** The last position, which holds the moves. */
  readonly position: Position;
  /** How many of the moves only set the board up. Undo and restart stop there. */
  readonly setupMoves: number;
  /** The winning seat, `draw`, or null while the round goes on. */
  readonly result: GameResult;
  /** `resignation`, `forfeit` or `agreement`, if the round ended before the board did. */
  readonly termination: string | null;
  /** The seat that resigned or forfeited. */
  readonly loser: Seat | null;
  /** What the player that forfeited did wrong. */
  readonly reason: string | null;
  /** The help taken: `undo`, `hint`, `analysis`, `threats`, or `level` for a player changed. */
  readonly assists: readonly string[];
  /** When the round began, as its record gives it: ISO 8601 if inarow wrote it. */
  readonly date: string | null;
  /** Tags of the record that mean nothing to inarow, kept for the next time it is written. */
  readonly otherTags: Readonly<Record<string, string>>;
  readonly comments: readonly Comment[];
}

/** The round at another of its positions, with any resignation or agreement lifted. */
export const movedTo = (round: Round, position: Position): Round => ({
  ...round,
  position,
  result: resultOnBoard(position),
  termination: null,
  loser: null,
  reason: null,
  comments: round.comments.filter(({ after }) => after <= position.moves.length),
});

export function newRound(seats: readonly Contestant[], position: Position, setupMoves = 0): Round {
  const ending = { result: null, termination: null, loser: null, reason: null };
  const notes = { assists: [], date: new Date().toISOString(), otherTags: {}, comments: [] };
  return movedTo({ seats, position, setupMoves, ...ending, ...notes }, position);
}

export const givenUp = (
  round: Round,
  loser: Seat,
  termination: 'resignation' | 'forfeit',
  reason: string | null = null,
): Round => ({
  ...round,
  result: forfeitBy(loser, round.seats.length).result,
  termination,
  loser,
  reason,
});

export const assisted = (round: Round, ...assists: readonly string[]): Round => ({
  ...round,
  assists: [...new Set([...round.assists, ...assists])],
});

export const playerIn = ({ seats }: Round, seat: Seat | null): Contestant | null =>
  seat === null ? null : seats[seat - 1]!;

export const winnerOf = (round: Round): Contestant | null =>
  typeof round.result === 'number' ? playerIn(round, round.result) : null;

export const playerToMove = (round: Round): Contestant | null =>
  round.result === null ? playerIn(round, round.position.turn) : null;

/** Whether anything has happened since the board was set up. */
export const hasBegun = ({ position, setupMoves, result }: Round): boolean =>
  result !== null || position.moves.length > setupMoves;
