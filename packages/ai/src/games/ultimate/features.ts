/**
 * What the network is told about a small board. Patterns share these few features, so what it
 * learns from one pattern carries over to those it has never seen.
 */
import { ANY_BOARD, completing, countOf, emptyIn, FIRST_WON, LINES } from './patterns.js';
import { lowestOf, marksIn, ownerOf } from './patterns.js';

/** How near a side is to a board: no way, three marks, two (by 1, 2 or more lines), one (1, more). */
const GRADES = 7;
const WON = GRADES * GRADES;
const LOST = WON + 1;
const FREE_MOVE = LOST + 1;
const FIRST_SQUARE = FREE_MOVE + 1;
/** What a mark on an empty square would do for a side: nothing much, make a pair, or win. */
const USES = 3;
const ON_A_WON_BOARD = USES * USES;
const SQUARE_KINDS = ON_A_WON_BOARD + 1;

export const FEATURES = FIRST_SQUARE + 9 * SQUARE_KINDS;

interface Prospect {
  readonly grade: number;
  readonly pairing: number;
  readonly winning: number;
}

function prospectOf(own: number, other: number): Prospect {
  const winning = completing(own) & ~(own | other);
  let open = 0;
  let begun = 0;
  let pairing = 0;
  for (const line of LINES) {
    if (line & other) continue;
    open = 1;
    if (countOf(line & own) !== 1) continue;
    begun++;
    pairing |= line;
  }
  const grade = winning ? 4 + Math.min(countOf(winning), 2) : open + Math.min(begun, 3);
  return { grade, pairing, winning };
}

const useOf = ({ pairing, winning }: Prospect, square: number): number =>
  (winning >> square) & 1 ? 2 : (pairing >> square) & 1;

/** The features of a pattern as one side sees it: one for the board, one for each empty square. */
export function featuresOf(pattern: number, side: number): number[] {
  if (pattern === ANY_BOARD) return [FREE_MOVE];
  const won = pattern >= FIRST_WON;
  const own = prospectOf(marksIn(pattern, side), marksIn(pattern, 1 - side));
  const other = prospectOf(marksIn(pattern, 1 - side), marksIn(pattern, side));
  const features = [won ? WON + (ownerOf(pattern) ^ side) : own.grade * GRADES + other.grade];
  for (let empty = emptyIn(pattern); empty !== 0; empty &= empty - 1) {
    const square = lowestOf(empty);
    const kind = won ? ON_A_WON_BOARD : useOf(own, square) * USES + useOf(other, square);
    features.push(FIRST_SQUARE + square * SQUARE_KINDS + kind);
  }
  return features;
}
