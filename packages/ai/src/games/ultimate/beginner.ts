/** How a beginner sees a move: as tic-tac-toe on one small board, with little thought beyond it. */
import { CENTRE, FIRST_WON } from './codes.js';
import type { Core } from './core.js';
import { boardOf, squareOf } from './notation.js';

// Random noise of up to 1 is added to each move's score, so a small bonus only tilts the choice.
const WINS_A_BOARD = 2;
const BLOCKS = 0.7;
const MAKES_A_PAIR = 0.5;
const TAKES_THE_CENTRE = 0.2;
const GIVES_A_BOARD = -1;

export function appealOf(core: Core, move: number, careful: boolean): number {
  const side = core.side.value;
  const pattern = core.patternOf(boardOf(move));
  const square = squareOf(move);
  const bit = 1 << square;
  let appeal = 0;
  if (pattern < FIRST_WON) {
    const own = core.marksIn(pattern, side);
    if (core.winningIn(pattern, side) & bit) appeal += WINS_A_BOARD;
    else if (core.winningIn(pattern, 1 - side) & bit) appeal += BLOCKS;
    else if (core.completing(own | bit) & core.emptyIn(pattern)) appeal += MAKES_A_PAIR;
    if (square === CENTRE) appeal += TAKES_THE_CENTRE;
  }
  if (!careful) return appeal;
  core.play(move);
  const next = core.patternOf(square);
  if (core.winningIn(next, 1 - side)) appeal += GIVES_A_BOARD;
  core.undo();
  return appeal;
}
