/**
 * The learned evaluation. Each side has UNITS sums, to which every small board adds a row, and
 * the forced board one more. A side's strength is the total of its positive sums, and the score is
 * the difference of the two strengths. A move changes one board, so it swaps one row.
 *
 * JavaScript has no vector instructions, so one 32-bit word holds the same unit for both sides:
 *
 *    bits 31..16  side 1's sum + 0x8000        bits 15..0  side 0's sum + 0x8000
 *
 * The top bit of each half is then set just when its sum is not negative.
 */
import { FEATURES, featuresOf } from './features.js';
import { PATTERNS } from './patterns.js';
import { LOGIT, LONGEST_GAME } from './scores.js';

export const UNITS = 32;

/** The three tables of weights: for any board, and for the forced board as each side sees it. */
export const EVERY_BOARD = 0;
export const MOVING = 1;
export const WAITING = 2;
export const TABLES = 3;

export const WEIGHTS = TABLES * 9 * FEATURES * UNITS;

/** Where the UNITS weights of one feature of one board begin. */
export const weightsAt = (table: number, board: number, feature: number): number =>
  ((table * 9 + board) * FEATURES + feature) * UNITS;

const TOP_BITS = 0x8000_8000 | 0;
/** No game reaches more patterns than this. The rest have a line but no owner. */
const REACHABLE_PATTERNS = 12_200;
/** No row begins at 0, which stands for a row not yet made. */
const FIRST_ROW = UNITS;

const scratch = new Float64Array(UNITS);

/** Zeroes the halves of a word whose sums are negative, and takes the offset off the others. */
function positivePart(word: number): number {
  const tops = word & TOP_BITS;
  return word & (tops - (tops >>> 15));
}

/** A set of weights, and the rows made from them so far. */
export class Network {
  readonly #weights: Float32Array;
  /** Rows are made on first use, side by side, which keeps start-up short and the cache warm. */
  readonly #rowAt = new Int32Array(TABLES * 9 * PATTERNS);
  readonly rows = new Int32Array(FIRST_ROW + TABLES * 9 * REACHABLE_PATTERNS * UNITS);
  #end = FIRST_ROW;

  constructor(weights: Float32Array) {
    this.#weights = weights;
  }

  boardRow(board: number, pattern: number): number {
    return this.#rowAt[board * PATTERNS + pattern] || this.#makeRow(EVERY_BOARD, board, pattern);
  }

  /** The row for `side` having to move in that board. */
  turnRow(side: number, board: number, pattern: number): number {
    const table = MOVING + side;
    return (
      this.#rowAt[(table * 9 + board) * PATTERNS + pattern] || this.#makeRow(table, board, pattern)
    );
  }

  /** `table` is the one that side 0 reads. */
  #makeRow(table: number, board: number, pattern: number): number {
    const row = this.#end;
    this.#end += UNITS;
    this.#addHalf(row, 0, table, board, pattern);
    this.#addHalf(row, 1, table === EVERY_BOARD ? table : MOVING + WAITING - table, board, pattern);
    return (this.#rowAt[(table * 9 + board) * PATTERNS + pattern] = row);
  }

  #addHalf(row: number, side: number, table: number, board: number, pattern: number): void {
    scratch.fill(0);
    for (const feature of featuresOf(pattern, side)) {
      const at = weightsAt(table, board, feature);
      for (let unit = 0; unit < UNITS; unit++) scratch[unit]! += this.#weights[at + unit]!;
    }
    for (let unit = 0; unit < UNITS; unit++) {
      this.rows[row + unit]! += Math.round(scratch[unit]! * LOGIT) << (16 * side);
    }
  }
}

/** The sums of every position along one line of play. */
export class Sums {
  readonly #network: Network;
  readonly #rows: Int32Array;
  readonly #sums = new Int32Array((LONGEST_GAME + 1) * UNITS);

  constructor(network: Network) {
    this.#network = network;
    this.#rows = network.rows;
  }

  /** Sets the sums of ply 0. */
  reset(patterns: ArrayLike<number>): void {
    this.#sums.fill(TOP_BITS, 0, UNITS);
    for (let board = 0; board < 9; board++) {
      const row = this.#network.boardRow(board, patterns[board]!);
      for (let unit = 0; unit < UNITS; unit++) this.#sums[unit]! += this.#rows[row + unit]!;
    }
  }

  /** Sets the sums of the next ply, with one row in place of another. */
  advance(ply: number, removed: number, added: number): void {
    const sums = this.#sums;
    const rows = this.#rows;
    const from = (ply * UNITS) | 0;
    for (let unit = 0; unit < UNITS; unit++) {
      const change = rows[(added + unit) | 0]! - rows[(removed + unit) | 0]!;
      sums[(from + UNITS + unit) | 0] = sums[(from + unit) | 0]! + change;
    }
  }

  /** Side 0's score one move after `ply`. Nothing is stored, for most moves go no further. */
  scoreAfter(ply: number, removed: number, added: number, turn: number): number {
    const sums = this.#sums;
    const rows = this.#rows;
    const from = (ply * UNITS) | 0;
    let total = 0;
    // Each `| 0` spares an overflow check.
    for (let unit = 0; unit < UNITS; unit++) {
      const change = rows[(added + unit) | 0]! - rows[(removed + unit) | 0]!;
      const word = (sums[(from + unit) | 0]! + change + rows[(turn + unit) | 0]!) | 0;
      total = (total + positivePart(word)) | 0;
    }
    return (total & 0xffff) - (total >>> 16);
  }
}
