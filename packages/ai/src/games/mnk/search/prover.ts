import type { Budget, Search } from '../../../search/budget.js';
import { NO_SQUARE } from '../boards/layout.js';
import { MoveStack } from './move-stack.js';
import type { RunBoard } from '../boards/run-board.js';
import { MISSING, slotsFor, TranspositionTable } from './transposition-table.js';

export const FAILS = 0;
export const WINS = 1;
export const OPEN = 2;
/** For ordering moves, runs further than this from full all count alike. */
const FURTHEST = 8;
const RUNS_PER_NODE = 150;
/** With so many runs the prover mostly measures wins already found, and a small table does for that. */
const MANY_RUNS = 200;
const SLOTS_WITH_MANY_RUNS = 1 << 18;

/** What a run that lacks so many marks adds to the merit of its squares. */
export const meritOfRun = (lacking: number): number => 1 << Math.max(0, FURTHEST - lacking);

/**
 * Decides exactly whether one seat, the attacker, can force a win within so many of its turns,
 * whatever all the others do. Only the runs that can be filled in that time matter. A subclass
 * knows which moves and verdicts follow from them under its rule.
 */
export abstract class Prover {
  /** The search gives up when the budget has counted this many nodes. */
  limit = Infinity;
  readonly board: RunBoard;
  /** The runs that were live at the start. */
  readonly runs: Int16Array;
  protected readonly moves: MoveStack;
  /** `seats ** marks`: a run's share of the potential of Erdős, Selfridge and Beck. */
  protected readonly potentials: Float64Array;
  protected attacker = 0;
  /** The nodes charged for each position. It grows with the runs, since every one is looked at. */
  readonly #cost: number;
  readonly #budget: Budget;
  readonly #table: TranspositionTable;

  constructor(board: RunBoard, budget: Budget) {
    const { area, k, seats } = board.layout;
    this.board = board;
    this.runs = Int16Array.from(board.liveRuns());
    this.#cost = 1 + Math.floor(this.runs.length / RUNS_PER_NODE);
    this.#budget = budget;
    const slots = slotsFor(budget, board.empty);
    this.#table = new TranspositionTable(
      this.runs.length > MANY_RUNS ? Math.min(slots, SLOTS_WITH_MANY_RUNS) : slots,
    );
    this.moves = new MoveStack(area);
    this.potentials = new Float64Array(k + 1).fill(1);
    for (let marks = 0; marks < k; marks++) {
      this.potentials[marks + 1] = this.potentials[marks]! * seats;
    }
  }

  /** Call it once there are no more questions. */
  close(): void {
    this.#table.close();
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
    this.attacker = attacker;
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
      const square = win ?? this.#likeliestMove(attacker);
      if (square === NO_SQUARE) break;
      won = win !== undefined;
      line.push(square);
      board.play(square);
    }
    for (const square of line.toReversed()) board.undo(square);
    return line;
  }

  /** The verdict, if the runs alone give it. It is called before any other method at a position. */
  protected abstract judge(turns: number): number;

  /** Pushes the moves that matter. True if {@link skips} is to be asked about each. */
  protected abstract listMoves(turns: number): boolean;

  /** Whether a move is not worth trying after those from `first` on. */
  protected abstract skips(at: number, first: number): boolean;

  /** Whether defenders who always take the heaviest square keep every run from filling. */
  protected isTooLittle(potential: number): boolean {
    const { k, seats } = this.board.layout;
    const hasJustMoved = this.board.waitOf(this.attacker) === seats - 1;
    return potential < this.potentials[hasJustMoved ? k : k - 1]!;
  }

  #likeliestMove(attacker: number): number {
    const { board } = this;
    const entry = this.#table.find(board, attacker);
    const stored = entry === MISSING ? NO_SQUARE : this.#table.move(entry);
    if (stored !== NO_SQUARE) return stored;
    const [threat] = board.winningSquares(attacker);
    if (threat === undefined) return NO_SQUARE;
    return board.allows(threat) ? threat : board.cells.findIndex((_, at) => board.allows(at));
  }

  /** The verdict, if it can be told without trying a move. */
  #glance(turns: number): number {
    const verdict = turns <= 0 ? FAILS : this.judge(turns);
    if (verdict !== OPEN) return verdict;
    const entry = this.#table.find(this.board, this.attacker);
    if (entry === MISSING) return OPEN;
    const known = this.#table.value(entry);
    const depth = this.#table.depth(entry);
    return (known === WINS ? depth <= turns : depth >= turns) ? known : OPEN;
  }

  *#expand(turns: number): Search<number> {
    const { board, moves } = this;
    const attacking = board.turn === this.attacker;
    const wanted = attacking ? WINS : FAILS;
    const left = attacking ? turns - 1 : turns;
    const first = moves.top;
    const selective = this.listMoves(turns);
    const end = moves.top;
    let verdict = attacking ? FAILS : WINS;
    let square = NO_SQUARE;
    let firstTried = NO_SQUARE;
    for (let at = first; at < end && verdict !== wanted && verdict !== OPEN; at++) {
      square = moves.pick(at, end);
      if (selective && this.skips(at, first)) continue;
      if (firstTried === NO_SQUARE) firstTried = square;
      if (this.#budget.spend(this.#cost)) yield;
      board.play(square);
      verdict = this.#glance(left);
      if (verdict === OPEN && !this.halted) verdict = yield* this.#expand(left);
      board.undo(square);
    }
    moves.top = first;
    if (verdict !== wanted) square = attacking ? NO_SQUARE : firstTried;
    if (verdict !== OPEN) this.#table.store(board, this.attacker, square, turns, verdict);
    return verdict;
  }
}
