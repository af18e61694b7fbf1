// White's own way to win at renju: a four that Black could block only on a forbidden point.
import type { ForbiddenPoint, MnkDetails, Position, Seat } from '@inarow/engine';
import { foulAt, lineRuleOf, sideOfSeat, WHITE } from '@inarow/engine/internal';
import { cellsOf, indexOf, threatRuns, winningSquares } from './mnk-runs.js';

type Board = Position<MnkDetails>;

/** A forbidden point on which White threatens to win. */
export type Trap = Pick<ForbiddenPoint, 'square' | 'reason'>;

const setsTraps = (position: Board, seat: Seat): boolean =>
  lineRuleOf(position.game) === 'renju' && sideOfSeat(position, seat) === WHITE;

/** The trap that a seat has sprung, if it has. */
export function trapOf(position: Board, seat: Seat): Trap | undefined {
  if (!setsTraps(position, seat)) return undefined;
  const wins = winningSquares(position, seat);
  return position.details.forbidden!.find(({ square }) => wins.includes(square));
}

/** A trap that a seat could spring with its next mark. */
export function trapAhead(position: Board, seat: Seat): Trap | undefined {
  if (!setsTraps(position, seat)) return undefined;
  for (const { empty } of threatRuns(position, seat, 2)) {
    for (const [move, square] of [empty, empty.toReversed()] as [string, string][]) {
      // White's own stone may free the point, so it is judged with that stone on the board.
      const cells = cellsOf(position);
      cells[indexOf(position, move)] = WHITE;
      const foul = foulAt(position.details, cells, indexOf(position, square));
      if (foul) return { square, reason: foul.reason };
    }
  }
  return undefined;
}
