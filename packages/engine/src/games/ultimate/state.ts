import { randomBelow, type Random } from '../../random.js';
import { DRAW, PLAYING, type Seat } from '../../rules.js';
import { ALL, countOf, hasLine, nthOf } from './small-board.js';

/**
 * Sets of nine bits, then three numbers. A move is `board * 9 + square`.
 *
 *    0..8    seat 1's marks on each small board      20   boards that take no more moves
 *    9..17   seat 2's marks                          21   the forced board, or FREE
 *    18, 19  the boards that seats 1 and 2 own       22   the seat to move    23   the outcome
 */
export type UltimateState = Int16Array;

const OWNED = 18;
const SHUT = 20;
const FORCED = 21;
const TURN = 22;
const OUTCOME = 23;

export const FREE = -1;

/** The options of one game of Ultimate. */
export interface Variant {
  readonly wonBoardsClose: boolean;
  readonly mostBoardsWin: boolean;
}

export const turnOf = (state: UltimateState): Seat => state[TURN]!;
export const outcomeOf = (state: UltimateState): number => state[OUTCOME]!;
export const forcedBoard = (state: UltimateState): number => state[FORCED]!;
export const openBoards = (state: UltimateState): number => ALL & ~state[SHUT]!;
export const ownedBy = (state: UltimateState, seat: Seat): number => state[OWNED + seat - 1]!;

export const marksOf = (state: UltimateState, seat: Seat, board: number): number =>
  state[(seat - 1) * 9 + board]!;

export const emptyOn = (state: UltimateState, board: number): number =>
  ALL & ~(state[board]! | state[9 + board]!);

export const playableBoards = (state: UltimateState): number =>
  forcedBoard(state) === FREE ? openBoards(state) : 1 << forcedBoard(state);

export function ownerOf(state: UltimateState, board: number): Seat | null {
  return [1, 2].find((seat) => ownedBy(state, seat) & (1 << board)) ?? null;
}

export function startState(): UltimateState {
  const state = new Int16Array(OUTCOME + 1);
  state[FORCED] = FREE;
  state[TURN] = 1;
  state[OUTCOME] = PLAYING;
  return state;
}

export function legalMoves(state: UltimateState): number[] {
  const moves: number[] = [];
  for (let boards = playableBoards(state); boards !== 0; boards &= boards - 1) {
    const board = nthOf(boards, 0);
    for (let empty = emptyOn(state, board); empty !== 0; empty &= empty - 1) {
      moves.push(board * 9 + nthOf(empty, 0));
    }
  }
  return moves;
}

function randomFreeMove(state: UltimateState, random: Random): number {
  let total = 0;
  for (let boards = openBoards(state); boards !== 0; boards &= boards - 1) {
    total += countOf(emptyOn(state, nthOf(boards, 0)));
  }
  let index = randomBelow(random, total);
  for (let boards = openBoards(state); ; boards &= boards - 1) {
    const board = nthOf(boards, 0);
    const empty = emptyOn(state, board);
    if (index < countOf(empty)) return board * 9 + nthOf(empty, index);
    index -= countOf(empty);
  }
}

export function randomMove(state: UltimateState, random: Random): number {
  const board = forcedBoard(state);
  if (board === FREE) return randomFreeMove(state, random);
  const empty = emptyOn(state, board);
  return board * 9 + nthOf(empty, randomBelow(random, countOf(empty)));
}

function outcomeWithNoMoveLeft({ mostBoardsWin }: Variant, state: UltimateState): number {
  const lead = countOf(ownedBy(state, 1)) - countOf(ownedBy(state, 2));
  if (!mostBoardsWin || lead === 0) return DRAW;
  return lead > 0 ? 1 : 2;
}

/** `marks` are the state's first 18 sets. */
export function arrangedState(
  variant: Variant,
  marks: readonly number[],
  owners: readonly (Seat | null)[],
  forced: number,
  turn: Seat,
): UltimateState {
  const state = startState();
  state.set(marks);
  for (const [board, owner] of owners.entries()) {
    if (owner) state[OWNED + owner - 1]! |= 1 << board;
    if (emptyOn(state, board) === 0 || (owner && variant.wonBoardsClose))
      state[SHUT]! |= 1 << board;
  }
  const winner = [1, 2].find((seat) => hasLine(ownedBy(state, seat)));
  state[OUTCOME] =
    winner ?? (state[SHUT] === ALL ? outcomeWithNoMoveLeft(variant, state) : PLAYING);
  state[FORCED] = forced;
  state[TURN] = turn;
  return state;
}

export function apply(variant: Variant, state: UltimateState, move: number): void {
  const seat = turnOf(state);
  const board = (move / 9) | 0;
  const square = move - board * 9;
  const boardBit = 1 << board;
  const marks = (state[(seat - 1) * 9 + board]! |= 1 << square);

  if (hasLine(marks) && ((ownedBy(state, 1) | ownedBy(state, 2)) & boardBit) === 0) {
    state[OWNED + seat - 1]! |= boardBit;
    if (variant.wonBoardsClose) state[SHUT]! |= boardBit;
    if (hasLine(ownedBy(state, seat))) state[OUTCOME] = seat;
  }
  if (emptyOn(state, board) === 0) state[SHUT]! |= boardBit;
  if (state[SHUT] === ALL && state[OUTCOME] === PLAYING) {
    state[OUTCOME] = outcomeWithNoMoveLeft(variant, state);
  }
  // After the lines above, because this very move may have shut the board that it sends to.
  state[FORCED] = state[SHUT]! & (1 << square) ? FREE : square;
  state[TURN] = 3 - seat;
}
