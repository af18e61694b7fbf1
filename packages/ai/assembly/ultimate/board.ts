/** The position that the search plays on and takes back, which keeps the network's sums up to date. */
import { ALL, FREE, LONGEST_GAME, PATTERNS } from '../../src/games/ultimate/codes.js';
import { EVERY_BOARD } from '../../src/games/ultimate/sizes.js';
import { addRow, advance, clearSums, keepChances } from './network.js';
import { emptyIn, hasLine, marked, standingWith, undecidedPattern } from './patterns.js';
import { WITHIN_REACH, wonPattern } from './patterns.js';
import { rowOf } from './rows.js';

/** What a position holds besides its patterns. */
@unmanaged
export class Frame {
  /** The standings of the side to move, and of the other. */
  mover!: i32;
  waiter!: i32;
  /** The boards that take no more moves. */
  shut!: i32;
  forced!: i32;
  /** The board last played in, and its pattern before that. */
  changed!: i32;
  replaced!: i32;
  /** The two halves of the hash of the patterns. */
  low!: i32;
  high!: i32;
}

const FRAME_BYTES = 32;
const frames = memory.data((LONGEST_GAME + 1) * FRAME_BYTES, 64);
const patterns = changetype<StaticArray<u16>>(memory.data(9 * 2));

/** 0 when seat 1 is to move. */
export let side = 0;
/** Moves played since the root. */
export let ply = 0;
/** The marks on the board at the root. */
let opening = 0;
/** ALL if a won board stays playable, else 0. */
export let leftOpen = 0;
export let mostBoardsWin: bool = false;

export function setRules(wonBoardsClose: bool, byBoards: bool): void {
  leftOpen = wonBoardsClose ? 0 : ALL;
  mostBoardsWin = byBoards;
}

function frameAt(at: i32): Frame {
  return changetype<Frame>(frames + at * FRAME_BYTES);
}

export function now(): Frame {
  return frameAt(ply);
}

export function patternOf(board: i32): i32 {
  return patterns[board];
}

/** The marks on the board. */
export function played(): i32 {
  return opening + ply;
}

export function forced(): i32 {
  return now().forced;
}

export function isOver(): bool {
  return now().shut === ALL || hasLine(now().waiter & ALL);
}

/** The boards that the next move may go in. */
export function playable(): i32 {
  return forced() === FREE ? ALL ^ now().shut : 1 << forced();
}

function scramble(board: i32, pattern: i32, multiplier: i32): i32 {
  const once = (board * PATTERNS + pattern + 1) * multiplier;
  const twice = (once ^ (once >>> 15)) * 0x2c1b_3c6d;
  return twice ^ (twice >>> 13);
}

const LOW = 0x6b43_a9b5;
const HIGH = 0x5bd1_e995;

export function lowKey(): i32 {
  return now().low ^ scramble(9 + side, forced(), LOW);
}

export function highKey(): i32 {
  return now().high ^ scramble(9 + side, forced(), HIGH);
}

/** Makes the present position the root. */
export function takeRoot(): void {
  memory.copy(frames, changetype<usize>(now()), FRAME_BYTES);
  opening += ply;
  ply = 0;
  clearSums();
  for (let board = 0; board < 9; board++) {
    const row = rowOf(EVERY_BOARD, board, patternOf(board));
    addRow(row);
    keepChances(board, row);
  }
}

export function clearBoard(): void {
  side = ply = opening = 0;
  memory.fill(changetype<usize>(patterns), 0, 9 * 2);
  memory.fill(frames, 0, FRAME_BYTES);
  now().mover = now().waiter = ALL << WITHIN_REACH;
  now().forced = FREE;
  takeRoot();
}

/** Gives the side to move and the forced board to a board that was just cleared. */
export function setTurn(mover: i32, board: i32): void {
  side = mover;
  now().forced = board;
}

/**
 * After `setTurn`, puts the marks of both sides on one empty small board. `owner` is the side that
 * has won it, or -1. `takeRoot` must follow the last.
 */
export function setBoard(board: i32, first: i32, second: i32, owner: i32): void {
  const frame = now();
  const filled = first | second;
  const pattern =
    owner < 0 ? undecidedPattern(first, second) : wonPattern(owner, (ALL ^ filled) & leftOpen);
  frame.mover = standingWith(frame.mover, board, pattern, side);
  frame.waiter = standingWith(frame.waiter, board, pattern, side ^ 1);
  frame.shut |= i32(emptyIn(pattern) === 0) << board;
  frame.low ^= scramble(board, 0, LOW) ^ scramble(board, pattern, LOW);
  frame.high ^= scramble(board, 0, HIGH) ^ scramble(board, pattern, HIGH);
  patterns[board] = <u16>pattern;
  opening += popcnt(filled);
}

export function play(move: i32): void {
  const last = now();
  const next = frameAt(ply + 1);
  const board = move >> 4;
  const square = move & 15;
  const before = patternOf(board);
  const after = marked(before, side, square, leftOpen);
  next.mover = standingWith(last.waiter, board, after, side ^ 1);
  next.waiter = standingWith(last.mover, board, after, side);
  next.shut = last.shut | (i32(emptyIn(after) === 0) << board);
  next.forced = next.shut & (1 << square) ? FREE : square;
  next.changed = board;
  next.replaced = before;
  next.low = last.low ^ scramble(board, before, LOW) ^ scramble(board, after, LOW);
  next.high = last.high ^ scramble(board, before, HIGH) ^ scramble(board, after, HIGH);
  patterns[board] = <u16>after;
  const row = rowOf(EVERY_BOARD, board, after);
  advance(ply, rowOf(EVERY_BOARD, board, before), row);
  keepChances(board, row);
  side ^= 1;
  ply++;
}

export function undo(): void {
  const board = now().changed;
  const before = now().replaced;
  patterns[board] = <u16>before;
  keepChances(board, rowOf(EVERY_BOARD, board, before));
  side ^= 1;
  ply--;
}
