/**
 * The network of five in a row, which `sizes.ts` describes. It is brought up to date only when it is
 * asked, and most positions are valued without a change to it.
 */
import { MERIT_SCALE, SCORE_SCALE } from '../../src/games/mnk/evaluation/scores.js';
import {
  CHANNELS,
  HEAD_SIZE,
  HIDDEN,
  HIDDEN_LAYER,
  POLICY_LAYER,
  ROWS,
  SQUARED_UNIT,
  UNIT,
  VALUE_LAYER,
} from '../../src/games/mnk/network/sizes.js';
import { area, MOST_SQUARES } from './geometry.js';
import { applyLayer, dot, rectify } from './layer.js';
import { layOutSights, MOST_WATCHERS, rows, watcherCounts, watchers } from './sights.js';

/** The bytes of one square's channels, or of one row. */
const BYTES = CHANNELS * 2;
/** Two more rows follow the learned ones. A stone takes its own square from the one to the other. */
const FREE = ROWS;
const TAKEN = ROWS + 1;
/** It silences a square, whatever its four rows add. */
const TAKEN_WEIGHT = -8 * UNIT;
/** The policy's weights are rounded to whole numbers, with this for 1. */
const POLICY_UNIT = 512;

/** Filled by the host: the rows, and the heads for Black to move and for White. */
export const table = memory.data((ROWS + 2) * BYTES, 64);
export const heads = memory.data(2 * HEAD_SIZE * 4, 64);

/** For each square: the sums of its rows, and those sums activated. */
const sums = memory.data(MOST_SQUARES * BYTES, 64);
const activations = memory.data(MOST_SQUARES * BYTES, 64);
/** The activations of all squares, added up: as they stand, and after one more move. */
const pool = memory.data(BYTES, 64);
const nextPool = memory.data(BYTES, 64);
const floats = memory.data(CHANNELS * 4, 64);
const hidden = memory.data(HIDDEN * 4, 64);
const policy = memory.data(BYTES, 64);

/** The moves made, of which the first `applied` are in the sums. */
const path = changetype<StaticArray<u16>>(memory.data(MOST_SQUARES * 2));
/** The seat to move after each number of moves. */
const movers = changetype<StaticArray<u8>>(memory.data(MOST_SQUARES + 1));
let length = 0;
let applied = 0;
/** The latest value worked out, and the length of the path that it holds for, or -1. */
let value = 0;
let valued = -1;

function activate(sum: v128): v128 {
  const clipped = i16x8.min_s(i16x8.max_s(sum, i16x8.splat(0)), i16x8.splat(<i16>(2 * UNIT)));
  return i16x8.q15mulr_sat_s(clipped, clipped);
}

/** Swaps one of a square's rows for another. */
function change(square: i32, before: i32, after: i32): void {
  const cell = square * BYTES;
  for (let at = 0; at < BYTES; at += 16) {
    const step = i16x8.sub(
      v128.load(after * BYTES + at, table),
      v128.load(before * BYTES + at, table),
    );
    const sum = i16x8.add(v128.load(cell + at, sums), step);
    const active = activate(sum);
    const gain = i16x8.sub(active, v128.load(cell + at, activations));
    v128.store(cell + at, sum, sums);
    v128.store(cell + at, active, activations);
    v128.store(at, i16x8.add(v128.load(at, pool), gain), pool);
  }
}

/** Adds a stone to the sums, or with a `sign` of -1 takes it away. */
function shift(index: i32, sign: i32): void {
  const square: i32 = path[index];
  const colour = sign * (1 + <i32>movers[index]);
  change(square, sign > 0 ? FREE : TAKEN, sign > 0 ? TAKEN : FREE);
  for (let at = square * MOST_WATCHERS, end = at + watcherCounts[square]; at < end; at++) {
    const place = watchers[at] & 0xffff;
    const before: i32 = rows[place];
    const after = before + <i32>(watchers[at] >> 16) * colour;
    rows[place] = <u16>after;
    change(place >> 2, before, after);
  }
}

/** What eight of a square's channels would gain if one of its rows were swapped for another. */
function gainOf(cell: i32, before: i32, after: i32): v128 {
  const step = i16x8.sub(v128.load(after, table), v128.load(before, table));
  return i16x8.sub(activate(i16x8.add(v128.load(cell, sums), step)), v128.load(cell, activations));
}

/** Works out the pool after the one move that is not yet applied, 32 channels at a time. */
function peek(): void {
  const square: i32 = path[applied];
  const colour = 1 + <i32>movers[applied];
  for (let part = 0; part < BYTES; part += 64) {
    const own = activations + square * BYTES + part;
    let first = i16x8.sub(v128.load(part, pool), v128.load(own));
    let second = i16x8.sub(v128.load(part, pool + 16), v128.load(own, 16));
    let third = i16x8.sub(v128.load(part, pool + 32), v128.load(own, 32));
    let fourth = i16x8.sub(v128.load(part, pool + 48), v128.load(own, 48));
    for (let at = square * MOST_WATCHERS, end = at + watcherCounts[square]; at < end; at++) {
      const place = watchers[at] & 0xffff;
      const cell = (place >> 2) * BYTES + part;
      const before = <i32>rows[place] * BYTES + part;
      const after = before + <i32>(watchers[at] >> 16) * colour * BYTES;
      first = i16x8.add(first, gainOf(cell, before, after));
      second = i16x8.add(second, gainOf(cell + 16, before + 16, after + 16));
      third = i16x8.add(third, gainOf(cell + 32, before + 32, after + 32));
      fourth = i16x8.add(fourth, gainOf(cell + 48, before + 48, after + 48));
    }
    v128.store(part, first, nextPool);
    v128.store(part, second, nextPool + 16);
    v128.store(part, third, nextPool + 32);
    v128.store(part, fourth, nextPool + 48);
  }
}

/** Fills the hidden layer from a pool, and returns the head of the seat to move. */
function think(pooled: usize): usize {
  const one = f32x4.splat(1);
  for (let at = 0; at < BYTES; at += 8) {
    const total = f32x4.convert_i32x4_s(v128.load16x4_u(pooled + at));
    const scaled = f32x4.mul(total, f32x4.splat(<f32>1 / <f32>SQUARED_UNIT));
    v128.store(at * 2, f32x4.sub(f32x4.sqrt(f32x4.add(one, scaled)), one), floats);
  }
  const head = heads + <i32>movers[length] * HEAD_SIZE * 4;
  applyLayer(head + HIDDEN_LAYER * 4, floats, CHANNELS, hidden, HIDDEN);
  rectify(hidden, HIDDEN);
  return head;
}

export function layOutNetwork(): void {
  layOutSights();
  for (let at = 0; at < BYTES; at += 2) store<i16>(TAKEN * BYTES + at, TAKEN_WEIGHT, table);
  for (let place = 0; place < area * 4; place++) change(place >> 2, FREE, rows[place]);
}

export function pushStone(square: i32): void {
  if (valued > length + 1 || (valued > length && path[length] !== square)) valued = -1;
  movers[length + 1] = movers[length] ^ 1;
  path[length++] = <u16>square;
}

export function passMove(): void {
  movers[length] ^= 1;
  valued = -1;
}

export function popStone(): void {
  if (applied > --length) shift(--applied, -1);
}

export function networkValue(): i32 {
  if (valued === length) return value;
  while (applied < length - 1) shift(applied++, 1);
  if (applied < length) peek();
  const layer = think(applied < length ? nextPool : pool) + VALUE_LAYER * 4;
  value = <i32>((load<f32>(layer) + dot(layer + 16, hidden, HIDDEN)) * <f32>SCORE_SCALE);
  valued = length;
  return value;
}

/** Must come before `networkMerit`, in each position. */
export function preparePolicy(): void {
  while (applied < length) shift(applied++, 1);
  applyLayer(think(pool) + POLICY_LAYER * 4, hidden, HIDDEN, floats, CHANNELS);
  const unit = f32x4.splat(<f32>POLICY_UNIT);
  for (let at = 0; at < BYTES; at += 16) {
    const low = i32x4.trunc_sat_f32x4_s(f32x4.mul(v128.load(at * 2, floats), unit));
    const high = i32x4.trunc_sat_f32x4_s(f32x4.mul(v128.load(at * 2, floats + 16), unit));
    v128.store(at, i16x8.narrow_i32x4_s(low, high), policy);
  }
}

export function networkMerit(square: i32): i32 {
  let sum = i32x4.splat(0);
  for (let at = 0; at < BYTES; at += 32) {
    const cell = activations + square * BYTES + at;
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load(cell), v128.load(at, policy)));
    sum = i32x4.add(sum, i32x4.dot_i16x8_s(v128.load(cell, 16), v128.load(at, policy + 16)));
  }
  const total =
    i32x4.extract_lane(sum, 0) +
    i32x4.extract_lane(sum, 1) +
    i32x4.extract_lane(sum, 2) +
    i32x4.extract_lane(sum, 3);
  return total / ((SQUARED_UNIT * POLICY_UNIT) / MERIT_SCALE);
}
