import type { Budget, Search } from '../../../search/budget.js';
import type { Ratings, Task } from '../../../specialist.js';
import { AppealBoard } from '../boards/appeal-board.js';
import { byProof, candidatesOf, movesIn, NOBODY, type Candidate } from '../search/candidate.js';
import { layoutOf, legalSquares, marksIn } from '../boards/layout.js';
import { PlayoutTree, type Branch } from './playout-tree.js';
import { Proofs } from '../search/proofs.js';
import { ratingsOf } from '../search/ratings.js';
import { RunBoard } from '../boards/run-board.js';

const FIRST_ROUND_NODES = 1000;
/**
 * Each round gets this share of the nodes spent so far. The limit keeps progress reports frequent.
 */
const ROUND_SHARE = 0.25;
const LONGEST_ROUND = 250_000;
/**
 * The nodes that proofs get for each node of playouts: few unless they can reach the game's end.
 */
const PROVING_SHARE = 0.25;
const SOLVING_SHARE = 1;
/**
 * The playouts that rate moves which can never be proven, as when a third seat decides who wins.
 */
const GAMES_AFTER_THE_PROOFS = 10_000;

/**
 * Searches a position for three or four seats. Playouts give the chances, and proofs the values.
 */
export class MultiSeatSearch {
  readonly #board: RunBoard;
  readonly #tree: PlayoutTree;
  readonly #branches: Map<Candidate, Branch>;
  readonly #proofs: Proofs;
  readonly #budget: Budget;
  readonly #lines: number;
  readonly #onRatings: Task['onRatings'];
  /** Every move has been tried for wins of fewer turns than this. */
  #turns = 1;

  constructor({ position, random, budget, onRatings }: Task, lines: number) {
    const layout = layoutOf(position);
    const marks = marksIn(position);
    this.#board = new RunBoard(layout, marks);
    const candidates = new Map(
      candidatesOf(this.#board, legalSquares(position), random).map((c) => [c.square, c]),
    );
    this.#tree = new PlayoutTree(new AppealBoard(layout, marks), [...candidates.keys()], random);
    this.#branches = new Map(this.#tree.moves.map((move) => [candidates.get(move.square)!, move]));
    this.#proofs = new Proofs(this.#board, budget);
    this.#budget = budget;
    this.#lines = lines;
    this.#onRatings = onRatings;
  }

  *choose(): Search<number> {
    while ((yield* this.#round()) && this.#open().length > 1);
    this.#proofs.prover.close();
    this.#onRatings?.(this.#ratings());
    return this.#ranking()[0]!.square;
  }

  *rate(report: (ratings: Ratings) => void): Search<Ratings> {
    while (yield* this.#round()) report(this.#ratings());
    this.#proofs.prover.close();
    return this.#ratings();
  }

  /** Proves, then plays games. False once there is no more to do. */
  *#round(): Search<boolean> {
    const budget = this.#budget;
    const proofs = this.#proofs;
    const nodes = FIRST_ROUND_NODES + Math.min(budget.nodes * ROUND_SHARE, LONGEST_ROUND);
    proofs.allow(nodes * (proofs.solvable || this.#turns === 1 ? SOLVING_SHARE : PROVING_SHARE));
    const proven = yield* this.#prove();
    const open = this.#open();
    if (proven && (this.#hasEnoughWins() || open.every(({ drawn }) => drawn))) return false;

    const moves = open.map((candidate) => this.#branches.get(candidate)!);
    const end = budget.nodes + nodes;
    while (moves.length > 0 && budget.nodes < end && !budget.stopped) {
      if (budget.spend(this.#tree.simulate(moves))) yield;
    }
    return !budget.stopped && !(proven && this.#tree.games >= GAMES_AFTER_THE_PROOFS);
  }

  /** Looks for each seat's forced wins, a turn further at a time. True when it has found all. */
  *#prove(): Search<boolean> {
    const { empty, layout } = this.#board;
    const ranking = this.#ranking();
    for (; (this.#turns - 1) * layout.seats < empty; this.#turns++) {
      for (const candidate of ranking) {
        for (let seat = 0; seat < layout.seats; seat++) {
          yield* this.#proofs.ask(candidate, seat, this.#turns);
        }
        if (this.#proofs.prover.halted) return false;
      }
      if (this.#hasEnoughWins()) break;
    }
    return true;
  }

  #hasEnoughWins(): boolean {
    const { turn } = this.#board;
    return movesIn([...this.#branches.keys()].filter((c) => c.winner === turn)) >= this.#lines;
  }

  /** The moves after which nobody is known to force a win. */
  #open(): Candidate[] {
    return [...this.#branches.keys()].filter(({ winner }) => winner === NOBODY);
  }

  #ranking(): Candidate[] {
    const { turn, layout } = this.#board;
    for (const [candidate, branch] of this.#branches) {
      candidate.score = candidate.drawn ? 1 / layout.seats : this.#tree.chanceOf(branch);
      if (candidate.winner === NOBODY) candidate.line = this.#tree.lineFrom(branch);
    }
    const byChance = [...this.#branches.keys()].sort((one, other) => other.score - one.score);
    return byProof(byChance, turn);
  }

  #ratings(): Ratings {
    const ranking = this.#ranking();
    const chances = ranking.map(({ score }) => score);
    const { empty, layout } = this.#board;
    const depth = Math.min(1 + (this.#turns - 1) * layout.seats, empty);
    return { ...ratingsOf(ranking, chances, this.#board), depth };
  }
}
