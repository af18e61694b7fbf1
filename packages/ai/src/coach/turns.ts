import type { Position, Seat } from '@inarow/engine';
import { winningMove } from '../search/tactics.js';
import type { Threat } from './tutor.js';

export const playLine = <Details>(
  position: Position<Details>,
  line: readonly string[],
): Position<Details> => line.reduce((at, move) => at.play(move), position);

/** The other seat of two. */
export const rivalOf = (seat: Seat): Seat => 3 - seat;

/** The moves with which the seat to move wins in this turn, or none. */
export function winningTurn(position: Position): string[] {
  const move = position.outcome ? undefined : winningMove(position, () => 0);
  return move === undefined ? [] : [move, ...winningTurn(position.play(move))];
}

/** The whole of a turn that starts with `move` and wins, or no moves if there is none. */
export function winningTurnFrom(position: Position, move: string): string[] {
  const next = position.play(move);
  if (next.outcome) return next.outcome.winner === position.turn ? [move] : [];
  const rest = next.turn === position.turn ? winningTurn(next) : [];
  return rest.length > 0 ? [move, ...rest] : [];
}

/** Whether the last move ended its seat's turn, and another seat has won or can win at once. */
export function handsOverWin(next: Position): boolean {
  const mover = next.previous!.turn;
  if (next.outcome) return next.outcome.winner !== null && next.outcome.winner !== mover;
  return next.turn !== mover && winningTurn(next).length > 0;
}

/** The start of a line, up to the end of the turn that it begins. */
export function firstTurn(position: Position, line: readonly string[]): string[] {
  const [move, ...rest] = line;
  if (move === undefined) return [];
  const next = position.play(move);
  return [move, ...(next.turn === position.turn ? firstTurn(next, rest) : [])];
}

/** The legal moves that win in this turn, or that end it with a win for the next seat to take. */
export const decisiveMoves = (position: Position): Threat[] =>
  position.legalMoves.flatMap((move): Threat[] => {
    const next = position.play(move);
    const seat = next.outcome?.winner ?? (winningTurn(next).length > 0 ? next.turn : null);
    return seat === null ? [] : [{ move, seat, kind: seat === position.turn ? 'wins' : 'loses' }];
  });
