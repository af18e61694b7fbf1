/** How a beginner sees a move: as tic-tac-toe on one small board, with little thought beyond it. */
import { boardOf, CENTRE, squareOf, type Board } from './board.js';
import { completing, emptyIn, FIRST_WON, marksIn, winningIn } from './patterns.js';

// Random noise of up to 1 is added to each move's score, so a small bonus only tilts the choice.
const WINS_A_BOARD = 2;
const BLOCKS = 0.7;
const MAKES_A_PAIR = 0.5;
const TAKES_THE_CENTRE = 0.2;
const GIVES_A_BOARD = -1;

export function appealOf(board: Board, move: number, careful: boolean): number {
  const { side, patterns } = board;
  const pattern = patterns[boardOf(move)]!;
  const square = squareOf(move);
  const bit = 1 << square;
  let appeal = 0;
  if (pattern < FIRST_WON) {
    const own = marksIn(pattern, side);
    if (winningIn(pattern, side) & bit) appeal += WINS_A_BOARD;
    else if (winningIn(pattern, 1 - side) & bit) appeal += BLOCKS;
    else if (completing(own | bit) & emptyIn(pattern)) appeal += MAKES_A_PAIR;
    if (square === CENTRE) appeal += TAKES_THE_CENTRE;
  }
  if (!careful) return appeal;
  board.play(move);
  const next = patterns[square]!;
  if (winningIn(next, 1 - side)) appeal += GIVES_A_BOARD;
  board.undo();
  return appeal;
}
