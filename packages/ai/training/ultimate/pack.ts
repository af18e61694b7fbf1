import { writeFileSync } from 'node:fs';
import type { Variant } from '../../src/games/ultimate/notation.js';
import { HEADS, WIDTH } from '../../src/games/ultimate/sizes.js';
import { nameOf, STEPS_IN_ONE } from '../../src/games/ultimate/weights.js';

const MOST_STRIDES = 127;
const LONGEST_STRIDE = 255;

/** The text that `unpackWeights` reads. */
export function packWeights(weights: Float32Array): string {
  const steps = Array.from(weights, (weight) => weight * STEPS_IN_ONE);
  if (!steps.every((each) => Math.abs(each) <= MOST_STRIDES * LONGEST_STRIDE)) {
    throw new RangeError('a weight is too large to store');
  }
  const bytes: number[] = [];
  for (let at = 0; at < HEADS; at += WIDTH) {
    const row = steps.slice(at, at + WIDTH);
    const stride = Math.ceil(Math.max(1, ...row.map(Math.abs)) / MOST_STRIDES);
    bytes.push(stride, ...row.map((each) => Math.round(each / stride)));
  }
  for (const each of steps.slice(HEADS).map(Math.round)) bytes.push(each, each >> 8);
  return Buffer.from(bytes).toString('base64');
}

/** Replaces the weights that the bot uses for these rules. */
export function saveWeights(variant: Variant, weights: Float32Array): void {
  writeFileSync(
    new URL(`../../src/games/ultimate/weights/${nameOf(variant)}.ts`, import.meta.url),
    '// Written by training/ultimate/train.ts.\n' +
      `export const packed: string =\n  '${packWeights(weights)}';\n`,
  );
}
