import { QUARTO_BLOCKS, QUARTO_LINES } from '@inarow/engine/internal';
import { countBits } from '../../search/count-bits.js';

/**
 * The sets of four squares that can win, all called lines here. A set of lines is one bit for each,
 * and a set of squares is sixteen bits:    0  1  2  3
 *                                          4  5  6  7
 *                                          8  9 10 11
 *                                         12 13 14 15
 */
export interface Geometry {
  /** The squares of each line. */
  readonly squaresOf: Int32Array;
  /** The lines through each square. */
  readonly through: Int32Array;
}

export const SIXTEEN: readonly number[] = Array.from({ length: 16 }, (_, index) => index);

export const highestBit = (set: number): number => 31 - Math.clz32(set);

/** The set of the lowest member alone. Not `set & -set`: a -0 would turn the hot code to floats. */
export const lowestOnly = (set: number): number => set & ~(set - 1);

export const lowestBit = (set: number): number => highestBit(lowestOnly(set));

/** The members of a set of squares or pieces. */
export function membersOf(set: number): number[] {
  const members = [];
  for (let left = set; left; left &= left - 1) members.push(lowestBit(left));
  return members;
}

export const setOf = (members: readonly number[]): number =>
  members.reduce((set, member) => set | (1 << member), 0);

function build(lines: readonly (readonly number[])[]): Geometry {
  const squaresOf = Int32Array.from(lines, setOf);
  const through = Int32Array.from(SIXTEEN, (square) =>
    setOf(lines.flatMap((line, index) => (line.includes(square) ? [index] : []))),
  );
  return { squaresOf, through };
}

const built: Geometry[] = [];

export const geometryOf = (blocks: boolean): Geometry =>
  (built[Number(blocks)] ??= build(blocks ? [...QUARTO_LINES, ...QUARTO_BLOCKS] : QUARTO_LINES));

/** The lines with at most so many of the `empty` squares. */
export function linesWithin({ squaresOf }: Geometry, empty: number, gaps: number): number {
  let lines = 0;
  for (let line = 0; line < squaresOf.length; line++) {
    if (countBits(squaresOf[line]! & empty) <= gaps) lines |= 1 << line;
  }
  return lines;
}
