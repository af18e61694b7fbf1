/** The margins by which the search prunes. Depths are in parts of a `PLY`. */
export interface Pruning {
  /** The depth that an answer to a fork costs, and a move that makes a four. */
  readonly defenceCost: number;
  readonly fourCost: number;
  /** The share of the usual reduction that an answer to a fork gets. */
  readonly defenceShare: number;
  /** A position that the table does not know is unlikely to matter, and loses this much depth. */
  readonly noveltyCost: number;
  /** For each ply left, how far above the window an evaluation must be to be trusted. */
  readonly futilityMargin: number;
  /** The same below the window, where `razorBase` is added. */
  readonly razorMargin: number;
  readonly razorBase: number;
  /** The moves tried at a node: these, and `movesPerPly` more for each ply left. */
  readonly fewestMoves: number;
  readonly movesPerPly: number;
  /** A move loses a ply of depth for each such step by which its merit trails the best. */
  readonly meritPerPly: number;
  /** It also loses this much for the square root of its place in the list. */
  readonly latenessCost: number;
  /** A move is skipped if it would lose this much more depth than is left. */
  readonly pruningDepth: number;
}

export const LINEAR_PRUNING: Pruning = {
  defenceCost: 4,
  fourCost: 8,
  defenceShare: 0,
  noveltyCost: 3,
  futilityMargin: 28,
  razorMargin: 90,
  razorBase: 80,
  fewestMoves: 4,
  movesPerPly: 2,
  meritPerPly: 110,
  latenessCost: 2.5,
  pruningDepth: 12,
};

/** These were tuned together in matches, by simultaneous perturbation. */
export const NETWORK_PRUNING: Pruning = {
  defenceCost: 2,
  fourCost: 6,
  defenceShare: 0.55,
  noveltyCost: 5,
  futilityMargin: 32,
  razorMargin: 115,
  razorBase: 140,
  fewestMoves: 3,
  movesPerPly: 3,
  meritPerPly: 95,
  latenessCost: 2.6,
  pruningDepth: 6,
};
