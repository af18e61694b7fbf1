/** The entries of the host's transposition table, whose bits `codes.ts` gives. */
import { DEPTH_SHIFT, MISSING } from '../../src/games/ultimate/codes.js';
import { highKey, lowKey, ply } from './board.js';
import { find, keep } from './host.js';
import { isLoss, isWin } from './scores.js';

export const AT_LEAST = 1 << 14;
export const AT_MOST = 1 << 15;
export const NO_MOVE = -1;

/** A table holds a win by its distance from the position, and a search by that from the root. */
function shifted(score: i32, plies: i32): i32 {
  return isWin(score) ? score + plies : isLoss(score) ? score - plies : score;
}

export function probe(): i32 {
  return find(lowKey(), highKey());
}

export function remember(score: i32, bounds: i32, depth: i32, move: i32): void {
  const place = (move >> 4) * 9 + (move & 15);
  keep(lowKey(), highKey(), (shifted(score, ply) << 16) | bounds | (depth << DEPTH_SHIFT) | place);
}

export function scoreIn(entry: i32): i32 {
  return shifted(entry >> 16, -ply);
}

export function depthIn(entry: i32): i32 {
  return (entry >> DEPTH_SHIFT) & 127;
}

export function moveIn(entry: i32): i32 {
  const place = entry & 127;
  return entry === MISSING ? NO_MOVE : ((place / 9) << 4) | (place % 9);
}
