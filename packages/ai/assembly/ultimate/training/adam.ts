/** The weights being learnt, their gradient, and the optimiser that moves them. */
import { HEADS, WEIGHTS } from '../../../src/games/ultimate/sizes.js';

const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.995;
const DECAY: f32 = 0.02;
/** Keeps a feature that is seldom seen from leaping when it is. */
const CAUTION: f32 = 0.05;
/** A head's weight or a bonus acts alone, where dozens in the tables move a sum together. */
const HASTE: f32 = 3;

export const weights = memory.data(WEIGHTS * 4, 64);
export const gradient = memory.data(WEIGHTS * 4, 64);
const means = memory.data(WEIGHTS * 4, 64);
const squares = memory.data(WEIGHTS * 4, 64);
let steps: f32 = 0;

function times(vector: v128, factor: f32): v128 {
  return f32x4.mul(vector, f32x4.splat(factor));
}

/** Moves a running average towards its latest values. */
function averaged(at: usize, latest: v128, kept: f32): v128 {
  const average = f32x4.add(times(v128.load(at), kept), times(latest, 1 - kept));
  v128.store(at, average);
  return average;
}

/** Takes one step down the gradient, and clears it. */
export function update(rate: f32): void {
  steps++;
  const unbiased = sqrt<f32>(1 - SMOOTHING ** steps) / (1 - MOMENTUM ** steps);
  for (let at = 0; at < WEIGHTS * 4; at += 16) {
    // Without this the averages of unused weights would fade to denormal numbers, which are slow.
    const slope = f32x4.add(v128.load(gradient + at), f32x4.splat(1e-12));
    const mean = averaged(means + at, slope, MOMENTUM);
    const square = averaged(squares + at, f32x4.mul(slope, slope), SMOOTHING);
    const spread = f32x4.add(f32x4.sqrt(square), f32x4.splat(CAUTION));
    const weight = v128.load(weights + at);
    const step = f32x4.add(times(f32x4.div(mean, spread), unbiased), times(weight, DECAY));
    v128.store(weights + at, f32x4.sub(weight, times(step, at < HEADS * 4 ? rate : HASTE * rate)));
  }
  memory.fill(gradient, 0, WEIGHTS * 4);
}
