import { writeFileSync } from 'node:fs';
import type { Variant } from '../../src/games/ultimate/board.js';
import { WIDTH } from '../../src/games/ultimate/network.js';
import { nameOf, STEPS_IN_ONE } from '../../src/games/ultimate/weights.js';

const MOST_STEPS = 127;
const LARGEST_STEP = 255;

/** The text that `unpackWeights` reads. */
export function packWeights(weights: Float32Array): string {
  const bytes: number[] = [];
  for (let at = 0; at < weights.length; at += WIDTH) {
    const units = [...weights.subarray(at, at + WIDTH)].map((weight) => weight * STEPS_IN_ONE);
    const step = Math.ceil(Math.max(1, ...units.map(Math.abs)) / MOST_STEPS);
    if (!(step <= LARGEST_STEP)) throw new RangeError('a weight is too large to store');
    bytes.push(step, ...units.map((unit) => Math.round(unit / step)));
  }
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
