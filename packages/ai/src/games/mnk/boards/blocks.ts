/**
 * The squares that stop a five, packed in one word so that the search allocates nothing. There is
 * one at most, except in caro, where a stone just beyond the line may do as well.
 *
 *     for (let blocks = board.blocks(); blocks !== NO_BLOCKS; blocks = laterBlocks(blocks))
 */
export const NO_BLOCKS = 0;

const BITS = 9;

export const withBlock = (blocks: number, square: number): number =>
  (blocks << BITS) | (square + 1);

/** `NO_SQUARE` if there is none. */
export const firstBlock = (blocks: number): number => (blocks & ((1 << BITS) - 1)) - 1;

export const laterBlocks = (blocks: number): number => blocks >> BITS;
