/** The network's numbers for the lines that a square can see. */
import { HALVES, SIGHT } from './sizes.js';

/** For each half, what stands on it, nearest first: 0 for nothing, 1 for Black and 2 for White. */
export const HALF_LINES: readonly (readonly number[])[] = Array.from({ length: SIGHT + 1 }).flatMap(
  (_, length) =>
    Array.from({ length: 3 ** length }, (_, code) =>
      Array.from({ length }, (_, at) => Math.floor(code / 3 ** at) % 3),
    ),
);

/** Each half with its colours swapped. */
export const SWAPPED_HALVES: readonly number[] = HALF_LINES.map((stones) =>
  stones.reduce((half, stone, at) => half + (1 + ((3 - stone) % 3)) * 3 ** at, 0),
);

/** A line and its mirror image share their weights, so there are only this many to store. */
export const DISTINCT_LINES = (HALVES * (HALVES + 1)) / 2;

export function distinctLine(one: number, other: number): number {
  const larger = Math.max(one, other);
  return (larger * (larger + 1)) / 2 + Math.min(one, other);
}
