import { bytesOf } from '../../search/base64.js';
import type { Variant } from './notation.js';
import { HEADS, WEIGHTS, WIDTH } from './sizes.js';

/**
 * Weights are stored as base 64, in steps of 1 / STEPS_IN_ONE. In the tables, every WIDTH of them
 * have one byte for their stride in steps, and then a signed byte each, which counts such strides.
 * Each of the rest is a signed number of steps in two bytes, the low one first.
 */
export const STEPS_IN_ONE = 4096;

export function unpackWeights(packed: string): Float32Array {
  const bytes = new DataView(bytesOf(packed).buffer);
  const weights = new Float32Array(WEIGHTS);
  let from = 0;
  for (let at = 0; at < HEADS;) {
    const stride = bytes.getUint8(from++) / STEPS_IN_ONE;
    for (let unit = 0; unit < WIDTH; unit++) weights[at++] = bytes.getInt8(from++) * stride;
  }
  for (let at = HEADS; at < WEIGHTS; at++, from += 2) {
    weights[at] = bytes.getInt16(from, true) / STEPS_IN_ONE;
  }
  return weights;
}

const MODULES = {
  'open-none': () => import('./weights/open-none.js'),
  'open-boards': () => import('./weights/open-boards.js'),
  'closed-none': () => import('./weights/closed-none.js'),
  'closed-boards': () => import('./weights/closed-boards.js'),
};

export const nameOf = ({ wonBoardsClose, mostBoardsWin }: Variant): keyof typeof MODULES =>
  `${wonBoardsClose ? 'closed' : 'open'}-${mostBoardsWin ? 'boards' : 'none'}`;

export const loadWeights = async (variant: Variant): Promise<Float32Array> =>
  unpackWeights((await MODULES[nameOf(variant)]()).packed);
