/**
 * The learned evaluation of the small boards. Each side has UNITS accumulators, to which every
 * board adds a row of weights, and the forced board one more. A move changes one board, so it swaps
 * one row. A row's last number is the side's estimated chance of winning that board.
 *
 *    a side's strength = its positive accumulators
 *                      + for each line of boards, the product of its chances of winning them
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
import { CASES } from './situation.js';

export const UNITS = 19;
export const WIDTH = UNITS + 1;
export const BOARD_CHANCE = WIDTH - 1;

/** The three tables of weights: for any board, and for the forced board as each side sees it. */
export const EVERY_BOARD = 0;
export const MOVING = 1;
export const WAITING = 2;
export const TABLES = 3;

/** Where the WIDTH weights of one feature of one board begin. */
export const weightsAt = (table: number, board: number, feature: number): number =>
  ((table * 9 + board) * FEATURES + feature) * WIDTH;

/** After the tables comes the bonus of each case of the whole position. */
export const BONUSES = weightsAt(TABLES, 0, 0);
export const WEIGHTS = BONUSES + Math.ceil(CASES / WIDTH) * WIDTH;

const TOP_BITS = 0x8000_8000 | 0;
/** No game reaches more patterns than this. The rest have a line but no owner. */
const REACHABLE_PATTERNS = 12_200;

// Rows are made on first use, side by side, which keeps start-up short and the cache warm. One
// store serves whichever weights were used last, for a constant array is read much faster than a
// field. No row begins at 0, which stands for a row not yet made.
const ROWS = new Int32Array((1 + TABLES * 9 * REACHABLE_PATTERNS) * WIDTH);
const ROW_AT = new Int32Array(TABLES * 9 * PATTERNS);
const store: { weights: Float32Array; end: number; user: Network | null } = {
  weights: new Float32Array(),
  end: WIDTH,
  user: null,
};

function makeRowsFrom(weights: Float32Array): void {
  if (store.end > WIDTH) ROW_AT.fill(0);
  ROWS.fill(0, 0, store.end);
  store.weights = weights;
  store.end = WIDTH;
}

function addHalf(row: number, side: number, table: number, board: number, pattern: number): void {
  const { weights } = store;
  const features = featuresOf(pattern, side);
  const first = weightsAt(table, board, 0);
  for (let unit = 0; unit < WIDTH; unit++) {
    let sum = 0;
    for (let at = 0; at < features.length; at++)
      sum += weights[first + features[at]! * WIDTH + unit]!;
    ROWS[row + unit]! += Math.floor(sum * LOGIT + 0.5) << (16 * side);
  }
}

function makeRow(table: number, board: number, pattern: number): number {
  const row = store.end;
  store.end += WIDTH;
  addHalf(row, 0, table, board, pattern);
  addHalf(row, 1, table === EVERY_BOARD ? table : MOVING + WAITING - table, board, pattern);
  return (ROW_AT[(table * 9 + board) * PATTERNS + pattern] = row);
}

/** `table` is the one that side 0 reads. */
const rowOf = (table: number, board: number, pattern: number): number =>
  ROW_AT[(table * 9 + board) * PATTERNS + pattern] || makeRow(table, board, pattern);

/** Side 0's positive sums less side 1's, with one row in place of another and one more added. */
function balanceOf(
  sums: Int32Array,
  from: number,
  out: number,
  into: number,
  turn: number,
): number {
  let total = 0;
  // Each `| 0` spares an overflow check.
  for (let unit = 0; unit < UNITS; unit++) {
    const change = ROWS[(into + unit) | 0]! - ROWS[(out + unit) | 0]! + ROWS[(turn + unit) | 0]!;
    const word = (sums[(from + unit) | 0]! + change) | 0;
    const tops = word & TOP_BITS;
    total = (total + (word & (tops - (tops >>> 15)))) | 0;
  }
  return (total & 0xffff) - (total >>> 16);
}

/** Side 0's nine board chances, then side 1's, in the position that is being scored. */
const BOARD_CHANCES = new Float64Array(2 * 9);
const BOARD_CHANCE_STEP = 1 / LOGIT;

const lowHalf = (word: number): number => (word << 16) >> 16;
/** A negative lower half has borrowed one from the upper. */
const highHalf = (word: number): number => (word + 0x8000) >> 16;

/** The products along the eight lines, of the nine board chances from `at` on. */
function linesOf(at: number): number {
  const a = BOARD_CHANCES[at]!, b = BOARD_CHANCES[at + 1]!, c = BOARD_CHANCES[at + 2]!; // prettier-ignore
  const d = BOARD_CHANCES[at + 3]!, e = BOARD_CHANCES[at + 4]!, f = BOARD_CHANCES[at + 5]!; // prettier-ignore
  const g = BOARD_CHANCES[at + 6]!, h = BOARD_CHANCES[at + 7]!, i = BOARD_CHANCES[at + 8]!; // prettier-ignore
  return e * (a * i + b * h + c * g + d * f) + a * (b * c + d * g) + i * (g * h + c * f);
}

function setBoardChance(board: number, word: number): void {
  BOARD_CHANCES[board] = lowHalf(word) * BOARD_CHANCE_STEP;
  BOARD_CHANCES[9 + board] = highHalf(word) * BOARD_CHANCE_STEP;
}

/** The sums of every position along one line of play. */
export class Network {
  readonly #weights: Float32Array;
  readonly #patterns: Uint16Array;
  readonly #sums = new Int32Array((LONGEST_GAME + 1) * UNITS);
  /** The last word of each board's row. */
  readonly #boardChances = new Int32Array(9);

  /** `patterns` is the board's own array, which it keeps up to date. */
  constructor(weights: Float32Array, patterns: Uint16Array) {
    this.#weights = weights;
    this.#patterns = patterns;
  }

  /** Sets the sums of ply 0. */
  reset(): void {
    this.#takeOver();
    this.#sums.fill(TOP_BITS, 0, UNITS);
    for (let board = 0; board < 9; board++) {
      const row = rowOf(EVERY_BOARD, board, this.#patterns[board]!);
      for (let unit = 0; unit < UNITS; unit++) this.#sums[unit]! += ROWS[row + unit]!;
    }
  }

  /** Sets the sums of the next ply, once a board's pattern has changed from `before`. */
  advance(ply: number, board: number, before: number): void {
    if (store.user !== this) this.#takeOver();
    const sums = this.#sums;
    const from = (ply * UNITS) | 0;
    const out = rowOf(EVERY_BOARD, board, before);
    const into = rowOf(EVERY_BOARD, board, this.#patterns[board]!);
    for (let unit = 0; unit < UNITS; unit++) {
      const change = ROWS[(into + unit) | 0]! - ROWS[(out + unit) | 0]!;
      sums[(from + UNITS + unit) | 0] = sums[(from + unit) | 0]! + change;
    }
    this.#keepBoardChance(board, into);
  }

  /** Takes note that a board has its earlier pattern again. */
  retreat(board: number): void {
    if (store.user !== this) this.#takeOver();
    this.#keepBoardChance(board, rowOf(EVERY_BOARD, board, this.#patterns[board]!));
  }

  /**
   * Side 0's lead once `board` has the pattern `after`, and `side` has to move in `forced`, which
   * has the pattern `sentTo`. Nothing is stored, for most moves go no further.
   */
  leadAfter(
    ply: number,
    board: number,
    after: number,
    side: number,
    forced: number,
    sentTo: number,
  ): number {
    if (store.user !== this) this.#takeOver();
    const boardChances = this.#boardChances;
    const out = rowOf(EVERY_BOARD, board, this.#patterns[board]!);
    const into = rowOf(EVERY_BOARD, board, after);
    const turn = rowOf(MOVING + side, forced, sentTo);
    const boardChance = ROWS[into + BOARD_CHANCE]!;
    setBoardChance(board, boardChance);
    setBoardChance(
      forced,
      ((forced === board ? boardChance : boardChances[forced]!) + ROWS[turn + BOARD_CHANCE]!) | 0,
    );
    const lines = ((linesOf(0) - linesOf(9)) * LOGIT) | 0;
    setBoardChance(board, boardChances[board]!);
    setBoardChance(forced, boardChances[forced]!);
    return lines + balanceOf(this.#sums, ply * UNITS, out, into, turn);
  }

  #keepBoardChance(board: number, row: number): void {
    setBoardChance(board, (this.#boardChances[board] = ROWS[row + BOARD_CHANCE]!));
  }

  /** Makes the shared rows and board chances this network's own. */
  #takeOver(): void {
    if (store.weights !== this.#weights) makeRowsFrom(this.#weights);
    store.user = this;
    this.#patterns.forEach((pattern, board) => {
      this.#keepBoardChance(board, rowOf(EVERY_BOARD, board, pattern));
    });
  }
}
