import type { Random } from '@inarow/engine';
import { SHAPES, WALLS } from '../../src/games/mnk/evaluation/codes.js';
import { shapesAt } from '../../src/games/mnk/evaluation/shapes.js';
import {
  DISTINCT_LINES,
  distinctLine,
  HALF_LINES,
  SWAPPED_HALVES,
} from '../../src/games/mnk/network/lines.js';
import { CHANNELS, HALVES, SIGHT, WIDTH } from '../../src/games/mnk/network/sizes.js';
import { Adam } from './adam.js';

/** Four rows have to add up within 16 bits. */
const LARGEST = 1.95;
const OWN_DECAY = 0.3;
const PART_DECAY = 0.01;
const [OWN_FLOOR, PART_FLOOR] = [0.1, 1e-3];
const SPREAD = 0.5;

/** The shared weights: one for each pair of shapes, and one for each half. */
const PARTS = SHAPES * SHAPES + HALVES;

interface Line {
  readonly index: number;
  /** Where its weights stand in the table: for both ways of reading it, and for both colours. */
  readonly places: readonly number[];
  /** Its shared weights. A line without a stone has none. */
  readonly parts: readonly number[];
}

function partsOf(before: number, after: number): number[] {
  const at = WALLS + SIGHT;
  const words = [-1, -1].map((word) => word & ~(1 << at));
  [before, after].forEach((half, side) =>
    HALF_LINES[half]!.forEach((stone, distance) => {
      const bit = 1 << (at + (side === 0 ? -1 : 1) * (distance + 1));
      for (const colour of [1, 2]) if (stone !== colour) words[colour - 1]! &= ~bit;
    }),
  );
  if (words[0] === words[1]) return [];
  const shapes = shapesAt('freestyle', 5, words[0]!, words[1]!, at);
  return [
    (shapes & 15) * SHAPES + (shapes >> 4),
    SHAPES * SHAPES + before,
    SHAPES * SHAPES + after,
  ];
}

function listLines(): Line[] {
  const rowsOf = (one: number, other: number): number[] =>
    [...new Set([one * HALVES + other, other * HALVES + one])].map((row) => row * CHANNELS);
  return HALF_LINES.flatMap((_, before) =>
    HALF_LINES.slice(0, before + 1).map((_, after) => ({
      index: distinctLine(before, after),
      places: [
        ...rowsOf(before, after),
        ...rowsOf(SWAPPED_HALVES[before]!, SWAPPED_HALVES[after]!).map((row) => row + WIDTH),
      ],
      parts: partsOf(before, after),
    })),
  );
}

/**
 * The weights of the lines. Each is the sum of its own and of some that it shares with lines like it,
 * so that a rare line goes by its parts.
 */
export class LineWeights {
  /** The sums, for each distinct line. */
  readonly sums = new Float32Array(DISTINCT_LINES * WIDTH);
  readonly #lines = listLines();
  readonly #own = new Adam(new Float32Array(DISTINCT_LINES * WIDTH), OWN_DECAY);
  readonly #shared: Adam;

  constructor(random: Random) {
    const weights = new Float32Array(PARTS * WIDTH).map(
      (_, at) => (random() - 0.5) * SPREAD * (at < SHAPES * SHAPES * WIDTH ? 1 : 0.3),
    );
    this.#shared = new Adam(weights, PART_DECAY);
  }

  writeTo(table: Float32Array): void {
    const [own, shared] = [this.#own.weights, this.#shared.weights];
    for (const { index, places, parts } of this.#lines) {
      for (let channel = 0; channel < WIDTH; channel++) {
        const at = index * WIDTH + channel;
        // A square that sees no stone must add nothing, or the board's size would change the value.
        if (parts.length === 0) own[at] = Math.min(own[at]!, 0);
        let sum = own[at]!;
        for (let part = 0; part < parts.length; part++)
          sum += shared[parts[part]! * WIDTH + channel]!;
        sum = this.sums[at] = Math.max(-LARGEST, Math.min(LARGEST, sum));
        for (let place = 0; place < places.length; place++) table[places[place]! + channel] = sum;
      }
    }
  }

  /** Takes a step against the gradient of the table, and empties that. */
  learnFrom(gradient: Float32Array, rate: number): void {
    const [own, shared] = [this.#own.gradient, this.#shared.gradient];
    for (const { index, places, parts } of this.#lines) {
      for (let channel = 0; channel < WIDTH; channel++) {
        let slope = 0;
        for (let place = 0; place < places.length; place++)
          slope += gradient[places[place]! + channel]!;
        own[index * WIDTH + channel] = slope;
        for (let part = 0; part < parts.length; part++)
          shared[parts[part]! * WIDTH + channel]! += slope;
      }
    }
    gradient.fill(0);
    this.#own.step(rate, OWN_FLOOR);
    this.#shared.step(rate, PART_FLOOR);
  }
}
