import type { Budget } from '../../../search/budget.js';
import { spareBytes } from '../../../search/memory.js';

/** A board's position as two hash words: one picks the slot, the other confirms it. */
export interface Hashed {
  readonly hash: number;
  readonly lock: number;
}

export const MISSING = -1;

const FEWEST_SLOTS = 1 << 10;
const MOST_TABLES = 3;
/** 24 MB. */
const MOST_SLOTS = 1 << 21;
const SLOTS_PER_MS = 512;
/** An entry:   lock   |   tag (11 bits), depth (12), move + 1 (9)   |   value */
const WORDS = 3;
const MOVE_BITS = 9;
const TAG = -1 << 21;

/** The bits of the hash that pick no slot. One is always set, so that a free slot matches nothing. */
const tagOf = (hash: number): number => (hash & TAG) | (1 << 31);

/** How many slots a search could fill. */
export const slotsFor = (budget: Budget, openSquares: number): number =>
  Math.min(budget.mostNodes(SLOTS_PER_MS), 4 ** openSquares);

/** The size of a table that is to have that many slots. */
export function powerOfSlots(wanted: number): number {
  let slots = FEWEST_SLOTS;
  while (slots < Math.min(wanted, MOST_SLOTS)) slots *= 2;
  while (slots > FEWEST_SLOTS && MOST_TABLES * slots * WORDS * 4 > spareBytes()) slots /= 2;
  return slots;
}

/** The memory of a closed table. The garbage collector would let many such pile up. */
let spare: Int32Array | undefined;

/** Remembers a move, a depth and a value for each position. The newest entry takes the slot. */
export class TranspositionTable {
  readonly #words: Int32Array;
  readonly #mask: number;

  constructor(wanted: number) {
    const slots = powerOfSlots(wanted);
    const words = slots * WORDS;
    this.#words = spare && spare.length >= words ? spare.fill(0, 0, words) : new Int32Array(words);
    spare = undefined;
    this.#mask = slots - 1;
  }

  /** Leaves its memory to the next table. It must not be used again. */
  close(): void {
    spare = this.#words;
  }

  /** The position's entry, or {@link MISSING}. `salt` keeps different questions apart. */
  find({ hash, lock }: Hashed, salt = 0): number {
    const entry = ((hash ^ salt) & this.#mask) * WORDS;
    const matches =
      this.#words[entry] === (lock ^ salt) && (this.#words[entry + 1]! & TAG) === tagOf(hash);
    return matches ? entry : MISSING;
  }

  store({ hash, lock }: Hashed, salt: number, move: number, depth: number, value: number): void {
    const entry = ((hash ^ salt) & this.#mask) * WORDS;
    this.#words[entry] = lock ^ salt;
    this.#words[entry + 1] = tagOf(hash) | (depth << MOVE_BITS) | (move + 1);
    this.#words[entry + 2] = value;
  }

  move(entry: number): number {
    return (this.#words[entry + 1]! & ((1 << MOVE_BITS) - 1)) - 1;
  }

  depth(entry: number): number {
    return (this.#words[entry + 1]! & ~TAG) >> MOVE_BITS;
  }

  value(entry: number): number {
    return this.#words[entry + 2]!;
  }
}
