/**
 * What the network is told about a small board. Patterns share these few features, so what it
 * learns from one pattern carries over to those it has never seen.
 */
import { ANY_BOARD, FIRST_WON } from '../../src/games/ultimate/codes.js';
import { WHOLE_FEATURES } from '../../src/games/ultimate/sizes.js';
import { emptyIn, LINE_COUNT, LINES, marksIn, ownerOf, winningIn } from './patterns.js';

/** How near a side is to a board: no way, three marks, two (by 1, 2 or more lines), one (1, more). */
const GRADES = 7;
const WON = GRADES * GRADES;
const LOST = WON + 1;
const FREE_MOVE = LOST + 1;
/** What a mark on an empty square would do for a side: nothing much, make a pair, or win. */
const USES = 3;
const ON_A_WON_BOARD = USES * USES;
const SQUARE_KINDS = ON_A_WON_BOARD + 1;

/** One for the board, and one for each empty square. */
export const MOST_FEATURES = 10;

/** A side's grade in an undecided pattern, above the squares that are in a line with one of its marks. */
function prospectOf(pattern: i32, side: i32): i32 {
  const own = marksIn(pattern, side);
  const other = marksIn(pattern, side ^ 1);
  let open = 0;
  let begun = 0;
  let pairing = 0;
  for (let at = 0; at < LINE_COUNT; at++) {
    const line = <i32>LINES[at];
    if (line & other) continue;
    open = 1;
    if (popcnt(line & own) !== 1) continue;
    begun++;
    pairing |= line;
  }
  const winning = winningIn(pattern, side);
  const grade = winning ? 4 + min(popcnt(winning), 2) : open + min(begun, 3);
  return (grade << 9) | pairing;
}

function useOf(prospect: i32, winning: i32, square: i32): i32 {
  return (winning >> square) & 1 ? 2 : (prospect >> square) & 1;
}

/** Writes the features of a pattern as one side sees it, a byte each, and gives their number. */
export function listFeatures(pattern: i32, side: i32, list: usize): i32 {
  const won = pattern >= FIRST_WON;
  const own = prospectOf(pattern, side);
  const other = prospectOf(pattern, side ^ 1);
  const whole = won ? WON + (ownerOf(pattern) ^ side) : (own >> 9) * GRADES + (other >> 9);
  store<u8>(list, pattern === ANY_BOARD ? FREE_MOVE : whole);
  let count = 1;
  for (let empty = emptyIn(pattern); empty !== 0; empty &= empty - 1) {
    const square = ctz(empty);
    const kind = won
      ? ON_A_WON_BOARD
      : useOf(own, winningIn(pattern, side), square) * USES +
        useOf(other, winningIn(pattern, side ^ 1), square);
    store<u8>(list + count++, WHOLE_FEATURES + square * SQUARE_KINDS + kind);
  }
  return count;
}
