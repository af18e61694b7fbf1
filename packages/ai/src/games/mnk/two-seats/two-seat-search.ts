import type { Random } from '@inarow/engine';
import { pick } from '@inarow/engine/internal';
import type { Budget, Search } from '../../../search/budget.js';
import type { Ratings, Task } from '../../../specialist.js';
import { candidatesOf, leadersOf, movesIn, NOBODY, type Candidate } from '../search/candidate.js';
import { layoutOf, legalSquares, marksIn } from '../boards/layout.js';
import { Proofs } from '../search/proofs.js';
import { ratingsOf } from '../search/ratings.js';
import { Root } from './root.js';
import { RunBoard } from '../boards/run-board.js';
import { chanceOf } from '../evaluation/chance.js';
import type { Network } from '../network/network.js';
import { PatternSearch } from './pattern-search.js';
import { trickiestDraw } from './traps.js';

/**
 * The pattern search goes this many plies past the last empty square, as it cuts most lines short.
 */
const SPARE_DEPTH = 24;
/** What each of the other searches may spend in a round, as a share of the nodes spent so far. */
const HUNTING_SHARE = 1 / 32;
const SOLVING_SHARE = 1 / 4;
const MEASURING_SHARE = 1 / 8;
const FEWEST_NODES = 200;
/** With this few runs the game can almost surely be solved, so proofs get most of the nodes. */
const FEW_RUNS = 32;
const SOLVING_SHARE_WITH_FEW_RUNS = 8;
/**
 * Once the result is known, at least this many nodes go to finding the fastest win or slowest loss.
 */
const POLISHING_NODES = 100_000;

/** A task that brings the network to search with. Without one, the weights of patterns are used. */
export interface GuidedTask extends Task {
  readonly network?: Network | undefined;
}

export const guided = <Given extends Task>(
  task: Given,
  network: Network | undefined,
): Given & GuidedTask => ({ ...task, network });

/**
 * Searches a position for two seats. Each round deepens the heuristic search, then tries proofs. It
 * answers one question, by `choose`, `chooseRoughly` or `rate`.
 */
export class TwoSeatSearch {
  readonly #board: RunBoard;
  readonly #search: PatternSearch;
  readonly #root: Root;
  readonly #proofs: Proofs;
  readonly #budget: Budget;
  readonly #lines: number;
  readonly #onRatings: Task['onRatings'];

  constructor({ position, random, budget, network, shared, onRatings }: GuidedTask, lines: number) {
    const layout = layoutOf(position);
    const marks = marksIn(position);
    this.#search = PatternSearch.open(layout, marks, budget, network, shared);
    this.#board = new RunBoard(layout, marks);
    const candidates = candidatesOf(this.#board, legalSquares(position), random);
    this.#root = new Root(candidates, this.#search, budget, lines);
    this.#proofs = new Proofs(this.#board, budget);
    this.#budget = budget;
    this.#lines = lines;
    this.#onRatings = onRatings;
  }

  *choose(): Search<number> {
    const square = yield* this.#best();
    this.#close();
    this.#onRatings?.(this.#ratings());
    return square;
  }

  *#best(): Search<number> {
    const { turn, empty, layout } = this.#board;
    // On a wide board, no search can tell the middle squares apart.
    if (empty === layout.area && !this.#proofs.solvable) {
      return (layout.height >> 1) * layout.width + (layout.width >> 1);
    }
    const opponent = turn ^ 1;
    const hasNoChoice = (): boolean => {
      const [best, next] = this.#root.ranking;
      return !next || (best!.winner === NOBODY && next.winner === opponent);
    };
    while (!hasNoChoice() && (yield* this.#round())) this.#onRatings?.(this.#ratings());
    if (!hasNoChoice()) yield* this.#polish();
    const { ranking } = this.#root;
    if (!this.#decided || !ranking[0]!.drawn || hasNoChoice()) return ranking[0]!.square;
    return yield* trickiestDraw(ranking, this.#proofs);
  }

  /**
   * Like `choose`, but while nothing is proven any of the leading moves within `margin` will do.
   */
  *chooseRoughly(margin: number, random: Random): Search<number> {
    const square = yield* this.choose();
    const leaders = leadersOf(this.#root.ranking, this.#lines);
    const best = leaders[0]!;
    if (best.square !== square || best.decided) return square;
    const near = leaders.filter(({ decided, score }) => !decided && score >= best.score - margin);
    return pick(random, near).square;
  }

  *rate(report: (ratings: Ratings) => void): Search<Ratings> {
    while (yield* this.#round()) report(this.#ratings());
    yield* this.#polish();
    this.#close();
    return this.#ratings();
  }

  #close(): void {
    this.#search.close();
    this.#proofs.prover.close();
  }

  /** Whether the results of the best moves are proven, and no other move can have a better one. */
  get #decided(): boolean {
    const { turn } = this.#board;
    const { ranking } = this.#root;
    const leaders = leadersOf(ranking, this.#lines);
    if (!leaders.every(({ decided }) => decided)) return false;
    return leaders.at(-1)!.winner === turn || ranking.every((c) => c.decided || c.denies(turn));
  }

  /** Gives each search a turn. False once there is no more to do. */
  *#round(): Search<boolean> {
    const root = this.#root;
    const proofs = this.#proofs;
    const share = (part: number): number => FEWEST_NODES + this.#budget.nodes * part;
    const guessing = root.depth < this.#board.empty + SPARE_DEPTH;
    if (guessing) yield* root.deepen();
    if (this.#budget.stopped) return false;
    yield* root.hunt(share(HUNTING_SHARE));
    const solving = proofs.solvable || !guessing;
    if (solving) {
      const few = proofs.prover.runs.length <= FEW_RUNS;
      proofs.allow(share(few ? SOLVING_SHARE_WITH_FEW_RUNS : SOLVING_SHARE));
      yield* this.#solve();
    }
    proofs.allow(share(MEASURING_SHARE));
    yield* this.#measure();
    root.review();
    return !this.#decided && !this.#budget.stopped;
  }

  /** Proves the best moves in full, and of the others only that they are no better. */
  *#solve(): Search<void> {
    const { turn } = this.#board;
    const { ranking } = this.#root;
    const enough = (test: (candidate: Candidate) => boolean): boolean =>
      movesIn(ranking.filter(test)) >= this.#lines;
    for (const candidate of ranking) {
      if (this.#proofs.prover.halted || enough(({ winner }) => winner === turn)) return;
      if (!candidate.decided) yield* this.#proofs.ask(candidate, turn);
      if (candidate.decided || enough(({ winner, drawn }) => drawn || winner === turn)) continue;
      yield* this.#proofs.ask(candidate, turn ^ 1);
    }
  }

  *#measure(): Search<void> {
    const { ranking } = this.#root;
    if (leadersOf(ranking, this.#lines).every(({ winner }) => winner === NOBODY)) return;
    yield* this.#proofs.measure(ranking, this.#lines);
  }

  *#polish(): Search<void> {
    this.#proofs.allow(Math.max(POLISHING_NODES, this.#budget.nodes));
    yield* this.#measure();
  }

  #ratings(): Ratings {
    const { ranking } = this.#root;
    // In the middle of a round, a score from the last one must not outrank a fresh one.
    let ceiling = Infinity;
    const chances = ranking.map(({ score, winner }) =>
      chanceOf(winner === NOBODY ? (ceiling = Math.min(ceiling, score)) : score),
    );
    const depth = Math.min(this.#root.depth, this.#board.empty);
    return { ...ratingsOf(ranking, chances, this.#board), depth };
  }
}
