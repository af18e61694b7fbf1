/**
 * The shape of gomoku's network. The assembly of the search and of the trainer read this file too.
 *
 * Each empty square adds up a row of weights for each of its four lines, and squares what is
 * positive. The sum over the squares feeds one hidden layer, which gives the position's value and
 * the weights by which the same squares are rated as moves.
 */

/** How far a square sees along a line, to each side. */
export const SIGHT = 4;
/** The ways to fill one side: stones or none on as many squares as there are before the edge. */
export const HALVES = 1 + 3 + 9 + 27 + 81;
/** A line as a square sees it is numbered by its halves: `before * HALVES + after`. */
export const ROWS = HALVES * HALVES;

/** The channels of one colour. The other's are the same function of the line with colours swapped. */
export const WIDTH = 16;
export const CHANNELS = 2 * WIDTH;
export const HIDDEN = 32;

/** A channel is held as a whole number, with this for 1, and is clipped at twice as much. */
export const UNIT = 2048;
/** Squaring in 16 bits leaves this for 1. */
export const SQUARED_UNIT = (UNIT * UNIT) >> 15;

/** Where the parts of a head start among its weights. Each layer's biases come first. */
export const HIDDEN_LAYER = 0;
export const POLICY_LAYER = HIDDEN_LAYER + (1 + CHANNELS) * HIDDEN;
/** One bias, padded to four, and a weight for each hidden unit. */
export const VALUE_LAYER = POLICY_LAYER + (1 + HIDDEN) * CHANNELS;
export const HEAD_SIZE = VALUE_LAYER + 4 + HIDDEN;
