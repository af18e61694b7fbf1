/**
 * Everything that matters about one small board, as one number: its pattern.
 *
 *    0 1 2     Sets of squares, and sets of boards, are nine bits in this order.
 *    3 4 5     An undecided board is its squares in base 3: 0 empty, 1 side 0's, 2 side 1's.
 *    6 7 8     A won board is only its owner and the squares that can still be played.
 */
import { ALL, FIRST_WON, PATTERNS } from '../../src/games/ultimate/codes.js';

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
const STANDING_BITS = 1 | (1 << THREATENED) | (1 << WITHIN_REACH);

export const LINE_COUNT = 8;
export const LINES = changetype<StaticArray<u16>>(
  memory.data<u16>([0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124]),
);

const LINES_IN = changetype<StaticArray<u8>>(memory.data(ALL + 1));
const IN_LINES = changetype<StaticArray<u16>>(memory.data(2 * (ALL + 1)));
const COMPLETING = changetype<StaticArray<u16>>(memory.data(2 * (ALL + 1)));
const TERNARY = changetype<StaticArray<u16>>(memory.data(2 * (ALL + 1)));

/** What is known of a pattern lies together: two standings, two sets of marks, the empty squares. */
const FACT_BYTES = 16;
const FACTS = memory.data(PATTERNS * FACT_BYTES, 64);
const MARKS = FACTS + 8;
const EMPTY = FACTS + 12;

export function linesIn(set: i32): i32 {
  return LINES_IN[set];
}

export function hasLine(set: i32): bool {
  return linesIn(set) !== 0;
}

/** The places of a set that are in one of its lines. */
export function inLines(set: i32): i32 {
  return IN_LINES[set];
}

/** The places that would give a set a line. */
export function completing(set: i32): i32 {
  return COMPLETING[set];
}

export function undecidedPattern(first: i32, second: i32): i32 {
  return <i32>TERNARY[first] + 2 * <i32>TERNARY[second];
}

export function wonPattern(side: i32, playable: i32): i32 {
  return FIRST_WON + (side << 9) + playable;
}

export function ownerOf(won: i32): i32 {
  return (won - FIRST_WON) >> 9;
}

/** The squares that can still be played. */
export function emptyIn(pattern: i32): i32 {
  return load<u16>(pattern * FACT_BYTES, EMPTY);
}

/** A side's marks on an undecided board. */
export function marksIn(pattern: i32, side: i32): i32 {
  return load<u16>(pattern * FACT_BYTES + side * 2, MARKS);
}

/** The squares that would win an undecided board for a side. */
export function winningIn(pattern: i32, side: i32): i32 {
  return completing(marksIn(pattern, side)) & emptyIn(pattern);
}

/** A side's standing once a board has this pattern. */
export function standingWith(standing: i32, board: i32, pattern: i32, side: i32): i32 {
  const own = load<i32>(pattern * FACT_BYTES + side * 4, FACTS);
  return (standing & ~(STANDING_BITS << board)) | (own << board);
}

/** The pattern after a mark. `leftOpen` is ALL if a won board stays playable, else 0. */
export function marked(pattern: i32, side: i32, square: i32, leftOpen: i32): i32 {
  const bit = 1 << square;
  if (pattern >= FIRST_WON) return pattern - bit;
  if (!hasLine(marksIn(pattern, side) | bit)) return pattern + ((<i32>TERNARY[bit]) << side);
  return wonPattern(side, (emptyIn(pattern) ^ bit) & leftOpen);
}

function describe(pattern: i32, side: i32, own: i32, empty: i32, standing: i32): void {
  store<i32>(pattern * FACT_BYTES + side * 4, standing, FACTS);
  store<u16>(pattern * FACT_BYTES + side * 2, own, MARKS);
  store<u16>(pattern * FACT_BYTES, empty, EMPTY);
}

function undecidedStanding(own: i32, empty: i32): i32 {
  const threatens = (completing(own) & empty) !== 0;
  return (i32(threatens) << THREATENED) | (i32(hasLine(own | empty)) << WITHIN_REACH);
}

for (let set = 1; set <= ALL; set++) {
  TERNARY[set] = <u16>(TERNARY[set >> 1] * 3 + (set & 1));
  for (let at = 0; at < LINE_COUNT; at++) {
    const missing = LINES[at] & ~set;
    if (missing === 0) {
      LINES_IN[set]++;
      IN_LINES[set] |= LINES[at];
    } else if (popcnt(missing) === 1) COMPLETING[set] |= <u16>missing;
  }
}

for (let empty = 0; empty <= ALL; empty++) {
  const filled = ALL ^ empty;
  // Steps through every subset of the filled squares.
  for (let first = filled; ; first = (first - 1) & filled) {
    const second = filled ^ first;
    const pattern = undecidedPattern(first, second);
    describe(pattern, 0, first, empty, undecidedStanding(first, empty));
    describe(pattern, 1, second, empty, undecidedStanding(second, empty));
    if (first === 0) break;
  }
  for (let side = 0; side < 2; side++) {
    describe(wonPattern(side, empty), side, 0, empty, 1 | (1 << WITHIN_REACH));
  }
}
