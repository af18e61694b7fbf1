/** The network's rows. Each is made on first use, which keeps start-up short and the cache warm. */
import { PATTERNS } from '../../src/games/ultimate/codes.js';
import { EVERY_BOARD, FEATURES, MOVING, TABLES } from '../../src/games/ultimate/sizes.js';
import { WAITING, WEIGHTS, WIDTH } from '../../src/games/ultimate/sizes.js';
import { listFeatures, MOST_FEATURES } from './features.js';

/** A row holds whole numbers, with this for 1. */
export const UNIT = 512;
/** A row is side 0's half, and then side 1's. */
export const HALF_BYTES = WIDTH * 2;
export const ROW_BYTES = 2 * HALF_BYTES;
const PAGES_AT_A_TIME = 16;

/** Filled by the host. */
export const weights = memory.data(WEIGHTS * 4, 64);
const features = memory.data(MOST_FEATURES);
const addresses = changetype<StaticArray<usize>>(memory.data(TABLES * 9 * PATTERNS * 4));
let end: usize = (__heap_base + 63) & ~63;

function sumOf(first: usize, count: i32): v128 {
  let sum = f32x4.splat(0);
  for (let at = 0; at < count; at++) {
    sum = f32x4.add(sum, v128.load(first + <i32>load<u8>(features + at) * WIDTH * 4));
  }
  const scaled = f32x4.add(f32x4.mul(sum, f32x4.splat(<f32>UNIT)), f32x4.splat(0.5));
  return i32x4.trunc_sat_f32x4_s(f32x4.floor(scaled));
}

function makeHalf(row: usize, side: i32, table: i32, board: i32, pattern: i32): void {
  const count = listFeatures(pattern, side, features);
  const first = weights + (table * 9 + board) * FEATURES * WIDTH * 4;
  for (let at = 0; at < HALF_BYTES; at += 16) {
    const low = sumOf(first + 2 * at, count);
    const high = sumOf(first + 2 * at + 16, count);
    v128.store(row + side * HALF_BYTES + at, i16x8.narrow_i32x4_s(low, high));
  }
}

function makeRow(table: i32, board: i32, pattern: i32): usize {
  const row = end;
  end += ROW_BYTES;
  if (end > <usize>(memory.size() << 16) && memory.grow(PAGES_AT_A_TIME) < 0) unreachable();
  makeHalf(row, 0, table, board, pattern);
  makeHalf(row, 1, table === EVERY_BOARD ? table : MOVING + WAITING - table, board, pattern);
  return (addresses[(table * 9 + board) * PATTERNS + pattern] = row);
}

/** `table` is the one that side 0 reads. */
export function rowOf(table: i32, board: i32, pattern: i32): usize {
  return addresses[(table * 9 + board) * PATTERNS + pattern] || makeRow(table, board, pattern);
}
