import { foulAt, marksLacking } from '@inarow/engine/internal';
import { BLACK_SEAT, EMPTY, keyIndex, type Layout, type Marks } from './layout.js';

/**
 * A run's tally holds the marks of each seat in a byte:   seat 3 | seat 2 | seat 1 | seat 0
 * This is the seat of its highest byte in use.
 */
export const holderOf = (tally: number): number => (31 - Math.clz32(tally)) >> 3;

/** The marks on a run that holds some, or 0 if two seats have spoilt it for each other. */
export function marksOf(tally: number): number {
  const shift = holderOf(tally) * 8;
  const marks = tally >> shift;
  return marks << shift === tally ? marks : 0;
}

export const tallyOf = (seat: number): number => 1 << (seat * 8);

/** A board for any number of seats that counts the marks on every run. */
export class RunBoard {
  readonly layout: Layout;
  readonly cells: Int8Array;
  /** The same as `cells`, as the engine counts them. */
  readonly sides: Uint8Array;
  /** They count marks alone: under a strict rule, {@link lacking} says whether a run can win. */
  readonly tallies: Int32Array;
  /** The sum of each run's empty squares: when one is left, that square. */
  readonly gaps: Int32Array;
  turn = 0;
  empty: number;
  hash = 0;
  lock = 0;

  constructor(layout: Layout, { placed, turn }: Marks) {
    this.layout = layout;
    this.cells = new Int8Array(layout.area).fill(EMPTY);
    this.sides = new Uint8Array(layout.area);
    this.tallies = new Int32Array(layout.runs.length);
    this.gaps = new Int32Array(layout.runs.length);
    layout.runSquares.forEach((square, at) => (this.gaps[Math.floor(at / layout.k)]! += square));
    this.empty = layout.area;
    for (const { square, seat } of placed) {
      this.turn = seat;
      this.play(square);
    }
    this.turn = turn;
  }

  play(square: number): void {
    this.cells[square] = this.turn;
    this.sides[square] = this.turn + 1;
    this.#count(square, 1);
    this.turn = this.turn + 1 === this.layout.seats ? 0 : this.turn + 1;
  }

  undo(square: number): void {
    this.turn = this.cells[square]!;
    this.cells[square] = EMPTY;
    this.sides[square] = 0;
    this.#count(square, -1);
  }

  /** The moves that others make before the seat's next. */
  waitOf(seat: number): number {
    return seat >= this.turn ? seat - this.turn : seat - this.turn + this.layout.seats;
  }

  /** The turns that the seat has left if the board is filled. */
  turnsLeft(seat: number): number {
    const { seats } = this.layout;
    return ((this.empty - this.waitOf(seat) + seats - 1) / seats) | 0;
  }

  /** Whether the seat to move may take a square. */
  allows(square: number): boolean {
    if (this.cells[square] !== EMPTY) return false;
    const hasFouls = this.layout.rule === 'renju' && this.turn === BLACK_SEAT;
    return !hasFouls || foulAt(this.layout, this.sides, square) === null;
  }

  /** The marks that the seat lacks on a run, or `Infinity` if it can never win there. */
  lacking(run: number, seat: number): number {
    const { rule, runs, k } = this.layout;
    const tally = this.tallies[run]!;
    if ((tally & ~(0xff << (seat * 8))) !== 0) return Infinity;
    if (rule === 'freestyle') return k - (tally >> (seat * 8));
    return marksLacking(rule, this.sides, runs[run]!, seat + 1);
  }

  /** The squares on which the seat would win. */
  winningSquares(seat: number): number[] {
    const squares = new Set<number>();
    this.gaps.forEach((gap, run) => this.lacking(run, seat) === 1 && squares.add(gap));
    return [...squares];
  }

  /** Whether the seat could still win if all the others helped. */
  canWin(seat: number): boolean {
    const turns = this.turnsLeft(seat);
    return this.tallies.some((_, run) => this.lacking(run, seat) <= turns);
  }

  /** The runs on which somebody could still win. */
  liveRuns(): number[] {
    const seats = [...Array(this.layout.seats).keys()];
    return [...this.tallies.keys()].filter((run) =>
      seats.some((seat) => this.lacking(run, seat) < Infinity),
    );
  }

  #count(square: number, sign: number): void {
    const { firstRun, runsThrough, keys } = this.layout;
    const { tallies, gaps } = this;
    const mark = sign * tallyOf(this.turn);
    const filled = (sign * square) | 0;
    for (let at = firstRun[square]!, end = firstRun[square + 1]!; at < end; at++) {
      const run = runsThrough[at]!;
      tallies[run]! += mark;
      gaps[run]! -= filled;
    }
    this.empty -= sign;
    this.hash ^= keys[keyIndex(square, this.turn)]!;
    this.lock ^= keys[keyIndex(square, this.turn) + 1]!;
  }
}
