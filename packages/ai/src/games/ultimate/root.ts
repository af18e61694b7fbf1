/** Rates the moves of one position, deeper and deeper, and solves them when the end is in sight. */
import type { Random } from '@inarow/engine';
import { shuffled } from '@inarow/engine/internal';
import type { Budget, Search } from '../../search/budget.js';
import { INFINITE, LARGEST_ESTIMATE, TO_THE_END } from './codes.js';
import type { NetworkSearch } from './network-search.js';
import { isFinal, isLoss, isWin } from './scores.js';

export interface Candidate {
  readonly move: number;
  /** What `Board.preview` says of it. */
  readonly rating: number;
  /** The latest score. Outside the best `lines` moves it is only a ceiling. */
  score: number;
  /** What is proven: the true score is from `least` to `most`. */
  least: number;
  most: number;
}

/** Slices start short, because the first may run before the search has been compiled. */
const SHORTEST_SLICE = 400;
const LONGEST_SLICE = 8000;
const ASPIRATION = 60;
/** Solving gets half the nodes from this many moves before the last one, and all from as many after. */
const SOLVING_DISTANCE = 8;
/** The least that is spent on the quickest win, or the slowest loss, once the result is known. */
const POLISHING_NODES = 200_000;

/** Whether it is proven to win, to draw or to lose. */
export const isDecided = ({ least, most }: Candidate): boolean =>
  least === most || isWin(least) || isLoss(most);

/** Keeps a score within what is proven, and out of the range of results that are not. */
function setScore(candidate: Candidate, score: number): void {
  const { least, most } = candidate;
  const estimate = Math.max(-LARGEST_ESTIMATE, Math.min(score, LARGEST_ESTIMATE));
  candidate.score = Math.max(least, Math.min(estimate, most));
}

export class Root {
  /** The last depth that was searched in full. */
  depth = 1;
  readonly #candidates: Candidate[];
  readonly #search: NetworkSearch;
  readonly #budget: Budget;
  readonly #lines: number;

  /** Only the best `lines` moves get a true score. `random` decides between equal moves. */
  constructor(search: NetworkSearch, budget: Budget, random: Random, lines = Infinity) {
    const { board } = search;
    this.#search = search;
    this.#budget = budget;
    this.#candidates = shuffled(random, board.legalMoves()).map((move) => {
      const rating = board.preview(move);
      const [least, most] = isFinal(rating) ? [rating, rating] : [-INFINITE, INFINITE];
      return { move, rating, score: rating, least, most };
    });
    this.#candidates.sort((one, other) => other.score - one.score);
    this.#lines = Math.min(lines, this.#candidates.length);
    budget.spend(this.#candidates.length);
  }

  /** Every move, best first. A search may stop just as its favourite is found to lose. */
  get ranking(): Candidate[] {
    const lost = this.#candidates.filter(({ most }) => isLoss(most));
    const alive = this.#candidates.filter(({ most }) => !isLoss(most));
    return [...alive, ...lost.sort((one, other) => other.most - one.most)];
  }

  /** Whether the results of the best moves are proven, and no other move can have a better one. */
  get decided(): boolean {
    const last = this.#candidates[this.#lines - 1]!;
    return this.#candidates.every((candidate, index) =>
      index < this.#lines
        ? isDecided(candidate)
        : isWin(last.least) || isLoss(candidate.most) || candidate.most <= last.least,
    );
  }

  /** Searches until the position is decided or the budget stops. */
  *decide(onProgress?: () => void): Search<void> {
    const budget = this.#budget;
    const movesLeft = this.#search.board.movesLeft();
    while (!this.decided && !budget.stopped) {
      const before = budget.nodes;
      yield* this.deepen();
      if (this.depth + SOLVING_DISTANCE >= movesLeft && !this.decided) {
        const limit =
          this.depth > movesLeft + SOLVING_DISTANCE ? Infinity : 2 * budget.nodes - before;
        yield* this.#solve(limit, isDecided);
      }
      onProgress?.();
    }
  }

  /** Goes on from a decided position to how soon it ends, if that takes not much longer. */
  *polish(): Search<void> {
    const limit = Math.max(2 * this.#budget.nodes, POLISHING_NODES);
    yield* this.#solve(limit, ({ least, most }) => least === most);
  }

  /** Searches one move deeper. */
  *deepen(): Search<void> {
    for (const [index, candidate] of [...this.#candidates].entries()) {
      if (!isDecided(candidate) && !(yield* this.#rescore(candidate, index))) return;
      this.#place(candidate, index);
    }
    this.depth++;
  }

  /** Searches a move in a narrow window, widened until it holds the score. False if stopped. */
  *#rescore(candidate: Candidate, index: number): Search<boolean> {
    const { core } = this.#search;
    const { move, rating } = candidate;
    const depth = this.depth + 1;
    let late = index >= this.#lines;
    const floor = late ? this.#candidates[this.#lines - 1]!.score : -INFINITE;
    let alpha = late ? floor : candidate.score - ASPIRATION;
    let beta = (late ? floor : candidate.score) + ASPIRATION;
    const reduction = late ? core.reductionAt(depth, index, floor - rating, 0) : 0;
    for (let width = 3 * ASPIRATION; ; width *= 3, late = false) {
      const score = yield* this.#finish(Infinity, () =>
        late
          ? core.scoreLateMove(move, rating, depth, alpha, beta, reduction)
          : core.scoreMove(move, rating, depth, alpha, beta),
      );
      if (score === null) return false;
      if (score > alpha && isWin(score)) candidate.least = score;
      if (score < beta && isLoss(score)) candidate.most = score;
      setScore(candidate, score);
      if (isDecided(candidate)) return true;
      if (score >= beta) beta = Math.min(score + width, INFINITE);
      else if (score <= alpha && alpha > floor) alpha = Math.max(score - width, floor);
      else return true;
      // A move that has beaten the best is played, even if time runs out before it has a score.
      if (late) this.#place(candidate, index);
    }
  }

  /** Narrows what is proven of each move that matters: first who wins, then how soon. */
  *#solve(limit: number, isDone: (candidate: Candidate) => boolean): Search<void> {
    for (const [index, candidate] of [...this.#candidates].entries()) {
      const floor = index < this.#lines ? -INFINITE : this.#candidates[this.#lines - 1]!.least;
      while (!isDone(candidate) && candidate.most > floor) {
        const { move, rating, least, most } = candidate;
        const widest = isDecided(candidate) || isWin(floor) ? INFINITE : 1;
        const alpha = Math.max(floor, least, -widest);
        const beta = Math.min(most, widest);
        const score = yield* this.#finish(limit, () =>
          this.#search.core.scoreMove(move, rating, TO_THE_END, alpha, beta),
        );
        if (score === null) return;
        if (score > alpha) candidate.least = Math.min(score, most);
        if (score < beta) candidate.most = Math.max(score, least);
        setScore(candidate, candidate.score);
      }
      this.#place(candidate, index);
    }
  }

  /** Puts a move in its place among the `searched` that came before it. */
  #place(candidate: Candidate, searched: number): void {
    const candidates = this.#candidates;
    candidates.splice(candidates.indexOf(candidate), 1);
    let to = searched;
    while (to > 0 && candidates[to - 1]!.score < candidate.score) to--;
    candidates.splice(to, 0, candidate);
  }

  /**
   * Runs a search in slices, or gives null if it is stopped or passes `limit` nodes. Each slice
   * starts it afresh, and the table takes it straight back to where it was. Slices are counted in
   * nodes, so that the result does not depend on the clock.
   */
  *#finish(limit: number, run: () => number): Search<number | null> {
    const { core } = this.#search;
    const budget = this.#budget;
    while (!budget.stopped && budget.nodes < limit) {
      const slice = Math.max(SHORTEST_SLICE, Math.min(budget.nodes / 6, LONGEST_SLICE));
      core.begin(Math.ceil(Math.min(slice, budget.maxNodes - budget.nodes)));
      const score = run();
      if (budget.spend(core.nodes.value)) yield;
      if (!core.stopped.value) return score;
    }
    return null;
  }
}
