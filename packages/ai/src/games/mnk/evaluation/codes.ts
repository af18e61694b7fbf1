/** The numbers for shapes and threats. The search's assembly reads this file too. */

/**
 * A shape is what a mark on an empty square would make of one line through it. The names are
 * gomoku's, but they count down from k: a "four" lacks one mark, a "three" two. An open shape has
 * room to become an open four, which wins in two places.
 */
export const DEAD = 0;
export const ONE = 1;
export const OPEN_ONE = 2;
/** The three shapes after it are twos that are open in one, two or three ways. */
export const TWO = 3;
export const THREE = 7;
/** This and the next: open in one way or two. */
export const OPEN_THREE = 8;
export const FOUR = 10;
export const OPEN_FOUR = 11;
export const FIVE = 12;
/** The shapes that have weights. */
export const SHAPES = 13;
/** Only for Black in renju: an overline, or two fours in one line. */
export const FOUL = 13;

/** A line is a word for each seat, with a bit for each square and this many walls at each end. */
export const WALLS = 5;

/** A pattern is one seat's four shapes on a square, four bits each:   / | \ | down | across */
export const PATTERNS = 1 << 16;

/** A pattern's threat is the most that a mark there would do. */
export const NO_THREAT = 0;
/** The square shares a live run with a mark. */
export const LINKS = 1;
export const MAKES_THREE = 2;
export const MAKES_FOUR = 3;
/** An open four or two fours: too many to block. */
export const MAKES_FORK = 4;
export const MAKES_FIVE = 5;

/** What a pattern of Black's says about renju's forbidden points. */
export const ALLOWED = 0;
export const FORBIDDEN = 1;
/** Two open threes, which are forbidden only if both could become straight fours. */
export const DOUBTFUL = 2;

export const FREESTYLE = 0;
export const STANDARD = 1;
export const RENJU = 2;
export const CARO = 3;
