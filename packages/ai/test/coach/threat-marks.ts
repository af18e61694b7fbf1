// What a threat mark claims of its square or piece.
import { moveForces } from './grammar.js';
import {
  boardTaken,
  completesThree,
  isFatal,
  threatensBoard,
  threatSquares,
} from './board-facts.js';

function isTrue(position, { move, kind, seat }) {
  if (kind === 'loses') return seat !== position.turn && isFatal(position.play(move));
  if (seat === position.turn) {
    return kind === 'wins' ? moveForces(position, move, 1) : boardTaken(position.play(move)) >= 0;
  }
  if (position.game.name === 'mnk') return threatSquares(position, seat).includes(move);
  const { row, column } = position.game.squares.flat().find(({ name }) => name === move);
  const board = Math.floor(row / 3) * 3 + Math.floor(column / 3);
  return (
    threatensBoard(position, seat, board, move) &&
    (kind === 'wins-board' || completesThree(position.details.owners, seat, board))
  );
}

/** The marks that are false, and the moves that win at once and have no mark. */
export function wrongMarks(position, marks) {
  const isMarked = (move) => marks.some((mark) => mark.move === move && mark.kind === 'wins');
  return [
    ...marks.filter((mark) => !isTrue(position, mark)),
    ...position.legalMoves.filter((move) => moveForces(position, move, 1) && !isMarked(move)),
  ];
}
