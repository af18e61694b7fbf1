/**
 * Scores are for the seat to move. A proven win is `WIN` less the most moves that it can take,
 * counted from the root. Everything up to `LARGEST_GUESS` is a heuristic evaluation. The
 * search's assembly reads this file too.
 */

export const WIN = 30_000;
export const PROVEN = WIN - 1000;
export const LARGEST_GUESS = 6000;
/** The evaluation at which the odds of winning are e to 1. */
export const SCORE_SCALE = 200;
/**
 * An evaluation is a sum over hundreds of squares, so each is weighed in finer units, called
 * grains.
 */
export const GRAINS = 16;
/**
 * A move's merit is its score for move ordering. This lead in merit makes it e times as likely to
 * be the best.
 */
export const MERIT_SCALE = 64;

/** Depths are counted in parts of a move, so that a forcing one can cost less than a quiet one. */
export const PLY = 8;
/** What a search for a win returns when it finds none. Otherwise it counts the moves to the end. */
export const NO_WIN = 0;
