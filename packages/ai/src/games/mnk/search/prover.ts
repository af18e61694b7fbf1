import type { Budget, Search } from '../../../search/budget.js';
import { EMPTY, MOST_SEATS, NO_SQUARE } from '../boards/layout.js';
import { MoveStack } from './move-stack.js';
import { holderOf, marksOf, type RunBoard } from '../boards/run-board.js';
import { MISSING, slotsFor, TranspositionTable } from './transposition-table.js';

const FAILS = 0;
const WINS = 1;
const OPEN = 2;
/** The runs that a square lies on fit in one word only if no more than this many matter. */
const WORD_BITS = 32;
/** For ordering moves, runs further than this from full all count alike. */
const FURTHEST = 8;
const RUNS_PER_NODE = 150;

/**
 * Decides exactly whether one seat, the attacker, can force a win within so many of its turns,
 * whatever all the others do. Only the runs that can be filled in that time matter.
 */
export class Prover {
  /** The search gives up when the budget has counted this many nodes. */
  limit = Infinity;
  readonly board: RunBoard;
  /** The runs that were live at the start. */
  readonly runs: Int16Array;
  /** The nodes charged for each position. It grows with the runs, since every one is looked at. */
  readonly #cost: number;
  readonly #budget: Budget;
  readonly #table: TranspositionTable;
  readonly #moves: MoveStack;
  /** `seats ** marks`: a run's share of the potential of Erdős, Selfridge and Beck. */
  readonly #potentials: Float64Array;
  readonly #merits: Int32Array;
  /** For each number of empty squares, the runs that matter on each square, as bits. */
  readonly #runsOn: Int32Array;
  /** The squares that the seat to move must choose from, if there are any. */
  readonly #forced = new Int32Array(MOST_SEATS);
  #forcedCount = 0;
  #potential = 0;
  #attacker = 0;

  constructor(board: RunBoard, budget: Budget) {
    const { area, k, seats } = board.layout;
    this.board = board;
    this.runs = Int16Array.from(board.liveRuns());
    this.#cost = 1 + Math.floor(this.runs.length / RUNS_PER_NODE);
    this.#budget = budget;
    this.#table = new TranspositionTable(slotsFor(budget, board.empty));
    this.#moves = new MoveStack(area);
    this.#potentials = new Float64Array(k + 1).fill(1);
    for (let marks = 0; marks < k; marks++) {
      this.#potentials[marks + 1] = this.#potentials[marks]! * seats;
    }
    this.#merits = new Int32Array(area);
    this.#runsOn = new Int32Array(area * (board.empty + 1));
  }

  get halted(): boolean {
    return this.#budget.stopped || this.#budget.nodes >= this.limit;
  }

  /**
   * Whether the attacker wins within `turns` after these moves; undefined if the search gave up.
   */
  *winsAfter(moves: number[], attacker: number, turns = Infinity): Search<boolean | undefined> {
    if (this.halted) return undefined;
    const { board } = this;
    for (const square of moves) board.play(square);
    this.#attacker = attacker;
    const within = Math.min(turns, board.turnsLeft(attacker));
    let verdict = this.#glance(within);
    if (verdict === OPEN) verdict = yield* this.#expand(within);
    for (const square of moves.toReversed()) board.undo(square);
    if (this.#budget.spend(this.#cost)) yield;
    return verdict === OPEN ? undefined : verdict === WINS;
  }

  /** The principal variation after `first`, from the last search for this attacker. */
  line(first: number, attacker: number): number[] {
    const { board } = this;
    const line = [first];
    board.play(first);
    for (let won = false; !won && board.empty > 0;) {
      const [win] = board.winningSquares(board.turn);
      const entry = this.#table.find(board, attacker);
      const stored = entry === MISSING ? NO_SQUARE : this.#table.move(entry);
      const square = win ?? (stored === NO_SQUARE ? board.winningSquares(attacker)[0] : stored);
      if (square === undefined) break;
      won = win !== undefined;
      line.push(square);
      board.play(square);
    }
    for (const square of line.toReversed()) board.undo(square);
    return line;
  }

  /** Sums the potential, and notes the squares to block. A win on the way gives a verdict. */
  #survey(turns: number, wait: number): number {
    const { board, runs } = this;
    const { tallies, gaps } = board;
    const { k } = board.layout;
    const attacker = this.#attacker;
    const potentials = this.#potentials;
    let potential = 0;
    this.#forcedCount = 0;
    for (let index = 0; index < runs.length; index++) {
      const run = runs[index]!;
      const tally = tallies[run]!;
      if (tally === 0) {
        if (k <= turns) potential++;
        continue;
      }
      const marks = marksOf(tally);
      if (marks === 0) continue;
      const holder = holderOf(tally);
      if (holder === attacker && k - marks <= turns) potential += potentials[marks]!;
      if (marks < k - 1) continue;
      if (holder === attacker && wait === 0) return WINS;
      if (holder === attacker || wait === 0) this.#force(gaps[run]!);
      else if (board.waitOf(holder) < wait) return FAILS;
    }
    this.#potential = potential;
    return OPEN;
  }

  /** The verdict, if it can be told without trying a move. */
  #glance(turns: number): number {
    const { board } = this;
    const { k, seats } = board.layout;
    const attacker = this.#attacker;
    const wait = board.waitOf(attacker);
    const verdict = turns <= 0 ? FAILS : this.#survey(turns, wait);
    if (verdict !== OPEN) return verdict;
    if (wait > 0 && this.#forcedCount > wait) return WINS;
    if (turns === 1 || (wait === 0 && this.#forcedCount > 1)) return FAILS;
    // Below these, defenders who always take the heaviest square keep every run from filling.
    if (this.#potential < this.#potentials[wait === seats - 1 ? k : k - 1]!) return FAILS;
    if (this.#forcedCount < wait) this.#forcedCount = 0;

    const entry = this.#table.find(board, attacker);
    if (entry === MISSING) return OPEN;
    const known = this.#table.value(entry);
    const depth = this.#table.depth(entry);
    return (known === WINS ? depth <= turns : depth >= turns) ? known : OPEN;
  }

  #force(square: number): void {
    for (let at = 0; at < this.#forcedCount; at++) if (this.#forced[at] === square) return;
    if (this.#forcedCount < MOST_SEATS) this.#forced[this.#forcedCount++] = square;
  }

  /** Lists the moves that matter. True if `#runsOn` can show that one is no better than another. */
  #listMoves(turns: number): boolean {
    const { board } = this;
    const moves = this.#moves;
    for (let at = 0; at < this.#forcedCount; at++) moves.push(this.#forced[at]!, 0);
    if (this.#forcedCount > 0) return false;

    const { tallies, cells } = board;
    const { k, area, seats, runSquares } = board.layout;
    const merits = this.#merits;
    const runsOn = this.#runsOn;
    const row = board.empty * area;
    for (let square = 0; square < area; square++) merits[square] = runsOn[row + square] = 0;
    const defenderTurns = board.turn === this.#attacker ? turns - 1 : turns;
    let runs = 0;
    for (let index = 0; index < this.runs.length; index++) {
      const run = this.runs[index]!;
      const tally = tallies[run]!;
      const marks = tally === 0 ? 0 : marksOf(tally);
      if (tally !== 0 && marks === 0) continue;
      const attacking = tally === 0 || holderOf(tally) === this.#attacker;
      if (k - marks > (attacking ? turns : defenderTurns)) continue;
      const merit = 1 << Math.max(0, FURTHEST - k + marks);
      const bit = 1 << runs++;
      for (let at = run * k; at < (run + 1) * k; at++) {
        merits[runSquares[at]!]! += merit;
        runsOn[row + runSquares[at]!]! |= bit;
      }
    }
    // With two seats a mark never hurts. With more it may spoil an ally's run, so one idle move
    // stays.
    let idle = seats > 2;
    for (let square = 0; square < area; square++) {
      if (cells[square] !== EMPTY || (merits[square] === 0 && !idle)) continue;
      if (merits[square] === 0) idle = false;
      moves.push(square, merits[square]!);
    }
    return seats === 2 && runs <= WORD_BITS;
  }

  /** Whether a move tried before lies on every run that this one does. */
  #isOutdone(at: number, first: number): boolean {
    const row = this.board.empty * this.board.layout.area;
    const runs = this.#runsOn[row + this.#moves.square(at)]!;
    for (let other = first; other < at; other++) {
      if ((runs & ~this.#runsOn[row + this.#moves.square(other)]!) === 0) return true;
    }
    return false;
  }

  *#expand(turns: number): Search<number> {
    const { board } = this;
    const moves = this.#moves;
    const attacking = board.turn === this.#attacker;
    const wanted = attacking ? WINS : FAILS;
    const left = attacking ? turns - 1 : turns;
    const first = moves.top;
    const comparable = this.#listMoves(turns);
    const end = moves.top;
    let verdict = attacking ? FAILS : WINS;
    let square = NO_SQUARE;
    for (let at = first; at < end && verdict !== wanted && verdict !== OPEN; at++) {
      square = moves.pick(at, end);
      if (comparable && this.#isOutdone(at, first)) continue;
      if (this.#budget.spend(this.#cost)) yield;
      board.play(square);
      verdict = this.#glance(left);
      if (verdict === OPEN && !this.halted) verdict = yield* this.#expand(left);
      board.undo(square);
    }
    moves.top = first;
    if (verdict !== wanted) square = attacking ? NO_SQUARE : moves.square(first);
    if (verdict !== OPEN) this.#table.store(board, this.#attacker, square, turns, verdict);
    return verdict;
  }
}
