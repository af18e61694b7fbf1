/** Fits the network to samples, through the WebAssembly of `assembly/ultimate/trainer.ts`. */
import type { Random } from '@inarow/engine';
import { BOARD_CHANCE, BONUSES, FEATURES, HEADS } from '../../src/games/ultimate/sizes.js';
import { WEIGHTS, WHOLE_FEATURES, WIDTH } from '../../src/games/ultimate/sizes.js';
import { bytesOf } from '../../src/search/base64.js';
import { BATCH, SAMPLE } from './layout.js';
import type { Samples } from './samples.js';
import { BINARY } from './trainer.wasm.js';

const FIRST_SPREAD = 0.03;
const FIRST_BOARD_CHANCE = 0.4;

interface Trainer extends Readonly<Record<'weights' | 'batch', { readonly value: number }>> {
  readonly memory: { readonly buffer: ArrayBuffer };
  learn(rate: number): number;
  scoreOfFirst(): number;
}

const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytesOf(BINARY)));
const trainer = exports as unknown as Trainer;
const batch = new Uint16Array(trainer.memory.buffer, trainer.batch.value, BATCH * SAMPLE);

/** The weights being learnt. */
export const weights = new Float32Array(trainer.memory.buffer, trainer.weights.value, WEIGHTS);

export function startFromNothing(random: Random): void {
  for (let at = 0; at < HEADS; at++) {
    weights[at] = at % WIDTH === BOARD_CHANCE ? 0 : (2 * random() - 1) * FIRST_SPREAD;
  }
  for (let at = HEADS; at < BONUSES; at++) weights[at] = at % WIDTH === BOARD_CHANCE ? 0 : 1;
  weights.fill(0, BONUSES);
  // A product of zeroes has no gradient, so every board begins with some chance.
  for (let board = 0; board < 9; board++) {
    for (let feature = 0; feature < WHOLE_FEATURES; feature++) {
      weights[(board * FEATURES + feature) * WIDTH + BOARD_CHANCE] = FIRST_BOARD_CHANCE;
    }
  }
}

/** Learns from one batch of the samples. Gives its mean squared error. */
export function learn(samples: Samples, rate: number, random: Random): number {
  samples.draw(batch, random);
  return trainer.learn(rate);
}

/** The log odds of the mover's expected score, worked out from nothing and with no rounding. */
export function scoreOf(sample: Uint16Array): number {
  batch.set(sample);
  return trainer.scoreOfFirst();
}
