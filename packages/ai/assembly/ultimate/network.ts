/** The sums of the network that `sizes.ts` describes, for every position along one line of play. */
import { LOGIT, LONGEST_GAME } from '../../src/games/ultimate/codes.js';
import { BONUSES, CASES, HEADS, STAGES, WIDTH } from '../../src/games/ultimate/sizes.js';
import { HALF_BYTES, ROW_BYTES, UNIT, weights } from './rows.js';

/** A head holds whole numbers, with this for 1. */
const HEAD_UNIT = 512;

const sums = memory.data((LONGEST_GAME + 1) * ROW_BYTES, 64);
/** For each stage and side to move, the weight of every sum in that side's lead. */
const heads = memory.data(STAGES * 2 * ROW_BYTES, 64);
const bonuses = changetype<StaticArray<i16>>(memory.data(CASES * 2));
/** Each board's two chances, in the position that is being scored. */
const boardChances = memory.data(9 * 16, 16);

function scaled(at: i32, unit: i32): i16 {
  return <i16>floor(load<f32>(weights + at * 4) * <f32>unit + 0.5);
}

/** Takes in the weights, once the host has written them. */
export function readWeights(): void {
  for (let at = 0; at < CASES; at++) bonuses[at] = scaled(BONUSES + at, LOGIT);
  for (let head = 0; head < STAGES * 2; head++) {
    const mover = head & 1;
    const first = HEADS + (head - mover) * WIDTH;
    for (let unit = 0; unit < WIDTH; unit++) {
      const at = heads + head * ROW_BYTES + unit * 2;
      store<i16>(at + mover * HALF_BYTES, scaled(first + unit, HEAD_UNIT));
      store<i16>(at + (mover ^ 1) * HALF_BYTES, -scaled(first + WIDTH + unit, HEAD_UNIT));
    }
  }
}

export function bonusOf(situation: i32): i32 {
  return bonuses[situation];
}

function chancesIn(row: usize): v128 {
  const both = i32x4.replace_lane(i32x4.splat(load<i16>(row)), 1, load<i16>(row, HALF_BYTES));
  return f64x2.mul(f64x2.convert_low_i32x4_s(both), f64x2.splat(1 / <f64>UNIT));
}

function chancesOf(board: i32): v128 {
  return v128.load(board * 16, boardChances);
}

function setChances(board: i32, chances: v128): void {
  v128.store(board * 16, chances, boardChances);
}

/** Takes note that a board now has this row. */
export function keepChances(board: i32, row: usize): void {
  setChances(board, chancesIn(row));
}

export function clearSums(): void {
  memory.fill(sums, 0, ROW_BYTES);
}

/** Adds a board's row to the sums of ply 0. */
export function addRow(row: usize): void {
  for (let at = 0; at < ROW_BYTES; at += 16) {
    v128.store(at, i16x8.add(v128.load(at, sums), v128.load(row + at)), sums);
  }
}

/** Sets the sums of the next ply, in which one row takes the place of another. */
export function advance(ply: i32, out: usize, into: usize): void {
  const from = sums + ply * ROW_BYTES;
  for (let at = 0; at < ROW_BYTES; at += 16) {
    const change = i16x8.sub(v128.load(into + at), v128.load(out + at));
    v128.store(from + at, i16x8.add(v128.load(from + at), change), ROW_BYTES);
  }
}

function product(one: i32, other: i32): v128 {
  return f64x2.mul(chancesOf(one), chancesOf(other));
}

/** The products along two lines that cross in a board. */
function through(board: i32, a: i32, b: i32, c: i32, d: i32): v128 {
  return f64x2.mul(chancesOf(board), f64x2.add(product(a, b), product(c, d)));
}

/** Side 0's lead along the eight lines of boards, with the row `into` and the forced board's. */
export function linesAfter(board: i32, into: usize, forced: i32, turn: usize): i32 {
  const before = chancesOf(board);
  const waiting = chancesOf(forced);
  keepChances(board, into);
  setChances(forced, f64x2.add(chancesOf(forced), chancesIn(turn)));
  const inner = f64x2.add(through(4, 0, 8, 1, 7), through(4, 2, 6, 3, 5));
  const lines = f64x2.add(inner, f64x2.add(through(0, 1, 2, 3, 6), through(8, 6, 7, 2, 5)));
  setChances(board, before);
  setChances(forced, waiting);
  return <i32>((f64x2.extract_lane(lines, 0) - f64x2.extract_lane(lines, 1)) * LOGIT);
}

/**
 * The lead in sums of the side that moves next, with one row in place of another and the forced
 * board's added. Nothing is stored, for most moves go no further.
 */
export function leadAfter(ply: i32, out: usize, into: usize, turn: usize, head: i32): i32 {
  const from = sums + ply * ROW_BYTES;
  const weighing = heads + head * ROW_BYTES;
  let total = i32x4.splat(0);
  for (let at = 0; at < ROW_BYTES; at += 16) {
    const kept = i16x8.sub(v128.load(from + at), v128.load(out + at));
    const sum = i16x8.add(kept, i16x8.add(v128.load(into + at), v128.load(turn + at)));
    const active = i16x8.max_s(sum, i16x8.splat(0));
    total = i32x4.add(total, i32x4.dot_i16x8_s(active, v128.load(weighing + at)));
  }
  total = i32x4.add(total, v128.shuffle<i32>(total, total, 2, 3, 0, 1));
  const lead = i32x4.extract_lane(total, 0) + i32x4.extract_lane(total, 1);
  return lead / ((HEAD_UNIT * UNIT) / LOGIT);
}
