import type { RatedMove } from '../../analysis.js';

/** The move that was played beside the best one known, both from the mover's side. */
export interface Comparison {
  readonly played: RatedMove;
  readonly best: RatedMove;
  /** The expected score lost. */
  readonly loss: number;
  /** It looks like a mistake, but noise alone could have made it so. */
  readonly isInDoubt: boolean;
}

/** Compares the moves of one game, whose positions have all had a first search. */
export interface Comparer {
  /** Every move, by the searches so far. */
  compare(): Comparison[];
  /** Searches on for a move that is in doubt. A few calls settle any move. */
  check(index: number, effort: number): Promise<void>;
  /** Each seat's expected score in every position. */
  chances(comparisons: readonly Comparison[]): number[][];
}

/** A little less than an inaccuracy, because a deeper search may find more. */
export const SUSPICIOUS_LOSS = 0.035;

/**
 * What the search of a later position found is handed back only from this chance up. Below it may be
 * noise, which would be blamed on the move before.
 */
export const DECISIVE = 0.9;
