/** Turns stored weights into the tables that the search reads. */
import type { LineRule } from '@inarow/engine/internal';
import { DISTINCT_LINES, distinctLine, SWAPPED_HALVES } from './lines.js';
import { bytesOf } from '../../../search/base64.js';
import {
  CHANNELS,
  HALVES,
  HEAD_SIZE,
  HIDDEN,
  HIDDEN_LAYER,
  POLICY_LAYER,
  ROWS,
  UNIT,
  WIDTH,
} from './sizes.js';

/**
 * The weights are stored in base 64: a signed byte for each channel of each distinct line, and then
 * two bytes, the low one first, for each weight of the heads. These are their steps to 1.
 */
export const LINE_STEPS = 64;
export const HEAD_STEPS = 2048;

/** One head serves freestyle and standard. Renju, in which the colours differ, has one for each. */
export const HEADS = 3;
export const headIndex = (rule: LineRule, seat: number): number =>
  rule === 'renju' ? 1 + seat : 0;

export interface Network {
  /** Black's channels and then White's, for each row. */
  readonly table: Int16Array;
  /** Each takes the mover's channels first. */
  readonly heads: Float32Array;
}

export function unpackNetwork(packed: string): Network {
  const { buffer } = bytesOf(packed);
  const lines = new Int8Array(buffer, 0, DISTINCT_LINES * WIDTH);
  const table = new Int16Array(ROWS * CHANNELS);
  for (let row = 0; row < ROWS; row++) {
    const [before, after] = [Math.floor(row / HALVES), row % HALVES];
    const black = distinctLine(before, after) * WIDTH;
    const white = distinctLine(SWAPPED_HALVES[before]!, SWAPPED_HALVES[after]!) * WIDTH;
    for (let at = 0; at < WIDTH; at++) {
      table[row * CHANNELS + at] = lines[black + at]! * (UNIT / LINE_STEPS);
      table[row * CHANNELS + WIDTH + at] = lines[white + at]! * (UNIT / LINE_STEPS);
    }
  }
  const rest = new DataView(buffer, lines.length);
  const heads = new Float32Array(HEADS * HEAD_SIZE).map(
    (_, at) => rest.getInt16(at * 2, true) / HEAD_STEPS,
  );
  return { table, heads };
}

/** Black's head and White's, both taking Black's channels first. */
export function headsFor({ heads }: Network, rule: LineRule): Float32Array {
  const [black, white] = [0, 1].map((seat) =>
    heads.subarray(headIndex(rule, seat) * HEAD_SIZE).subarray(0, HEAD_SIZE),
  );
  const swapped = white!.slice();
  for (let channel = 0; channel < CHANNELS; channel++) {
    const twin = (channel + WIDTH) % CHANNELS;
    for (let unit = 0; unit < HIDDEN; unit++) {
      swapped[HIDDEN_LAYER + (1 + channel) * HIDDEN + unit] =
        white![HIDDEN_LAYER + (1 + twin) * HIDDEN + unit]!;
    }
    for (let row = POLICY_LAYER; row <= POLICY_LAYER + HIDDEN * CHANNELS; row += CHANNELS) {
      swapped[row + channel] = white![row + twin]!;
    }
  }
  return Float32Array.of(...black!, ...swapped);
}
