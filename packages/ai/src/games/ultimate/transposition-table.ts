/**
 * The transposition table. A bucket is two entries: one kept for the deepest search, and one for
 * the latest. An entry is four words: the two halves of the hash, the age, and
 *
 *    bits 31..16  score      15..14  bounds      13..7  depth      6..0  move, as board * 9 + square
 */
import { boardOf, moveOf, squareOf } from './board.js';

export const AT_LEAST = 1;
export const AT_MOST = 2;
/** What `find` gives for a position that is not in the table. */
export const MISSING = 0;

const ENTRY = 4;
const HIGH_KEY = 1;
const AGE = 2;
const DATA = 3;

const MOVES = Uint8Array.from({ length: 81 }, (_, at) => moveOf(Math.floor(at / 9), at % 9));

export const scoreIn = (entry: number): number => entry >> 16;
export const boundsIn = (entry: number): number => (entry >> 14) & 3;
export const depthIn = (entry: number): number => (entry >> 7) & 127;
export const moveIn = (entry: number): number => MOVES[entry & 127]!;

export const entryOf = (score: number, bounds: number, depth: number, move: number): number =>
  (score << 16) | (bounds << 14) | (depth << 7) | (boardOf(move) * 9 + squareOf(move));

export class TranspositionTable {
  readonly #words: Int32Array;
  readonly #mask: number;
  #age = 1;
  /** Entries older than this count as empty. */
  #oldest = 1;

  /** Takes `32 << bits` bytes. */
  constructor(bits: number) {
    this.#words = new Int32Array((2 * ENTRY) << bits);
    this.#mask = (1 << bits) - 1;
  }

  clear(): void {
    this.#oldest = ++this.#age;
  }

  /** Marks the stored entries as old, so that any new entry may replace them. */
  age(): void {
    this.#age++;
  }

  find(low: number, high: number): number {
    const words = this.#words;
    let at = (low & this.#mask) * 2 * ENTRY;
    if (words[at] !== low || words[at + AGE]! < this.#oldest) at += ENTRY;
    const found = words[at] === low && words[at + HIGH_KEY] === high;
    return found && words[at + AGE]! >= this.#oldest ? words[at + DATA]! : MISSING;
  }

  store(low: number, high: number, entry: number): void {
    const words = this.#words;
    let at = (low & this.#mask) * 2 * ENTRY;
    const outranked = words[at + AGE] === this.#age && depthIn(words[at + DATA]!) > depthIn(entry);
    if (outranked && words[at] !== low) at += ENTRY;
    words[at] = low;
    words[at + HIGH_KEY] = high;
    words[at + AGE] = this.#age;
    words[at + DATA] = entry;
  }
}
