/** How samples lie in memory. The trainer's assembly reads this file too. */

/** A sample is the nine patterns, the forced board, the side to move, and its expected score. */
export const SAMPLE = 12;
export const FORCED = 9;
export const SIDE = 10;
export const TARGET = 11;
/** The target of a sure win. */
export const CERTAIN = 0xffff;

export const BATCH = 4096;
