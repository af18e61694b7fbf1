/**
 * How much of a move's search to leave out. The numbers were tuned together in matches.
 *
 * Scores hardly move in the opening and swing widely near the end, so each difference between
 * scores is weighed against the swing that is usual after as many moves.
 */
import { LONGEST_GAME, TO_THE_END } from '../../src/games/ultimate/codes.js';
import { played } from './board.js';

const FIRST_MARGIN = 125;
const MARGIN_A_MOVE = 65;
/** Moves of depth taken off for coming late in the order. */
const LATENESS = 0.53;
/** And for each point of falling short of alpha, and of the most promising move. */
const SHORTFALL = 0.0095;
const LAG = 0.0032;
const MOST_AHEAD = 300;
const MOST_BEHIND = 1500;

const SWING = changetype<StaticArray<f64>>(memory.data((LONGEST_GAME + 1) * 8, 8));
for (let moves = 0; moves <= LONGEST_GAME; moves++) {
  SWING[moves] = max(0.2, min(1 + <f64>(moves - 35) / 27, 1.55));
}
const LOG = changetype<StaticArray<f64>>(memory.data((TO_THE_END + 1) * 8, 8));
for (let n = 0; n <= TO_THE_END; n++) LOG[n] = Math.round(Math.log(n + 1) * 64) / 64;

/** A move that falls this far short of alpha is not searched. */
export function marginAt(depth: i32): i32 {
  return <i32>(<f64>(FIRST_MARGIN + MARGIN_A_MOVE * (depth - 2)) * SWING[played()]);
}

/** How much less deep the `index`th move is first tried. */
export function reductionAt(depth: i32, index: i32, shortfall: i32, lag: i32): i32 {
  const behind =
    SHORTFALL * <f64>max(-MOST_AHEAD, min(shortfall, MOST_BEHIND)) +
    LAG * <f64>min(lag, MOST_BEHIND);
  return min(depth - 2, <i32>(LATENESS * LOG[index] * LOG[depth] + behind / SWING[played()]));
}
