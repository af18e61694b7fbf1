/**
 * How much of a move's search to leave out. The numbers were tuned together in matches.
 *
 * Scores hardly move in the opening and swing widely near the end, so each difference between
 * scores is weighed against the swing that is usual after as many moves.
 */
import { LONGEST_GAME } from './scores.js';

const FIRST_MARGIN = 125;
const MARGIN_A_MOVE = 65;
/** Moves of depth taken off for coming late in the order. */
const LATENESS = 0.53;
/** And for each point of falling short of alpha, and of the most promising move. */
const SHORTFALL = 0.0095;
const LAG = 0.0032;
const MOST_AHEAD = 300;
const MOST_BEHIND = 1500;

const SWING = Float64Array.from({ length: LONGEST_GAME + 1 }, (_, played) =>
  Math.max(0.2, Math.min(1 + (played - 35) / 27, 1.55)),
);
// Rounded, because the last digits of a logarithm differ between JavaScript engines.
const LOG = Float64Array.from({ length: 128 }, (_, n) => Math.round(Math.log(n + 1) * 64) / 64);

/** A move that falls this far short of alpha is not searched. */
export const marginAt = (played: number, depth: number): number =>
  ((FIRST_MARGIN + MARGIN_A_MOVE * (depth - 2)) * SWING[played]!) | 0;

/** How much less deep the `index`th move is first tried. */
export function reductionAt(
  played: number,
  depth: number,
  index: number,
  shortfall: number,
  lag: number,
): number {
  const behind =
    SHORTFALL * Math.max(-MOST_AHEAD, Math.min(shortfall, MOST_BEHIND)) +
    LAG * Math.min(lag, MOST_BEHIND);
  const reduction = LATENESS * LOG[index]! * LOG[depth]! + behind / SWING[played]!;
  return Math.min(depth - 2, reduction | 0);
}
