import { EMPTY, type Layout, type Marks } from './layout.js';
import { holderOf, marksOf, tallyOf, type RunBoard } from './run-board.js';

/** Stands in `cells` for a square that is empty, but that the rules do not allow now. */
const CLOSED = -2;
/** An appeal of at least this marks a square on which the seat would win. */
export const WINNING = 1 << 20;
/** What a live run adds to each of its squares, by the marks that it lacks: 1, 2, 3, 4. */
const WORTH_BY_LACK = [WINNING, 512, 96, 16];

/**
 * A board for any number of seats that keeps each square's appeal: a heuristic score for each seat,
 * which grows with how full that seat's runs through the square are.
 */
export class AppealBoard {
  readonly layout: Layout;
  readonly cells: Int8Array;
  /** At `seat * area + square`. It means nothing on a square that is taken. */
  readonly appeals: Int32Array;
  turn = 0;
  empty: number;
  readonly #tallies: Int32Array;
  /** By the marks on a run. An empty one counts for nobody. */
  readonly #worths: Int32Array;

  constructor(layout: Layout, { placed, turn }: Marks) {
    const { k, seats, area } = layout;
    this.layout = layout;
    this.cells = new Int8Array(area).fill(EMPTY);
    this.empty = area;
    this.#tallies = new Int32Array(layout.runs.length);
    this.appeals = new Int32Array(seats * area);
    this.#worths = new Int32Array(k + 1).map((_, marks) =>
      marks === 0 || marks === k ? 0 : (WORTH_BY_LACK[k - marks - 1] ?? marks),
    );
    for (const { square, seat } of placed) {
      this.turn = seat;
      this.play(square);
    }
    this.turn = turn;
  }

  play(square: number): void {
    const { firstRun, runsThrough, seats } = this.layout;
    const { turn } = this;
    const tallies = this.#tallies;
    const worths = this.#worths;
    for (let at = firstRun[square]!, end = firstRun[square + 1]!; at < end; at++) {
      const run = runsThrough[at]!;
      const tally = tallies[run]!;
      tallies[run] = tally + tallyOf(turn);
      if (tally === 0) this.#add(run, turn, worths[1]!);
      else {
        const marks = marksOf(tally);
        const holder = holderOf(tally);
        if (marks === 0) continue;
        this.#add(run, holder, (holder === turn ? worths[marks + 1]! : 0) - worths[marks]!);
      }
    }
    this.cells[square] = turn;
    this.empty--;
    this.turn = turn + 1 === seats ? 0 : turn + 1;
  }

  /** For one move's choice: takes back the worth of the runs on which the rule allows no win. */
  discount(runs: RunBoard): void {
    this.#tallies.forEach((tally, run) => {
      const holder = holderOf(tally);
      if (tally === 0 || runs.lacking(run, holder) < Infinity) return;
      this.#add(run, holder, -this.#worths[marksOf(tally)]!);
    });
  }

  /** For one move's choice: makes the other squares look taken. */
  keepTo(legal: ReadonlySet<number>): void {
    this.cells.forEach((cell, square) => {
      if (cell === EMPTY && !legal.has(square)) this.cells[square] = CLOSED;
    });
  }

  /** Goes back to another board's position, which is quicker than undoing a game. */
  copy(other: AppealBoard): void {
    this.cells.set(other.cells);
    this.#tallies.set(other.#tallies);
    this.appeals.set(other.appeals);
    this.turn = other.turn;
    this.empty = other.empty;
  }

  #add(run: number, seat: number, worth: number): void {
    const { k, area, runSquares } = this.layout;
    const { appeals } = this;
    for (let at = run * k, end = at + k; at < end; at++) {
      appeals[seat * area + runSquares[at]!]! += worth;
    }
  }
}
