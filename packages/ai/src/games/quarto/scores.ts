/**
 * A score is for the seat to move: 0 for a draw, and for a win the number of squares that are empty
 * just before the winning placement. So a quicker win scores more, and a score does not depend on
 * where the search began.
 */
import type { Verdict } from '../../analysis.js';
import { emptyCount, isPlacing, quietPieces, winningSquares, type Board } from './board.js';

export interface Bounds {
  least: number;
  most: number;
}

export const exactly = (score: number): Bounds => ({ least: score, most: score });

export const isExact = ({ least, most }: Bounds): boolean => least === most;

/** The same bounds for the other seat. */
export const reversed = ({ least, most }: Bounds): Bounds => ({ least: 0 - most, most: 0 - least });

/** What a look at the next placement tells. */
export function plainBounds(board: Board): Bounds {
  const empties = emptyCount(board);
  if (empties === 0) return exactly(0);
  if (!isPlacing(board)) {
    if (quietPieces(board).length === 0) return exactly(-empties);
    return { least: Math.min(0, 2 - empties), most: empties - 1 };
  }
  if (winningSquares(board).length > 0) return exactly(empties);
  return { least: 1 - empties, most: Math.max(0, empties - 2) };
}

/** The score of a win in the turn being played. Each later turn, of either seat, takes 1 off. */
export const topScore = (board: Board): number => emptyCount(board) + Number(!isPlacing(board));

/** A turn with a higher {@link topScore} loses only by handing over a win (Goossens, 1998). */
export const FIRST_DANGER = 13;

/** Each seat places on every other turn, so half of the scores cannot occur. */
export const canOccur = (board: Board, score: number): boolean =>
  score === 0 || ((topScore(board) - score) & 1) === Number(score < 0);

export function verdictOf(board: Board, { least, most }: Bounds): Verdict {
  const turns = ((topScore(board) - Math.abs(least)) >> 1) + 1;
  if (least > 0) return { value: 'win', ...(least === most && { winIn: turns }) };
  if (most < 0) return { value: 'loss', ...(least === most && { lossIn: turns }) };
  return { value: least === most ? 'draw' : null };
}
