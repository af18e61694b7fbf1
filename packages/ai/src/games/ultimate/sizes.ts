/**
 * The shape of Ultimate's network. The assembly of the search and of the trainer read this file too.
 *
 * Each side has WIDTH sums, to which every board adds a row of weights, and the forced board one
 * more. A move changes one board, so it swaps one row. A row's first number is the side's estimated
 * chance of winning that board.
 *
 *    a side's strength = its positive sums, weighed by the head for this stage of the game
 *                      + for each line of boards, the product of its chances of winning them
 */
export const WIDTH = 32;
export const BOARD_CHANCE = 0;

/** A row is the sum of the weights of its pattern's features. */
export const FEATURES = 142;
/** The first so many tell of a board as a whole, and every pattern has just one of them. */
export const WHOLE_FEATURES = 52;
/** The three tables of weights: for any board, and for the forced board as each side sees it. */
export const EVERY_BOARD = 0;
export const MOVING = 1;
export const WAITING = 2;
export const TABLES = 3;

/** After the tables come two heads for each stage: that of the side to move, and the other's. */
export const HEADS = TABLES * 9 * FEATURES * WIDTH;
export const STAGES = 8;
/** And then the bonus of each case of the whole position. */
export const BONUSES = HEADS + STAGES * 2 * WIDTH;
export const CASES = 1744;
export const WEIGHTS = BONUSES + CASES;
