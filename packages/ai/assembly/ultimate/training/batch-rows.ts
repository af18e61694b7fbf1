/**
 * The samples of a batch share most of their rows. So each row is made from its features once for
 * the whole batch, and its gradient is handed back to them once.
 */
import { PATTERNS } from '../../../src/games/ultimate/codes.js';
import { FEATURES, TABLES, WIDTH } from '../../../src/games/ultimate/sizes.js';
import { BATCH } from '../../../training/ultimate/layout.js';
import { listFeatures, MOST_FEATURES } from '../features.js';
import { gradient, weights } from './adam.js';

/** A row's gradient lies this far after it. */
export const ROW_BYTES = WIDTH * 4;
/** A side has a row for each board, and then the forced board's. */
export const ROWS_A_SIDE = 10;
const MOST_ROWS = BATCH * 2 * ROWS_A_SIDE;

const rows = memory.data(MOST_ROWS * 2 * ROW_BYTES, 64);
const addresses = changetype<StaticArray<usize>>(memory.data(TABLES * 9 * PATTERNS * 4));
const keys = changetype<StaticArray<i32>>(memory.data(MOST_ROWS * 4));
const features = memory.data(MOST_FEATURES);
let made = 0;

export function addTo(to: usize, from: usize): void {
  for (let at = 0; at < ROW_BYTES; at += 16) {
    v128.store(to + at, f32x4.add(v128.load(to + at), v128.load(from + at)));
  }
}

function offsetOf(key: i32, listed: i32): usize {
  return ((key / PATTERNS) * FEATURES + load<u8>(features + listed)) * ROW_BYTES;
}

/** The row of a pattern as side 0 sees it. */
export function rowOf(table: i32, board: i32, pattern: i32): usize {
  const key = (table * 9 + board) * PATTERNS + pattern;
  if (addresses[key] !== 0) return addresses[key];
  const row = rows + made * 2 * ROW_BYTES;
  keys[made++] = key;
  const count = listFeatures(pattern, 0, features);
  for (let at = 0; at < count; at++) addTo(row, weights + offsetOf(key, at));
  return (addresses[key] = row);
}

/** Adds the rows' gradients to that of the weights, and forgets the rows. */
export function releaseRows(): void {
  for (let index = 0; index < made; index++) {
    const key = keys[index];
    const count = listFeatures(key % PATTERNS, 0, features);
    for (let at = 0; at < count; at++)
      addTo(gradient + offsetOf(key, at), addresses[key] + ROW_BYTES);
    addresses[key] = 0;
  }
  memory.fill(rows, 0, made * 2 * ROW_BYTES);
  made = 0;
}
