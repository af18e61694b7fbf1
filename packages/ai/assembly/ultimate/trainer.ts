/** Fits the network in floating point, on the cross-entropy of the expected score. */
import { BONUSES, HEADS } from '../../src/games/ultimate/sizes.js';
import { BATCH, CERTAIN, SAMPLE, TARGET } from '../../training/ultimate/layout.js';
import { LINE_COUNT, LINES } from './patterns.js';
import { gradient, update, weights } from './training/adam.js';
import { addTo, releaseRows, ROW_BYTES, ROWS_A_SIDE } from './training/batch-rows.js';
import { caseCount, cases, readSample, stage } from './training/sample.js';
import { TURN_ROW, turnBoard, used } from './training/sample.js';
import { SYMMETRIES } from './training/symmetries.js';

export { weights };
/** Filled by the host. */
export const batch = memory.data(BATCH * SAMPLE * 2);

// Of one sample: the mover's, then the other side's.
const sums = memory.data(2 * ROW_BYTES, 16);
const chances = changetype<StaticArray<f32>>(memory.data(2 * 9 * 4));
/** How much a side's strength grows with each board chance. */
const slopes = changetype<StaticArray<f32>>(memory.data(2 * 9 * 4));
/** The gradient of one side's sums. */
const blamed = memory.data(ROW_BYTES, 16);

function add(at: usize, amount: f32): void {
  store<f32>(at, load<f32>(at) + amount);
}

function headOf(waiting: i32): usize {
  return HEADS * 4 + (stage * 2 + waiting) * ROW_BYTES;
}

function strengthInSums(waiting: i32): f32 {
  const own = sums + waiting * ROW_BYTES;
  memory.fill(own, 0, ROW_BYTES);
  for (let row = 0; row < ROWS_A_SIDE; row++) addTo(own, used[waiting * ROWS_A_SIDE + row]);
  let total = f32x4.splat(0);
  for (let at = 0; at < ROW_BYTES; at += 16) {
    const active = f32x4.pmax(f32x4.splat(0), v128.load(own + at));
    v128.store(own + at, active);
    total = f32x4.add(total, f32x4.mul(active, v128.load(weights + headOf(waiting) + at)));
  }
  total = f32x4.add(total, v128.shuffle<f32>(total, total, 2, 3, 0, 1));
  return f32x4.extract_lane(total, 0) + f32x4.extract_lane(total, 1);
}

function strengthInLines(waiting: i32): f32 {
  const own = waiting * 9;
  for (let board = 0; board < 9; board++) {
    chances[own + board] = load<f32>(used[waiting * ROWS_A_SIDE + board]);
    slopes[own + board] = 0;
  }
  chances[own + turnBoard] += load<f32>(used[waiting * ROWS_A_SIDE + TURN_ROW]);
  let strength: f32 = 0;
  for (let at = 0; at < LINE_COUNT; at++) {
    const line = <i32>LINES[at];
    const a = own + ctz(line);
    const b = own + ctz(line & (line - 1));
    const c = own + 31 - clz(line);
    strength += chances[a] * chances[b] * chances[c];
    slopes[a] += chances[b] * chances[c];
    slopes[b] += chances[a] * chances[c];
    slopes[c] += chances[a] * chances[b];
  }
  return strength;
}

function score(): f32 {
  let total = strengthInSums(0) + strengthInLines(0) - strengthInSums(1) - strengthInLines(1);
  for (let at = 0; at < caseCount; at++) total += load<f32>(weights + (BONUSES + cases[at]) * 4);
  return total;
}

/** Adds to the gradients of a side's head and rows, for a strength that is too high by `error`. */
function blame(waiting: i32, error: f32): void {
  const errors = f32x4.splat(error);
  for (let at = 0; at < ROW_BYTES; at += 16) {
    const active = v128.load(sums + waiting * ROW_BYTES + at);
    const head = headOf(waiting) + at;
    v128.store(gradient + head, f32x4.add(v128.load(gradient + head), f32x4.mul(active, errors)));
    const passed = f32x4.mul(v128.load(weights + head), errors);
    v128.store(blamed + at, v128.and(passed, f32x4.gt(active, f32x4.splat(0))));
  }
  for (let row = 0; row < ROWS_A_SIDE; row++) {
    const rowGradient = used[waiting * ROWS_A_SIDE + row] + ROW_BYTES;
    addTo(rowGradient, blamed);
    add(rowGradient, error * slopes[waiting * 9 + (row === TURN_ROW ? turnBoard : row)]);
  }
}

/** Learns from the batch, whose samples take the symmetries in turn. Gives its mean squared error. */
export function learn(rate: f32): f64 {
  let loss: f64 = 0;
  for (let index = 0; index < BATCH; index++) {
    const sample = changetype<StaticArray<u16>>(batch + index * SAMPLE * 2);
    readSample(sample, index % SYMMETRIES);
    const error = <f32>(1 / (1 + Math.exp(-score())) - <f64>sample[TARGET] / CERTAIN);
    for (let at = 0; at < caseCount; at++) add(gradient + (BONUSES + cases[at]) * 4, error);
    blame(0, error);
    blame(1, -error);
    loss += error * error;
  }
  releaseRows();
  update(rate);
  return loss / BATCH;
}

export function scoreOfFirst(): f32 {
  readSample(changetype<StaticArray<u16>>(batch), 0);
  const result = score();
  releaseRows();
  return result;
}
