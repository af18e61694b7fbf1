/**
 * Everything that matters about one small board, as one number: its pattern.
 *
 *    0 1 2     Sets of squares, and sets of boards, are nine bits in this order.
 *    3 4 5     An undecided board is its squares in base 3: 0 empty, 1 side 0's, 2 side 1's.
 *    6 7 8     A won board is only its owner and the squares that can still be played.
 */
import { straightLines } from '@inarow/engine/internal';

export const ALL = 0b111_111_111;

/** Patterns below this are undecided. */
export const FIRST_WON = 3 ** 9;
/** Stands in for the pattern of the forced board when the move is free. */
export const ANY_BOARD = FIRST_WON + 2 * (ALL + 1);
export const PATTERNS = ANY_BOARD + 1;

/**
 * A side's standing is three sets of boards in one number:
 *
 *    bits 26..18  boards it owns or could still win
 *    bits 17..9   boards it could win with one mark
 *    bits  8..0   boards it owns
 */
export const THREATENED = 9;
export const WITHIN_REACH = 18;
/** The bits of a standing that tell of board 0. */
export const STANDING_BITS = 1 | (1 << THREATENED) | (1 << WITHIN_REACH);

export const LINES: readonly number[] = straightLines({ width: 3, height: 3 }, 3).map((line) =>
  line.reduce((set, place) => set | (1 << place), 0),
);

const LINES_IN = new Uint8Array(ALL + 1);
const IN_LINES = new Uint16Array(ALL + 1);
const COUNT = new Uint8Array(ALL + 1);
const COMPLETING = new Uint16Array(ALL + 1);
const TERNARY = new Uint16Array(ALL + 1);
const EMPTY = new Uint16Array(PATTERNS);
// These two are indexed by `pattern * 2 + side`.
const MARKS = new Uint16Array(PATTERNS * 2);
const STANDING = new Int32Array(PATTERNS * 2);

export const hasLine = (set: number): boolean => LINES_IN[set] !== 0;
export const linesIn = (set: number): number => LINES_IN[set]!;
/** The places of a set that are in one of its lines. */
export const inLines = (set: number): number => IN_LINES[set]!;
export const countOf = (set: number): number => COUNT[set]!;
export const lowestOf = (set: number): number => 31 - Math.clz32(set & -set);
/** The places that would give a set a line. */
export const completing = (set: number): number => COMPLETING[set]!;

export const undecidedPattern = (first: number, second: number): number =>
  TERNARY[first]! + 2 * TERNARY[second]!;
export const wonPattern = (side: number, playable: number): number =>
  FIRST_WON + (side << 9) + playable;
export const ownerOf = (won: number): number => (won - FIRST_WON) >> 9;

/** The squares that can still be played. */
export const emptyIn = (pattern: number): number => EMPTY[pattern]!;
/** A side's marks on an undecided board. */
export const marksIn = (pattern: number, side: number): number => MARKS[pattern * 2 + side]!;
/** The squares that would win an undecided board for a side. */
export const winningIn = (pattern: number, side: number): number =>
  completing(marksIn(pattern, side)) & emptyIn(pattern);
/** What a pattern on board 0 adds to a side's standing. */
export const standingIn = (pattern: number, side: number): number => STANDING[pattern * 2 + side]!;

/** The pattern after a mark. `leftOpen` is ALL if a won board stays playable, else 0. */
export function marked(pattern: number, side: number, square: number, leftOpen: number): number {
  const bit = 1 << square;
  if (pattern >= FIRST_WON) return pattern - bit;
  if (!hasLine(marksIn(pattern, side) | bit)) return pattern + (TERNARY[bit]! << side);
  return wonPattern(side, (emptyIn(pattern) ^ bit) & leftOpen);
}

function describe(pattern: number, side: number, own: number, other: number): void {
  const threatens = (completing(own) & emptyIn(pattern)) !== 0;
  MARKS[pattern * 2 + side] = own;
  STANDING[pattern * 2 + side] =
    (threatens ? 1 << THREATENED : 0) | (hasLine(ALL ^ other) ? 1 << WITHIN_REACH : 0);
}

for (let set = 1; set <= ALL; set++) {
  COUNT[set] = COUNT[set >> 1]! + (set & 1);
  TERNARY[set] = TERNARY[set >> 1]! * 3 + (set & 1);
  for (const line of LINES) {
    const missing = line & ~set;
    if (missing === 0) {
      LINES_IN[set]!++;
      IN_LINES[set]! |= line;
    } else if ((missing & (missing - 1)) === 0) COMPLETING[set]! |= missing;
  }
}

for (let empty = 0; empty <= ALL; empty++) {
  const filled = ALL ^ empty;
  // Steps through every subset of the filled squares.
  for (let first = filled; ; first = (first - 1) & filled) {
    const pattern = undecidedPattern(first, filled ^ first);
    EMPTY[pattern] = empty;
    describe(pattern, 0, first, filled ^ first);
    describe(pattern, 1, filled ^ first, first);
    if (first === 0) break;
  }
  for (let side = 0; side < 2; side++) {
    EMPTY[wonPattern(side, empty)] = empty;
    STANDING[wonPattern(side, empty) * 2 + side] = 1 | (1 << WITHIN_REACH);
  }
}
