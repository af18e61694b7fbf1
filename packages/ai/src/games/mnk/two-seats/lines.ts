import { NO_SQUARE } from '../boards/layout.js';
import { MoveStack } from '../search/move-stack.js';
import { MAKES_FIVE, MAKES_FORK } from '../evaluation/patterns.js';
import type { PatternSearch } from './pattern-search.js';
import { NO_WIN } from './threat-search.js';

/**
 * The likeliest answer to a fork. If nothing stops it, the fork's own square is the natural try.
 */
function defence({ board, threats }: PatternSearch): number {
  const moves = new MoveStack(board.layout.area, 1);
  threats.listDefences(moves);
  return moves.top > 0 ? moves.pick(0, moves.top) : board.find(MAKES_FORK, board.turn ^ 1);
}

function nextMove(search: PatternSearch, winning: boolean): number {
  const { board, threats } = search;
  const { turn } = board;
  if (board.fives(turn) > 0) return board.find(MAKES_FIVE, turn);
  if (board.fives(turn ^ 1) > 0) return board.find(MAKES_FIVE, turn ^ 1);
  if (board.forks(turn) > 0) return board.find(MAKES_FORK, turn);
  if (winning && threats.byFours() !== NO_WIN) return threats.move;
  if (threats.knownWin() !== NO_SQUARE) return threats.knownWin();
  if (search.knownMove() !== NO_SQUARE) return search.knownMove();
  return board.forks(turn ^ 1) > 0 ? defence(search) : NO_SQUARE;
}

/** The play from a move on, as far as it is forced or the searches remember it. */
export function lineFrom(search: PatternSearch, first: number, winner: number): number[] {
  const { board } = search;
  const line: number[] = [];
  for (let square = first; square !== NO_SQUARE;) {
    const wins = board.threatOf(square, board.turn) === MAKES_FIVE;
    line.push(square);
    board.play(square);
    square = wins ? NO_SQUARE : nextMove(search, board.turn === winner);
  }
  line.forEach(() => board.undo());
  return line;
}
