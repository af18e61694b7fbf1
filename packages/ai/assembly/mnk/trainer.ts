/** The gradient of the network's loss, one position at a time. Black stands for the seat to move. */
import {
  CHANNELS,
  HEAD_SIZE,
  HIDDEN,
  HIDDEN_LAYER,
  POLICY_LAYER,
  ROWS,
  VALUE_LAYER,
} from '../../src/games/mnk/network/sizes.js';
import { area, MOST_SQUARES, setSize } from './geometry.js';
import { applyLayer, dot, rectify } from './layer.js';
import { layOutSights, MOST_WATCHERS, rows, watcherCounts, watchers } from './sights.js';

const BYTES = CHANNELS * 4;
const MOST_HEADS = 4;
const UNSEEN = 0;
const SEEN = 1;
const TAKEN = 2;

/** The host fills in the weights and a sample, and reads the gradients. */
export const table = memory.data(ROWS * BYTES, 64);
export const tableGradient = memory.data(ROWS * BYTES, 64);
export const heads = memory.data(MOST_HEADS * HEAD_SIZE * 4, 64);
export const headGradients = memory.data(MOST_HEADS * HEAD_SIZE * 4, 64);
/** The stones in the order of play, and then the moves to choose from, if not all. */
export const sample = changetype<StaticArray<u16>>(memory.data(2 * MOST_SQUARES * 2));
/** The sums of the losses so far. */
export let valueLoss: f64 = 0;
export let policyLoss: f64 = 0;

const seenRows = changetype<StaticArray<u16>>(memory.data(MOST_SQUARES * 4 * 2));
const states = changetype<StaticArray<u8>>(memory.data(MOST_SQUARES));
/** For each square: its clipped sums, their squares, and the slope of the loss by its merit. */
const sums = memory.data(MOST_SQUARES * BYTES, 64);
const activations = memory.data(MOST_SQUARES * BYTES, 64);
const meritSlopes = changetype<StaticArray<f32>>(memory.data(MOST_SQUARES * 4));
const inputs = memory.data(BYTES, 64);
const inputSlopes = memory.data(BYTES, 64);
const hidden = memory.data(HIDDEN * 4, 64);
const hiddenSlopes = memory.data(HIDDEN * 4, 64);
const policy = memory.data(BYTES, 64);
const policySlopes = memory.data(BYTES, 64);

export function layOut(size: i32): void {
  setSize(size, size);
  layOutSights();
}

function addScaled(target: usize, source: usize, factor: f32, length: i32): void {
  for (let at = 0; at < length * 4; at += 16) {
    const step = f32x4.mul(f32x4.splat(factor), v128.load(source + at));
    v128.store(target + at, f32x4.add(v128.load(target + at), step));
  }
}

function setUp(stones: i32): void {
  memory.copy(changetype<usize>(seenRows), changetype<usize>(rows), area * 4 * 2);
  memory.fill(changetype<usize>(states), <u8>UNSEEN, area);
  for (let index = 0; index < stones; index++) {
    const square: i32 = sample[index];
    const colour: u32 = 1 + ((stones - index) & 1);
    for (let at = square * MOST_WATCHERS, end = at + watcherCounts[square]; at < end; at++) {
      seenRows[watchers[at] & 0xffff] += <u16>((watchers[at] >> 16) * colour);
      states[(watchers[at] & 0xffff) >> 2] = <u8>SEEN;
    }
  }
  for (let index = 0; index < stones; index++) states[sample[index]] = <u8>TAKEN;
}

function rowOf(square: i32, direction: i32): i32 {
  return <i32>seenRows[square * 4 + direction] * BYTES;
}

/** A square that sees no stone adds nothing, because the host keeps its rows from being positive. */
function poolSquares(): void {
  memory.fill(inputs, 0, BYTES);
  for (let square = 0; square < area; square++) {
    if (states[square] !== SEEN) continue;
    const across = rowOf(square, 0),
      down = rowOf(square, 1),
      falling = rowOf(square, 2),
      rising = rowOf(square, 3);
    for (let at = 0; at < BYTES; at += 16) {
      const straight = f32x4.add(v128.load(across + at, table), v128.load(down + at, table));
      const slanting = f32x4.add(v128.load(falling + at, table), v128.load(rising + at, table));
      const sum = f32x4.pmin(
        f32x4.pmax(f32x4.add(straight, slanting), f32x4.splat(0)),
        f32x4.splat(2),
      );
      v128.store(square * BYTES + at, sum, sums);
      v128.store(square * BYTES + at, f32x4.mul(sum, sum), activations);
      v128.store(at, f32x4.add(v128.load(at, inputs), f32x4.mul(sum, sum)), inputs);
    }
  }
  for (let at = 0; at < BYTES; at += 4)
    store<f32>(at, sqrt<f32>(1 + load<f32>(at, inputs)) - 1, inputs);
}

/** The cross-entropy of the best move among the choices, or with none among all squares in sight. */
function learnPolicy(best: i32, stones: i32, choices: i32, weight: f32): void {
  memory.fill(changetype<usize>(meritSlopes), 0, area * 4);
  memory.fill(policySlopes, 0, BYTES);
  if (states[best] !== SEEN) return;
  const lead = dot(activations + best * BYTES, policy, CHANNELS);
  let total: f32 = 0;
  for (let at = 0; at < (choices > 0 ? choices : area); at++) {
    const square = choices > 0 ? <i32>sample[stones + at] : at;
    if (states[square] !== SEEN) continue;
    meritSlopes[square] = Mathf.exp(
      min<f32>(30, dot(activations + square * BYTES, policy, CHANNELS) - lead),
    );
    total += meritSlopes[square];
  }
  policyLoss += Mathf.log(total);
  for (let square = 0; square < area; square++) {
    if (meritSlopes[square] === 0) continue;
    meritSlopes[square] = weight * (meritSlopes[square] / total - <f32>(square === best ? 1 : 0));
    addScaled(policySlopes, activations + square * BYTES, meritSlopes[square], CHANNELS);
  }
}

/** Adds to a layer's gradient, and to the slopes of its inputs. */
function learnLayer(
  layer: usize,
  input: usize,
  slopes: usize,
  count: i32,
  outputSlopes: usize,
  outputs: i32,
): void {
  const gradient = layer - heads + headGradients;
  addScaled(gradient, outputSlopes, 1, outputs);
  for (let from = 0; from < count; from++) {
    const row = (from + 1) * outputs * 4;
    addScaled(gradient + row, outputSlopes, load<f32>(input + from * 4), outputs);
    store<f32>(
      slopes + from * 4,
      load<f32>(slopes + from * 4) + dot(layer + row, outputSlopes, outputs),
    );
  }
}

function addToGradient(at: i32, slope: v128): void {
  v128.store(at, f32x4.add(v128.load(at, tableGradient), slope), tableGradient);
}

function learnSquares(): void {
  for (let at = 0; at < BYTES; at += 4) {
    store<f32>(at, (load<f32>(at, inputSlopes) * 0.5) / (load<f32>(at, inputs) + 1), inputSlopes);
  }
  for (let square = 0; square < area; square++) {
    if (states[square] !== SEEN) continue;
    const across = rowOf(square, 0),
      down = rowOf(square, 1),
      falling = rowOf(square, 2),
      rising = rowOf(square, 3);
    const byMerit = f32x4.splat(meritSlopes[square]);
    for (let at = 0; at < BYTES; at += 16) {
      const sum = v128.load(square * BYTES + at, sums);
      const outer = f32x4.add(
        v128.load(at, inputSlopes),
        f32x4.mul(byMerit, v128.load(at, policy)),
      );
      const slope = v128.and(f32x4.mul(outer, f32x4.add(sum, sum)), f32x4.lt(sum, f32x4.splat(2)));
      addToGradient(across + at, slope);
      addToGradient(down + at, slope);
      addToGradient(falling + at, slope);
      addToGradient(rising + at, slope);
    }
  }
}

/** Adds the sample to the gradients, and returns the value that the network gave it, as log odds. */
export function learn(
  headIndex: i32,
  stones: i32,
  choices: i32,
  best: i32,
  chance: f32,
  policyWeight: f32,
): f32 {
  const head = heads + headIndex * HEAD_SIZE * 4;
  const valueLayer = head + VALUE_LAYER * 4;
  setUp(stones);
  poolSquares();
  applyLayer(head + HIDDEN_LAYER * 4, inputs, CHANNELS, hidden, HIDDEN);
  rectify(hidden, HIDDEN);
  applyLayer(head + POLICY_LAYER * 4, hidden, HIDDEN, policy, CHANNELS);
  const value = load<f32>(valueLayer) + dot(valueLayer + 16, hidden, HIDDEN);
  const error = <f32>1 / (1 + Mathf.exp(-value)) - chance;
  valueLoss += error * error;
  learnPolicy(best, stones, choices, policyWeight);

  const valueGradient = valueLayer - heads + headGradients;
  store<f32>(valueGradient, load<f32>(valueGradient) + error);
  addScaled(valueGradient + 16, hidden, error, HIDDEN);
  memory.fill(hiddenSlopes, 0, HIDDEN * 4);
  addScaled(hiddenSlopes, valueLayer + 16, error, HIDDEN);
  learnLayer(head + POLICY_LAYER * 4, hidden, hiddenSlopes, HIDDEN, policySlopes, CHANNELS);
  for (let at = 0; at < HIDDEN * 4; at += 4) {
    if (load<f32>(at, hidden) === 0) store<f32>(at, 0, hiddenSlopes);
  }
  memory.fill(inputSlopes, 0, BYTES);
  learnLayer(head + HIDDEN_LAYER * 4, inputs, inputSlopes, CHANNELS, hiddenSlopes, HIDDEN);
  learnSquares();
  return value;
}
