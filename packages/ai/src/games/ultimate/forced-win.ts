/**
 * Seat 1's forced win under `won=open`, found by Bertholon and others (arXiv 2006.02353).
 *
 * Seat 1 opens in the very centre and keeps sending seat 2 back to the centre board. Seat 2's
 * eighth move fills that board, and its square names the trap. From then on seat 1 sends seat 2 to
 * the trap's board, or else to the one opposite, and collects three boards in a line meanwhile.
 */
import { CENTRE } from './codes.js';
import { moveOf, squareOf } from './notation.js';

/** After this many moves the centre board is full. */
const OPENING = 16;

function nextMove(moves: readonly number[], played: number): number {
  if (played === 0) return moveOf(CENTRE, CENTRE);
  const sentTo = squareOf(moves[played - 1]!);
  if (played < OPENING) return moveOf(sentTo, CENTRE);
  const trap = squareOf(moves[OPENING - 1]!);
  const opposite = 8 - trap;
  const board = sentTo === CENTRE ? opposite : sentTo;
  const taken = moves.lastIndexOf(moveOf(board, trap), played - 1) >= 0;
  return moveOf(board, taken ? opposite : trap);
}

/** The next move of the forced win, or null unless seat 1 is to move and has kept to it so far. */
export function forcedWinMove(moves: readonly number[]): number | null {
  if (moves.length % 2 === 1) return null;
  for (let played = 0; played < moves.length; played += 2) {
    if (moves[played] !== nextMove(moves, played)) return null;
  }
  return nextMove(moves, moves.length);
}
