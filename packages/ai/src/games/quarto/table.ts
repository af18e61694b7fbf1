import type { Budget } from '../../search/budget.js';
import { emptyCount, TRAITS, type Board } from './board.js';

/** An entry is its whole key, so that no two positions are ever confused:  8 runs, layout, bounds */
const WORDS = TRAITS + 2;
const LAYOUT = TRAITS;
const BOUNDS = TRAITS + 1;
/** Added to a score, to store it in a byte. */
const OFFSET = 32;
const NO_BOUNDS = (2 * OFFSET) << 8;

/** Bounds on the scores of the positions met so far in which a piece is to be given. */
export class Table {
  readonly #words: Int32Array;
  readonly #shift: number;

  constructor(bits: number) {
    this.#words = new Int32Array(WORDS << bits);
    this.#shift = 32 - bits;
  }

  /** The entry for a frame's runs and a `layout` that is not 0. A new one has no bounds. */
  entry(runs: Int32Array, layout: number): number {
    const words = this.#words;
    let hash = layout;
    for (let trait = 0; trait < TRAITS; trait++) {
      hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b_3c6d) + runs[trait]!;
    }
    const entry = (Math.imul(hash, 0x9e37_79b1) >>> this.#shift) * WORDS;
    let difference = words[entry + LAYOUT]! ^ layout;
    for (let trait = 0; trait < TRAITS; trait++) {
      difference |= words[entry + trait]! ^ runs[trait]!;
      words[entry + trait] = runs[trait]!;
    }
    if (difference !== 0) {
      words[entry + LAYOUT] = layout;
      words[entry + BOUNDS] = NO_BOUNDS;
    }
    return entry;
  }

  low(entry: number): number {
    return (this.#words[entry + BOUNDS]! & 0xff) - OFFSET;
  }

  high(entry: number): number {
    return (this.#words[entry + BOUNDS]! >> 8) - OFFSET;
  }

  /** Notes whether the score is at least `target`. */
  learn(entry: number, target: number, reached: boolean): void {
    const low = reached ? Math.max(target, this.low(entry)) : this.low(entry);
    const high = reached ? this.high(entry) : Math.min(target - 1, this.high(entry));
    this.#words[entry + BOUNDS] = ((high + OFFSET) << 8) | (low + OFFSET);
  }
}

const MOST_BITS = 18;

/** A new table, no larger than the search can fill. */
export function tableFor(board: Board, { maxNodes }: Budget): Table {
  const bitsOfNodes = 32 - Math.clz32(Math.min(maxNodes, 1 << 30));
  const bits = Math.min(2 * emptyCount(board) - 8, bitsOfNodes - 2, MOST_BITS);
  return new Table(Math.max(bits, 4));
}
