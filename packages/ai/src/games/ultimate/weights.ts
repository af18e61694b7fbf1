import type { Variant } from './board.js';
import { WIDTH, WEIGHTS } from './network.js';

/**
 * Weights are stored as base 64. Every WIDTH of them have one byte for their step, in
 * 1 / STEPS_IN_ONE, and then a signed byte each, which counts such steps.
 */
export const STEPS_IN_ONE = 4096;

export function unpackWeights(packed: string): Float32Array {
  const bytes = atob(packed);
  const weights = new Float32Array(WEIGHTS);
  for (let at = 0, from = 0; at < WEIGHTS;) {
    const step = bytes.charCodeAt(from++) / STEPS_IN_ONE;
    for (let unit = 0; unit < WIDTH; unit++) {
      weights[at++] = ((bytes.charCodeAt(from++) << 24) >> 24) * step;
    }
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
