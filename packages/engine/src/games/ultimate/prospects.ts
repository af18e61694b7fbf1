import type { Seat } from '../../rules.js';
import { ALL, countOf, hasLine, LINE_MASKS, LINES } from './small-board.js';
import { forcedBoard, FREE, marksOf, ownedBy, turnOf } from './state.js';
import type { UltimateState, Variant } from './state.js';

/** The boards that a seat owns, or on which it still has room for a line. */
function boardsWithinReach(state: UltimateState, seat: Seat): number {
  let boards = ownedBy(state, seat);
  for (let board = 0; board < 9; board++) {
    if (hasLine(ALL & ~marksOf(state, 3 - seat, board))) boards |= 1 << board;
  }
  return boards & ~ownedBy(state, 3 - seat);
}

export function canWin(variant: Variant, state: UltimateState, seat: Seat): boolean {
  const boards = boardsWithinReach(state, seat);
  if (hasLine(boards)) return true;
  return variant.mostBoardsWin && countOf(boards) > countOf(ownedBy(state, 3 - seat));
}

/** What an open line with 0, 1 or 2 marks adds to the claim on a small board. */
const LINE_CLAIM = [0.02, 0.05, 0.2];
/** An undecided board never counts as much as an owned one. */
const STRONGEST_CLAIM = 0.7;
const WORTH_OF_A_BOARD = 0.1;
const WORTH_OF_A_FREE_MOVE = 1.3;
const DAMPING = 0.2;

/** A rough chance, from 0 to 1, that a seat gets a small board. */
function claimOn(state: UltimateState, seat: Seat, board: number): number {
  if (ownedBy(state, seat) & (1 << board)) return 1;
  if (ownedBy(state, 3 - seat) & (1 << board)) return 0;
  const own = marksOf(state, seat, board);
  const theirs = marksOf(state, 3 - seat, board);
  let claim = 0;
  for (const line of LINE_MASKS) {
    if ((line & theirs) === 0) claim += LINE_CLAIM[countOf(line & own)]!;
  }
  return Math.min(claim, STRONGEST_CLAIM);
}

const claims = new Float64Array(9);

function strengthOf(variant: Variant, state: UltimateState, seat: Seat): number {
  let strength = 0;
  for (let board = 0; board < 9; board++) {
    claims[board] = claimOn(state, seat, board);
    if (variant.mostBoardsWin) strength += claims[board]! * WORTH_OF_A_BOARD;
  }
  for (const line of LINES) strength += claims[line[0]!]! * claims[line[1]!]! * claims[line[2]!]!;
  const movesFreely = turnOf(state) === seat && forcedBoard(state) === FREE;
  return DAMPING + (movesFreely ? strength * WORTH_OF_A_FREE_MOVE : strength);
}

export function evaluate(variant: Variant, state: UltimateState, seat: Seat): number {
  const own = strengthOf(variant, state, seat);
  return own / (own + strengthOf(variant, state, 3 - seat));
}
