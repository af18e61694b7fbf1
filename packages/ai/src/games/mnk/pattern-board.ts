import { keyIndex, NO_SQUARE, type Layout } from './layout.js';
import { MAKES_FIVE, type Patterns } from './patterns.js';
import { shapeTableFor, WALLS, type ShapeTable } from './shapes.js';

/** A seat's threats are counted in one word, ten bits each:   fives | forks | single fours */
const COUNTED = Int32Array.of(0, 0, 0, 1, 1 << 10, 1 << 20);
const COUNT = (1 << 10) - 1;

/** The sums that a move changes. Each move copies them to a new frame, so undoing it is free. */
const [THREATS, WORTH, LOG_END, SQUARE, FRAME] = [0, 2, 4, 5, 6];

/** A board for two seats that keeps both seats' patterns on every empty square. */
export class PatternBoard {
  readonly layout: Layout;
  readonly patterns: Patterns;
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
  /** For each bit of a line, the bits that share a run with it. */
  readonly #reach = new Int32Array(32);
  readonly #frames: Int32Array;
  #frame = 0;
  /** Pairs of a square and what it held before. */
  readonly #log: Int32Array;
  #logEnd = 0;
  #latestFive = 0;

  constructor(layout: Layout, patterns: Patterns, played: readonly number[]) {
    const { width, height, area, k } = layout;
    this.layout = layout;
    this.patterns = patterns;
    this.squares = new Int32Array(area);
    this.steps = Int32Array.of(1, width, width + 1, width - 1);
    this.#shapes = shapeTableFor(k);
    this.#lines = new Int32Array(6 * (width + height)).fill(-1);
    this.#lineOf = new Int16Array(area * 4);
    this.#bitOf = new Int8Array(area * 4);
    this.#frames = new Int32Array((area + 1) * FRAME);
    this.#log = new Int32Array(area * 16 * k);
    for (let bit = 0; bit < 32; bit++) {
      for (let other = Math.max(0, bit - k + 1); other < Math.min(31, bit + k); other++) {
        this.#reach[bit]! |= 1 << other;
      }
    }
    for (let square = 0; square < area; square++) this.#openSquare(square);
    for (let square = 0; square < area; square++) this.#readSquare(square);
    for (const square of played) this.play(square);
  }

  patternOf(square: number, seat: number): number {
    return (this.squares[square]! >>> (seat * 16)) & 0xffff;
  }

  threatOf(square: number, seat: number): number {
    return this.patterns.threats[this.patternOf(square, seat)]!;
  }

  /** How promising a move looks for the seat to move. */
  meritOf(square: number): number {
    const { attack, defence } = this.patterns;
    const { turn } = this;
    return attack[this.patternOf(square, turn)]! + defence[this.patternOf(square, turn ^ 1)]!;
  }

  /** The number of squares on which the seat would win. */
  fives(seat: number): number {
    return this.#frames[this.#frame + THREATS + seat]! >> 20;
  }

  forks(seat: number): number {
    return (this.#frames[this.#frame + THREATS + seat]! >> 10) & COUNT;
  }

  fours(seat: number): number {
    return this.#frames[this.#frame + THREATS + seat]! & COUNT;
  }

  /** The worth of all empty squares to the seat to move, less their worth to the other. */
  get balance(): number {
    return this.#frames[this.#frame + WORTH + this.turn]! + this.patterns.tempo;
  }

  /** A square with that threat for the seat, or `NO_SQUARE`. */
  find(threat: number, seat: number): number {
    if (this.threatOf(this.#latestFive, seat) === threat) return this.#latestFive;
    for (let square = 0; square < this.squares.length; square++) {
      if (this.threatOf(square, seat) === threat) return square;
    }
    return NO_SQUARE;
  }

  /** The empty squares that could share a run with a square, as bits for {@link squareAt}. */
  emptyNear(square: number, direction: number): number {
    const line = this.#lineOf[square * 4 + direction]!;
    const reach = this.#reach[this.#bitOf[square * 4 + direction]!]!;
    return reach & ~(this.#lines[line]! | this.#lines[line + 1]!);
  }

  /** The square that a bit from {@link emptyNear} stands for. */
  squareAt(square: number, direction: number, bit: number): number {
    return square + (bit - this.#bitOf[square * 4 + direction]!) * this.steps[direction]!;
  }

  play(square: number): void {
    const frames = this.#frames;
    const lines = this.#lines;
    const frame = (this.#frame += FRAME);
    for (let sum = 0; sum < LOG_END; sum++) frames[frame + sum] = frames[frame - FRAME + sum]!;
    frames[frame + LOG_END] = this.#logEnd;
    frames[frame + SQUARE] = square;
    this.#change(square, 0);
    for (let direction = 0; direction < 4; direction++) {
      const line = this.#lineOf[square * 4 + direction]!;
      const own = this.#bitOf[square * 4 + direction]!;
      lines[line + this.turn]! |= 1 << own;
      const first = lines[line]!;
      const second = lines[line + 1]!;
      const step = this.steps[direction]!;
      for (let near = this.#reach[own]! & ~(first | second); near !== 0;) {
        const bit = 31 - Math.clz32(near);
        near ^= 1 << bit;
        this.#reshape(square + (bit - own) * step, direction, this.#shapes.at(first, second, bit));
      }
    }
    this.#toggleKey(square);
    this.turn ^= 1;
  }

  undo(): void {
    const square = this.#frames[this.#frame + SQUARE]!;
    const start = this.#frames[this.#frame + LOG_END]!;
    const log = this.#log;
    this.#frame -= FRAME;
    this.turn ^= 1;
    this.#toggleKey(square);
    for (let at = square * 4; at < square * 4 + 4; at++) {
      this.#lines[this.#lineOf[at]! + this.turn]! ^= 1 << this.#bitOf[at]!;
    }
    for (let at = start; at < this.#logEnd; at += 2) this.squares[log[at]!] = log[at + 1]!;
    this.#logEnd = start;
  }

  #toggleKey(square: number): void {
    this.hash ^= this.layout.keys[keyIndex(square, this.turn)]!;
    this.lock ^= this.layout.keys[keyIndex(square, this.turn) + 1]!;
  }

  #reshape(square: number, direction: number, shapes: number): void {
    const before = this.squares[square]!;
    const both = (shapes & 15) | ((shapes >> 4) << 16);
    const after = (before & ~(0xf000f << (direction * 4))) | (both << (direction * 4));
    if (after !== before) this.#change(square, after);
  }

  #change(square: number, after: number): void {
    const before = this.squares[square]!;
    this.#log[this.#logEnd++] = square;
    this.#log[this.#logEnd++] = before;
    this.squares[square] = after;
    if ((before ^ after) & 0xffff) this.#recount(square, 0, before & 0xffff, after & 0xffff);
    if ((before ^ after) >>> 16) this.#recount(square, 1, before >>> 16, after >>> 16);
  }

  #recount(square: number, seat: number, before: number, after: number): void {
    const { threats, mover, waiter } = this.patterns;
    const frames = this.#frames;
    const frame = this.#frame;
    const threat = threats[after]!;
    if (threat === MAKES_FIVE) this.#latestFive = square;
    frames[frame + THREATS + seat]! += COUNTED[threat]! - COUNTED[threats[before]!]!;
    frames[frame + WORTH + seat]! += mover[after]! - mover[before]!;
    frames[frame + WORTH + (seat ^ 1)]! -= waiter[after]! - waiter[before]!;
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

  #readSquare(square: number): void {
    for (let direction = 0; direction < 4; direction++) {
      const walls = this.#lines[this.#lineOf[square * 4 + direction]!]!;
      const bit = this.#bitOf[square * 4 + direction]!;
      this.#reshape(square, direction, this.#shapes.at(walls, walls, bit));
    }
    this.#logEnd = 0;
  }
}
