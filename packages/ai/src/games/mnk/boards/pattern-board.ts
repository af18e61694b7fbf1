import { NO_BLOCKS, withBlock } from './blocks.js';
import { keyIndex, NO_SQUARE, type Layout } from './layout.js';
import { MAKES_FIVE, MOVER, shapeIn, TERMS, THREATS, WAITER } from '../evaluation/patterns.js';
import type { Patterns } from '../evaluation/patterns.js';
import { GRAINS } from '../evaluation/scores.js';
import {
  FIVE,
  FOUR,
  reachOf,
  shapeTableFor,
  WALLS,
  type ShapeTable,
} from '../evaluation/shapes.js';
import { patternsFor } from '../evaluation/weights.js';

const COUNT = (1 << 10) - 1;

/**
 * Each move writes a new frame, so that undoing it is free. For each seat, it holds the counts of its
 * threats, and the board's worth to it if it were to move.
 */
const COUNTS = 0;
const WORTH = 2;
const LOG_END = 4;
const SQUARE = 5;
const FRAME = 6;

/** Where each seat's terms stand, for a square that holds both patterns. */
const firstTerms = (both: number): number => (both & 0xffff) * TERMS;
const secondTerms = (both: number): number => (both >>> 16) * TERMS;

/** A square's worth to the seat to move, from where its pattern and the other's stand in the terms. */
const worthOf = (own: Int32Array, mover: number, other: Int32Array, waiter: number): number =>
  (own[mover + MOVER]! - other[waiter + WAITER]!) | 0;

/** Both patterns of a square, with a new pair of shapes in one direction. */
const withShapes = (both: number, direction: number, shapes: number): number =>
  (both & ~(0xf000f << (direction * 4))) |
  (((shapes | (shapes << 12)) & 0xf000f) << (direction * 4));

/**
 * A board for two seats that keeps both seats' patterns on every empty square. As it stands, it
 * serves freestyle and standard. `patternBoardOf` picks the board for a rule.
 */
export class PatternBoard {
  readonly layout: Layout;
  /** For each seat. */
  readonly patterns: readonly [Patterns, Patterns];
  /** For each square, seat 1's pattern above seat 0's; 0 if it is taken or of use to nobody. */
  readonly squares: Int32Array;
  /** From a square to the next in each direction. */
  readonly steps: Int32Array;
  turn = 0;
  hash = 0;
  lock = 0;
  readonly #shapes: ShapeTable;
  /** Two words for each line of the board: each seat's marks, with the walls set in both. */
  readonly #lines: Int32Array;
  /** For each square and direction, where its line's words are, and which bit it is. */
  readonly #lineOf: Int16Array;
  readonly #bitOf: Int8Array;
  /** For each bit of a line, the bits whose shapes a mark there can change. */
  readonly #reach = new Int32Array(32);
  readonly #frames: Int32Array;
  #frame = 0;
  /** Pairs of a square and what it held before. */
  readonly #log: Int32Array;
  #logEnd = 0;
  #latestFive = 0;

  constructor(layout: Layout) {
    const { width, height, area, k, rule } = layout;
    const reach = reachOf(rule, k);
    this.layout = layout;
    this.patterns = patternsFor(layout);
    this.squares = new Int32Array(area);
    this.steps = Int32Array.of(1, width, width + 1, width - 1);
    this.#shapes = shapeTableFor(rule, k);
    this.#lines = new Int32Array(6 * (width + height)).fill(-1);
    this.#lineOf = new Int16Array(area * 4);
    this.#bitOf = new Int8Array(area * 4);
    this.#frames = new Int32Array((area + 1) * FRAME);
    this.#log = new Int32Array(area * (2 + 16 * reach));
    for (let bit = 0; bit < 32; bit++) {
      for (let other = Math.max(0, bit - reach); other <= Math.min(30, bit + reach); other++) {
        this.#reach[bit]! |= 1 << other;
      }
    }
    for (let square = 0; square < area; square++) this.#openSquare(square);
    for (let square = 0; square < area; square++) this.#readSquare(square);
  }

  patternOf(square: number, seat: number): number {
    return (this.squares[square]! >>> (seat * 16)) & 0xffff;
  }

  threatOf(square: number, seat: number): number {
    return this.patterns[seat]!.threats[this.patternOf(square, seat)]!;
  }

  /** How promising a move looks for the seat to move. */
  meritOf(square: number): number {
    const { turn, patterns } = this;
    const { attack } = patterns[turn]!;
    const { defence } = patterns[turn ^ 1]!;
    return attack[this.patternOf(square, turn)]! + defence[this.patternOf(square, turn ^ 1)]!;
  }

  /** The number of squares on which the seat would win. */
  fives(seat: number): number {
    return this.#frames[this.#frame + COUNTS + seat]! >> 20;
  }

  /** The number of squares on which the seat would make a threat that no block stops. */
  forks(seat: number): number {
    return (this.#frames[this.#frame + COUNTS + seat]! >> 10) & COUNT;
  }

  fours(seat: number): number {
    return this.#frames[this.#frame + COUNTS + seat]! & COUNT;
  }

  /** Whether the seat has a four to make, alone or in a fork. */
  hasFours(seat: number): boolean {
    return (this.#frames[this.#frame + COUNTS + seat]! & ((COUNT << 10) | COUNT)) !== 0;
  }

  isEmpty(square: number): boolean {
    const line = this.#lineOf[square * 4]!;
    return ((this.#lines[line]! | this.#lines[line + 1]!) & (1 << this.#bitOf[square * 4]!)) === 0;
  }

  /** Whether the seat to move may take an empty square. */
  allows(square: number): boolean;
  allows(): boolean {
    return true;
  }

  /** Whether the seat to move has a legal move, given that a square is empty. */
  canMove(): boolean {
    return true;
  }

  /** Whether the seat to move could win by a single four, because its block is forbidden. */
  mayTrap(): boolean {
    return false;
  }

  /** The legal moves that leave the opponent, who has a five to make, with none. */
  blocks(): number {
    const other = this.turn ^ 1;
    return this.fives(other) > 1 ? NO_BLOCKS : withBlock(NO_BLOCKS, this.find(MAKES_FIVE, other));
  }

  /** Whether a mark on a square could weaken the opponent's four on `fork`, in the same line. */
  weakens(square: number, _fork: number, direction: number): boolean {
    return shapeIn(this.patternOf(square, this.turn ^ 1), direction) >= FOUR;
  }

  /** The worth of all empty squares to the seat to move, less their worth to the other. */
  get balance(): number {
    const { turn } = this;
    return ((this.#frames[this.#frame + WORTH + turn]! / GRAINS) | 0) + this.patterns[turn]!.tempo;
  }

  /** A square with that threat for the seat, or `NO_SQUARE`. */
  find(threat: number, seat: number): number {
    if (this.threatOf(this.#latestFive, seat) === threat) return this.#latestFive;
    for (let square = 0; square < this.squares.length; square++) {
      if (this.threatOf(square, seat) === threat) return square;
    }
    return NO_SQUARE;
  }

  /** The empty squares that are in reach of a square, as bits for {@link squareAt}. */
  emptyNear(square: number, direction: number): number {
    const line = this.#lineOf[square * 4 + direction]!;
    const reach = this.#reach[this.#bitOf[square * 4 + direction]!]!;
    return reach & ~(this.#lines[line]! | this.#lines[line + 1]!);
  }

  /** The square that a bit from {@link emptyNear} stands for. */
  squareAt(square: number, direction: number, bit: number): number {
    return square + (bit - this.#bitOf[square * 4 + direction]!) * this.steps[direction]!;
  }

  /**
   * The hottest code of the search. It updates every square in reach, because testing which ones
   * changed would cost more.
   */
  play(square: number): void {
    const { squares, turn } = this;
    const terms0 = this.patterns[0].terms;
    const terms1 = this.patterns[1].terms;
    const frames = this.#frames;
    const lines = this.#lines;
    const log = this.#log;
    const last = this.#frame;
    const taken0 = firstTerms(squares[square]!);
    const taken1 = secondTerms(squares[square]!);
    let threats0 = frames[last + COUNTS]! - terms0[taken0 + THREATS]!;
    let threats1 = frames[last + COUNTS + 1]! - terms1[taken1 + THREATS]!;
    let worth0 = frames[last + WORTH]! - worthOf(terms0, taken0, terms1, taken1);
    let worth1 = frames[last + WORTH + 1]! - worthOf(terms1, taken1, terms0, taken0);
    let logEnd = this.#logEnd;
    log[logEnd++] = square;
    log[logEnd++] = squares[square]!;
    squares[square] = 0;

    for (let direction = 0; direction < 4; direction++) {
      const line = this.#lineOf[square * 4 + direction]!;
      const own = this.#bitOf[square * 4 + direction]!;
      lines[line + turn]! |= 1 << own;
      const first = lines[line]!;
      const second = lines[line + 1]!;
      const step = this.steps[direction]!;
      for (let near = this.#reach[own]! & ~(first | second); near !== 0; near &= near - 1) {
        const bit = 31 - Math.clz32(near & -near);
        const other = square + Math.imul(bit - own, step);
        const shapes = this.#shapes.at(first, second, bit);
        const before = squares[other]!;
        const after = withShapes(before, direction, shapes);
        if (((shapes >> (turn * 4)) & 15) === FIVE) this.#latestFive = other;
        log[logEnd++] = other;
        log[logEnd++] = before;
        squares[other] = after;
        const old0 = firstTerms(before);
        const old1 = secondTerms(before);
        const new0 = firstTerms(after);
        const new1 = secondTerms(after);
        threats0 = (threats0 + terms0[new0 + THREATS]! - terms0[old0 + THREATS]!) | 0;
        threats1 = (threats1 + terms1[new1 + THREATS]! - terms1[old1 + THREATS]!) | 0;
        worth0 =
          (worth0 + worthOf(terms0, new0, terms1, new1) - worthOf(terms0, old0, terms1, old1)) | 0;
        worth1 =
          (worth1 + worthOf(terms1, new1, terms0, new0) - worthOf(terms1, old1, terms0, old0)) | 0;
      }
    }

    const frame = (this.#frame += FRAME);
    frames[frame + COUNTS] = threats0;
    frames[frame + COUNTS + 1] = threats1;
    frames[frame + WORTH] = worth0;
    frames[frame + WORTH + 1] = worth1;
    frames[frame + LOG_END] = this.#logEnd;
    frames[frame + SQUARE] = square;
    this.#logEnd = logEnd;
    this.#toggleKey(square);
    this.turn ^= 1;
  }

  /** Returns the square that is free again. */
  undo(): number {
    const square = this.#frames[this.#frame + SQUARE]!;
    const start = this.#frames[this.#frame + LOG_END]!;
    const log = this.#log;
    const { squares } = this;
    this.#frame -= FRAME;
    this.turn ^= 1;
    this.#toggleKey(square);
    for (let at = square * 4; at < square * 4 + 4; at++) {
      this.#lines[this.#lineOf[at]! + this.turn]! ^= 1 << this.#bitOf[at]!;
    }
    for (let at = start, end = this.#logEnd; at < end; at += 2) squares[log[at]!] = log[at + 1]!;
    this.#logEnd = start;
    return square;
  }

  /** The opponent's shape on `fork` if the seat to move took another square of that line. */
  protected shapeAfter(square: number, fork: number, direction: number): number {
    const line = this.#lineOf[fork * 4 + direction]!;
    const mark = 1 << this.#bitOf[square * 4 + direction]!;
    const first = this.#lines[line]! | (this.turn === 0 ? mark : 0);
    const second = this.#lines[line + 1]! | (this.turn === 0 ? 0 : mark);
    const shapes = this.#shapes.at(first, second, this.#bitOf[fork * 4 + direction]!);
    return shapeIn(shapes, this.turn ^ 1);
  }

  #toggleKey(square: number): void {
    this.hash ^= this.layout.keys[keyIndex(square, this.turn)]!;
    this.lock ^= this.layout.keys[keyIndex(square, this.turn) + 1]!;
  }

  /** Gives a square its place in four lines, which begin as solid wall. */
  #openSquare(square: number): void {
    const { width, height } = this.layout;
    const column = square % width;
    const row = Math.floor(square / width);
    const sides = width + height;
    const lines = [row, height + column, sides + height + column - row, 2 * sides + column + row];
    lines.forEach((line, direction) => {
      const bit = WALLS + (direction === 0 ? column : row);
      this.#lineOf[square * 4 + direction] = line * 2;
      this.#bitOf[square * 4 + direction] = bit;
      this.#lines[line * 2 + 1] = this.#lines[line * 2]! &= ~(1 << bit);
    });
  }

  /** Reads a square of the empty board, where both seats have the same pattern. */
  #readSquare(square: number): void {
    let both = 0;
    for (let direction = 0; direction < 4; direction++) {
      const walls = this.#lines[this.#lineOf[square * 4 + direction]!]!;
      const bit = this.#bitOf[square * 4 + direction]!;
      both = withShapes(both, direction, this.#shapes.at(walls, walls, bit));
    }
    this.squares[square] = both;
    const at = firstTerms(both);
    for (let seat = 0; seat < 2; seat++) {
      const { terms } = this.patterns[seat]!;
      this.#frames[COUNTS + seat]! += terms[at + THREATS]!;
      this.#frames[WORTH + seat]! += worthOf(terms, at, this.patterns[seat ^ 1]!.terms, at);
    }
  }
}
