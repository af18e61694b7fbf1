import type { Game } from '@inarow/engine';
import type { Search } from '../../search/budget.js';
import { after, emptyCount, isPlacing, moveName, movesOf, NONE } from './board.js';
import { quietPieces, winningSquares, type Board } from './board.js';
import { CALL } from './root.js';
import type { Solver } from './solver.js';

/** The call, if a line made on this board would need one. */
export const callFor = (game: Game, board: Board): string[] =>
  game.options.call === 'manual' && emptyCount(board) > 1 ? [CALL] : [];

/** A move for when the search has none to prefer. */
const plainMove = (board: Board): number =>
  (isPlacing(board) ? undefined : quietPieces(board)[0]) ?? movesOf(board)[0]!;

/** Best play from a board whose exact score is known: to the end, unless the budget stops. */
export function* bestPlay(
  game: Game,
  solver: Solver,
  start: Board,
  startScore: number,
): Search<string[]> {
  const line: string[] = [];
  for (let board = start, score = startScore; emptyCount(board) > 0;) {
    const [win] = winningSquares(board);
    if (win !== undefined) return [...line, moveName(game, board, win), ...callFor(game, board)];
    if (!(yield* solver.reaches(board, score))) break;
    const move = solver.move === NONE ? plainMove(board) : solver.move;
    line.push(moveName(game, board, move));
    if (!isPlacing(board)) score = -score;
    board = after(board, move);
  }
  return line;
}
