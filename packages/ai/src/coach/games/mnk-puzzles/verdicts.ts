import { seededRandom } from '@inarow/engine';
import type { Side } from '@inarow/engine/internal';
import type { Budget } from '../../../search/budget.js';

const SLOTS = 1 << 16;
/** A slot holds a lock, the fewest turns known to win, and the most known not to. */
const SLOT_SIZE = 3;
const MOST_SQUARES = 1024;

let keys: Int32Array | undefined;

function drawKeys(): Int32Array {
  const random = seededRandom(1);
  return Int32Array.from({ length: 4 * MOST_SQUARES }, () => random() * 2 ** 32);
}

/** The questions under one budget are about one position and its sequels, so they share answers. */
const tables = new WeakMap<Budget, Int32Array>();

/** A transposition table of whether the hero, to move, wins in so many turns. */
export class Verdicts {
  readonly #keys = (keys ??= drawKeys());
  readonly #budget: Budget;
  #table: Int32Array | undefined;
  #hash = 0;
  #lock: number;

  /** Searches with different numbers for `question` keep their answers apart. */
  constructor(cells: Uint8Array, question: number, budget: Budget) {
    this.#budget = budget;
    this.#lock = question;
    cells.forEach((side, square) => side && this.toggle(square, side));
  }

  /** Notes that a mark was put down or taken back. */
  toggle(square: number, side: Side): void {
    const at = 4 * square + 2 * (side - 1);
    this.#hash ^= this.#keys[at]!;
    this.#lock ^= this.#keys[at + 1]!;
  }

  find(turns: number): boolean | undefined {
    const table = (this.#table ??= this.#open());
    const slot = (this.#hash & (SLOTS - 1)) * SLOT_SIZE;
    if (table[slot] !== this.#lock) return undefined;
    if (table[slot + 1] !== 0 && table[slot + 1]! <= turns) return true;
    return table[slot + 2]! >= turns ? false : undefined;
  }

  /** Call it only after `find` had no answer. */
  store(turns: number, wins: boolean): void {
    const table = this.#table!;
    const slot = (this.#hash & (SLOTS - 1)) * SLOT_SIZE;
    if (table[slot] !== this.#lock) table[slot + 1] = table[slot + 2] = 0;
    table[slot] = this.#lock;
    table[slot + (wins ? 1 : 2)] = turns;
  }

  #open(): Int32Array {
    if (!tables.has(this.#budget)) tables.set(this.#budget, new Int32Array(SLOTS * SLOT_SIZE));
    return tables.get(this.#budget)!;
  }
}
