import type { Budget, Search } from '../../../search/budget.js';
import { movesIn, NOBODY, type Candidate } from './candidate.js';
import { FreestyleProver } from './freestyle-prover.js';
import type { Prover } from './prover.js';
import { StrictProver } from './strict-prover.js';
import type { RunBoard } from '../boards/run-board.js';

/** With more live runs than this, a search to the end of the game is hopeless. */
const MOST_RUNS_TO_SOLVE = 64;

export const proverOf = (board: RunBoard, budget: Budget): Prover =>
  new (board.layout.rule === 'freestyle' ? FreestyleProver : StrictProver)(board, budget);

/** Asks a {@link Prover} about the moves at the root, and stores each answer on its candidate. */
export class Proofs {
  readonly prover: Prover;
  /** Whether a search to the end of the game is worth trying. */
  readonly solvable: boolean;
  readonly #board: RunBoard;
  readonly #budget: Budget;

  constructor(board: RunBoard, budget: Budget) {
    this.prover = proverOf(board, budget);
    // Where k is long for the board, the potential settles the game however many runs there are.
    const { runs } = this.prover;
    this.solvable = runs.length <= Math.max(MOST_RUNS_TO_SOLVE, 1 << board.layout.k);
    this.#board = board;
    this.#budget = budget;
  }

  /** Lets the questions that follow take so many nodes in all. */
  allow(nodes: number): void {
    this.prover.limit = this.#budget.nodes + nodes;
  }

  /** Finds out whether the seat forces a win within so many turns after the move, if it can. */
  *ask(candidate: Candidate, seat: number, turns = Infinity): Search<void> {
    const { square, fewestTurns } = candidate;
    if (candidate.denies(seat) || turns < fewestTurns[seat]!) return;
    if (candidate.winner === seat && turns >= candidate.mostTurns) return;
    const board = this.#board;
    const turnsLeft = board.turnsLeft(seat) - (seat === board.turn ? 1 : 0);
    const within = Math.min(turns, turnsLeft);
    const wins = yield* this.prover.winsAfter([square], seat, within);
    if (wins) candidate.recordWin(seat, within, this.prover.line(square, seat));
    if (wins !== false) return;
    fewestTurns[seat] = within === turnsLeft ? Infinity : within + 1;
    if (fewestTurns.every((fewest) => fewest === Infinity)) candidate.drawn = this.#isDrawn(square);
  }

  /**
   * Finds how soon the proven wins and losses come, one turn further at a time, until the quickest
   * `lines` wins are known. A move that is still open may turn out to win sooner.
   */
  *measure(ranking: readonly Candidate[], lines: number): Search<void> {
    const mover = this.#board.turn;
    const winsWithin = (turns: number): number =>
      movesIn(ranking.filter(({ winner, mostTurns }) => winner === mover && mostTurns <= turns));
    const anyWin = winsWithin(Infinity) > 0;
    for (let turns = 1; ranking.some((c) => c.winner !== NOBODY && !c.measured); turns++) {
      let wins = winsWithin(turns);
      for (const candidate of ranking) {
        if (wins >= lines || this.prover.halted) return;
        const { winner, mostTurns } = candidate;
        if (winner === NOBODY && !anyWin) continue;
        yield* this.ask(candidate, winner === NOBODY ? mover : winner, turns);
        if (candidate.mostTurns < mostTurns) wins = winsWithin(turns);
      }
    }
  }

  /** With more than two seats, a game that nobody can force may still be won by a slip. */
  #isDrawn(square: number): boolean {
    const board = this.#board;
    const { seats } = board.layout;
    if (seats === 2) return true;
    board.play(square);
    let open = false;
    for (let seat = 0; seat < seats; seat++) open ||= board.canWin(seat);
    board.undo(square);
    return !open;
  }
}
