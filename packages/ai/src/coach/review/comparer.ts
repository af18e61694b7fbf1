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
  /** Every move, once there will be no more checks. A loss that may be mere noise is no mistake. */
  conclude(): Comparison[];
  /** Searches on for a move that is in doubt. A few calls settle any move. */
  check(index: number, effort: number): Promise<void>;
  /** Each seat's expected score in every position. */
  chances(comparisons: readonly Comparison[]): number[][];
}

export const INACCURACY = 0.05;

/** A little less than an inaccuracy, because a deeper search may find more. */
export const SUSPICIOUS_LOSS = 0.035;

/**
 * The search of a later position changes the rating of an earlier move only if it gives a seat at
 * least this chance. A smaller difference may be noise, which would be blamed on that move.
 */
export const DECISIVE = 0.9;
