/** The numbers that the search's assembly and its host share. */

/** Sets of squares, and sets of boards, are nine bits in reading order. */
export const ALL = 0b111_111_111;
export const CENTRE = 4;
/** The forced board of a free move. */
export const FREE = 9;
/** A move is `board << 4 | square`, so every move is below this. */
export const MOVE_CODES = 9 << 4;
export const LONGEST_GAME = 81;

/** A small board is one number, its pattern. Patterns below this are undecided. */
export const FIRST_WON = 19_683;
/** Stands in for the pattern of the forced board when the move is free. */
export const ANY_BOARD = FIRST_WON + 2 * (ALL + 1);
export const PATTERNS = ANY_BOARD + 1;

/**
 * A score is for the side to move. An estimate is odd, and counts the log odds of that side's
 * expected score in steps of 1 / LOGIT. A game won `n` moves after the root scores `WIN - n`.
 */
export const LOGIT = 512;
export const LARGEST_ESTIMATE = 16 * LOGIT - 1;
export const WIN = 30_000;
export const SLOWEST_WIN = WIN - 2 * LONGEST_GAME;
export const INFINITE = WIN + 1;

/** The depth at which nothing is skipped or estimated. */
export const TO_THE_END = 127;

/**
 * What the transposition table gives for a position that it does not hold. Any other entry is
 *
 *    bits 31..16  score      15..14  bounds      13..7  depth      6..0  move, as board * 9 + square
 */
export const MISSING = 0;
export const DEPTH_SHIFT = 7;
