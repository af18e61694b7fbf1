/** The margins by which the search prunes. The host sets them, and `pruning.ts` there explains them. */
import { PLY } from '../../src/games/mnk/evaluation/scores.js';

/* eslint-disable prefer-const -- The host assigns them. */

export let defenceCost = 0;
export let fourCost = 0;
export let defenceShare: f64 = 0;
export let noveltyCost = 0;
export let futilityMargin = 0;
export let razorMargin = 0;
export let razorBase = 0;
export let fewestMoves = 0;
export let movesPerPly = 0;
export let meritPerPly: f64 = 0;
export let latenessCost: f64 = 0;
export let pruningDepth = 0;

/** Late-move reduction: a move loses depth for a low merit, and for coming late in the list. */
export function reductionOf(shortfall: i32, tried: i32): i32 {
  if (tried === 0) return 0;
  return <i32>(<f64>(shortfall * PLY) / meritPerPly + latenessCost * sqrt(<f64>tried));
}
