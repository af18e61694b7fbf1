import type { Budget } from '../../search/budget.js';
import { emptyCount, type Board } from './board.js';

/** An entry is the two halves of a key, and a word with the upper bound in a byte above the lower. */
const WORDS = 3;
const HIGH_KEY = 1;
const BOUNDS = 2;
/** Added to a score, to store it in a byte. */
const OFFSET = 32;
const NO_BOUNDS = (2 * OFFSET) << 8;

/** 6 MB. */
const MOST_BITS = 19;
const LEAST_BITS = 4;
const NODES_PER_MS = 4000;

/** Bounds on the scores of the positions met so far in which a piece is to be given. */
export class TranspositionTable {
  readonly #words: Int32Array;
  readonly #mask: number;

  constructor(bits: number) {
    this.#words = new Int32Array(WORDS << bits);
    this.#mask = (1 << bits) - 1;
  }

  /** The entry for a key. A new one replaces what was there, and has no bounds. */
  entry(lowKey: number, highKey: number): number {
    const words = this.#words;
    const entry = (lowKey & this.#mask) * WORDS;
    if (words[entry] !== lowKey || words[entry + HIGH_KEY] !== highKey) {
      words[entry] = lowKey;
      words[entry + HIGH_KEY] = highKey;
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

/** A new table, no larger than a search of the board can fill. */
export function tableFor(board: Board, budget: Budget): TranspositionTable {
  const bitsOfNodes = 32 - Math.clz32(Math.min(budget.mostNodes(NODES_PER_MS), 1 << 30));
  const bits = Math.min(2 * emptyCount(board) - 6, bitsOfNodes - 3, MOST_BITS);
  return new TranspositionTable(Math.max(bits, LEAST_BITS));
}

let lasting: TranspositionTable | undefined;

/** One table for all the searches that ask for it. What it holds is true in every game. */
export const lastingTable = (): TranspositionTable =>
  (lasting ??= new TranspositionTable(MOST_BITS));
