/**
 * The transposition table. A bucket is two entries: one kept for the deepest search, and one for
 * the latest. An entry is four words: the two halves of the hash, the age, and the search's data.
 */
import { DEPTH_SHIFT, MISSING } from './codes.js';

const ENTRY = 4;
const HIGH_KEY = 1;
const AGE = 2;
const DATA = 3;

export const depthIn = (entry: number): number => (entry >> DEPTH_SHIFT) & 127;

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
