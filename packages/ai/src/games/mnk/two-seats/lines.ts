import { firstBlock, NO_BLOCKS } from '../boards/blocks.js';
import type { PatternBoard } from '../boards/pattern-board.js';
import { NO_SQUARE } from '../boards/layout.js';
import { MoveStack } from '../search/move-stack.js';
import { MAKES_FIVE, MAKES_FORK } from '../evaluation/patterns.js';
import type { PatternSearch } from './pattern-search.js';
import { NO_WIN } from './threat-search.js';

/** When nothing stops a threat, its own square is the natural try, or else any legal one. */
function lastTry(board: PatternBoard, threat: number): number {
  const square = board.find(threat, board.turn ^ 1);
  if (board.allows(square)) return square;
  return board.squares.findIndex((_, other) => board.isEmpty(other) && board.allows(other));
}

function block(board: PatternBoard): number {
  const blocks = board.blocks();
  return blocks === NO_BLOCKS ? lastTry(board, MAKES_FIVE) : firstBlock(blocks);
}

/** The likeliest answer to a fork. */
function defence({ board, threats }: PatternSearch): number {
  const moves = new MoveStack(board.layout.area, 1);
  threats.listDefences(moves);
  return moves.top > 0 ? moves.pick(0, moves.top) : lastTry(board, MAKES_FORK);
}

function nextMove(search: PatternSearch, winning: boolean): number {
  const { board, threats } = search;
  const { turn } = board;
  if (board.fives(turn) > 0) return board.find(MAKES_FIVE, turn);
  if (board.fives(turn ^ 1) > 0) return block(board);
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
