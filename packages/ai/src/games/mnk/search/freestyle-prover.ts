import { EMPTY, MOST_SEATS } from '../boards/layout.js';
import { holderOf, marksOf } from '../boards/run-board.js';
import { FAILS, meritOfRun, OPEN, Prover, WINS } from './prover.js';

/** The runs that a square lies on fit in one word only if no more than this many matter. */
const WORD_BITS = 32;

/** The prover for any number of seats where every full run wins. */
export class FreestyleProver extends Prover {
  readonly #merits = new Int32Array(this.board.layout.area);
  /** For each number of empty squares, the runs that matter on each square, as bits. */
  readonly #runsOn = new Int32Array(this.board.layout.area * (this.board.empty + 1));
  /** The squares that the seat to move must choose from, if there are any. */
  readonly #forced = new Int32Array(MOST_SEATS);
  #forcedCount = 0;
  #potential = 0;

  /** Sums the potential, and notes the squares to block. A win on the way gives a verdict. */
  #survey(turns: number, wait: number): number {
    const { board, runs } = this;
    const { tallies, gaps } = board;
    const { k } = board.layout;
    const attacker = this.attacker;
    const potentials = this.potentials;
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

  protected judge(turns: number): number {
    const wait = this.board.waitOf(this.attacker);
    const verdict = this.#survey(turns, wait);
    if (verdict !== OPEN) return verdict;
    if (wait > 0 && this.#forcedCount > wait) return WINS;
    if (turns === 1 || (wait === 0 && this.#forcedCount > 1)) return FAILS;
    if (this.isTooLittle(this.#potential)) return FAILS;
    if (this.#forcedCount < wait) this.#forcedCount = 0;
    return OPEN;
  }

  #force(square: number): void {
    for (let at = 0; at < this.#forcedCount; at++) if (this.#forced[at] === square) return;
    if (this.#forcedCount < MOST_SEATS) this.#forced[this.#forcedCount++] = square;
  }

  /** True if `#runsOn` can show that one move is no better than another. */
  protected listMoves(turns: number): boolean {
    const { board } = this;
    const moves = this.moves;
    for (let at = 0; at < this.#forcedCount; at++) moves.push(this.#forced[at]!, 0);
    if (this.#forcedCount > 0) return false;

    const { tallies, cells } = board;
    const { k, area, seats, runSquares } = board.layout;
    const merits = this.#merits;
    const runsOn = this.#runsOn;
    const row = board.empty * area;
    for (let square = 0; square < area; square++) merits[square] = runsOn[row + square] = 0;
    const defenderTurns = board.turn === this.attacker ? turns - 1 : turns;
    let runs = 0;
    for (let index = 0; index < this.runs.length; index++) {
      const run = this.runs[index]!;
      const tally = tallies[run]!;
      const marks = tally === 0 ? 0 : marksOf(tally);
      if (tally !== 0 && marks === 0) continue;
      const attacking = tally === 0 || holderOf(tally) === this.attacker;
      if (k - marks > (attacking ? turns : defenderTurns)) continue;
      const merit = meritOfRun(k - marks);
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
  protected skips(at: number, first: number): boolean {
    const row = this.board.empty * this.board.layout.area;
    const runs = this.#runsOn[row + this.moves.square(at)]!;
    for (let other = first; other < at; other++) {
      if ((runs & ~this.#runsOn[row + this.moves.square(other)]!) === 0) return true;
    }
    return false;
  }
}
