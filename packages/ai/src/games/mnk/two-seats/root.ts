import type { Budget, Search } from '../../../search/budget.js';
import { byProof, leadersOf, NOBODY, type Candidate } from '../search/candidate.js';
import { LARGEST_GUESS, NO_WIN, PLY, PROVEN, WIN } from '../evaluation/scores.js';
import type { PatternSearch } from './pattern-search.js';

const ASPIRATION = 50;
/**
 * When several moves need a score, each is searched one ply less for every such step by which it
 * trails the best.
 */
const SCORE_PER_PLY = 60;

/** Scores the moves of a position for two seats, by iterative deepening. */
export class Root {
  /** In plies. */
  depth = 0;
  readonly #candidates: Candidate[];
  readonly #search: PatternSearch;
  readonly #budget: Budget;
  readonly #lines: number;
  readonly #mover: number;
  readonly #merits: readonly number[];
  #threats = 0;

  /** Only the best `lines` moves get a true score. The others get an upper bound. */
  constructor(candidates: Candidate[], search: PatternSearch, budget: Budget, lines: number) {
    this.#merits = search.merits();
    const merit = ({ square }: Candidate): number => this.#merits[square]!;
    this.#candidates = candidates.toSorted((one, other) => merit(other) - merit(one));
    this.#search = search;
    this.#budget = budget;
    this.#lines = lines;
    this.#mover = search.core.turn.value;
    const topMerit = merit(this.#candidates[0]!);
    const guess = search.core.evaluate();
    for (const each of candidates) this.#setScore(each, guess + merit(each) - topMerit);
    this.review();
  }

  /** Every move, best first. */
  get ranking(): Candidate[] {
    return byProof(this.#candidates, this.#mover);
  }

  /** Brings the scores and their order into line with what has been proven elsewhere. */
  review(): void {
    for (const candidate of this.#candidates) this.#setScore(candidate, candidate.score);
    this.#candidates.sort((one, other) => other.score - one.score);
  }

  /** Looks for a win by threats alone, for so many nodes, going on from where it last got to. */
  *hunt(nodes: number): Search<void> {
    const search = this.#search;
    const limit = this.#budget.nodes + nodes;
    while (this.#threats <= this.depth && this.ranking[0]!.winner !== this.#mover) {
      const length = yield* search.byThrees(this.#threats, limit);
      if (length !== NO_WIN) {
        // The move may be a mirror image of the one that is listed.
        const move = search.core.winningMove.value;
        const found = this.#candidates.find((c) => c.images.some((map) => map[c.square] === move));
        // An opening rule may not allow it.
        if (!found) return;
        const image = found.images.find((map) => map[found.square] === move)!;
        const line = search.lineFrom(move, this.#mover).map((at) => image.indexOf(at));
        found.recordWin(this.#mover, length >> 1, line);
      }
      if (this.#budget.stopped || this.#budget.nodes >= limit) return;
      this.#threats++;
    }
  }

  /** Searches one ply deeper. */
  *deepen(): Search<void> {
    const { core } = this.#search;
    const open = this.#candidates.filter(({ winner }) => winner === NOBODY);
    const topMerit = Math.max(...open.map(({ square }) => this.#merits[square]!));
    const depth = this.depth * PLY;
    const searched = this.#candidates.filter(({ winner }) => winner === this.#mover);
    let unlisted = this.#lines - searched.reduce((sum, { images }) => sum + images.length, 0);
    for (const [index, candidate] of open.entries()) {
      if (!candidate.drawn) {
        const reduction = core.reductionOf(topMerit - this.#merits[candidate.square]!, index);
        // The first pass tries every move, as it finds those that lose at once.
        const hopeless = depth > 0 && reduction > depth + core.pruningDepth.value;
        if (unlisted > 0) yield* this.#rate(candidate, depth, searched[0]);
        else if (hopeless) {
          this.#setScore(candidate, Math.min(candidate.score, searched.at(-1)!.score));
          continue;
        } else yield* this.#challenge(candidate, depth, reduction, searched);
      }
      if (this.#budget.stopped) return;
      if (candidate.score > -PROVEN) unlisted -= candidate.images.length;
      this.#place(candidate, searched);
    }
    this.depth++;
  }

  /** Gives a move a true score. One that stays far behind the best is searched less deeply. */
  *#rate(candidate: Candidate, depth: number, best: Candidate | undefined): Search<void> {
    const lead = best && best.winner === NOBODY ? best.score - candidate.score : 0;
    const reduction = Math.min(depth >> 1, Math.floor((lead * PLY) / SCORE_PER_PLY));
    if (reduction > 0) yield* this.#rescore(candidate, depth - reduction, -WIN);
    const fullDepthMatters = reduction <= 0 || candidate.score > best!.score - SCORE_PER_PLY;
    if (fullDepthMatters && !candidate.decided) yield* this.#rescore(candidate, depth, -WIN);
  }

  /** Tests whether a move beats the last of those listed, and scores it only if so. */
  *#challenge(
    candidate: Candidate,
    depth: number,
    reduction: number,
    searched: Candidate[],
  ): Search<void> {
    const floor = Math.min(leadersOf(searched, this.#lines).at(-1)!.score, PROVEN);
    for (const tried of reduction > 0 ? [depth - reduction, depth] : [depth]) {
      const score = yield* this.#scoreOf(candidate, tried, floor, floor + 1);
      if (this.#budget.stopped || candidate.decided) return;
      if (score <= floor || tried === depth) this.#setScore(candidate, score);
      if (score <= floor) return;
    }
    // It has beaten the others, so it is played even if time runs out before it has a score.
    this.#place(candidate, [...searched]);
    yield* this.#rescore(candidate, depth, floor);
  }

  /**
   * Searches in an aspiration window, which is widened until it holds the score or reaches `floor`.
   */
  *#rescore(candidate: Candidate, depth: number, floor: number): Search<void> {
    let alpha = depth > PLY ? Math.max(floor, candidate.score - ASPIRATION) : floor;
    let beta = depth > PLY ? Math.max(floor, candidate.score) + ASPIRATION : WIN;
    for (let width = 2 * ASPIRATION; ; width *= 3) {
      const score = yield* this.#scoreOf(candidate, depth, alpha, beta);
      if (this.#budget.stopped || candidate.decided) return;
      if (score >= beta) beta = Math.min(WIN, score + width);
      else if (score <= alpha && alpha > floor) alpha = Math.max(floor, score - width);
      else {
        this.#setScore(candidate, score);
        candidate.line = this.#search.lineFrom(candidate.square, NOBODY);
        return;
      }
    }
  }

  /** Searches one move, and notes a win or a loss that this proves. */
  *#scoreOf(candidate: Candidate, depth: number, alpha: number, beta: number): Search<number> {
    const search = this.#search;
    if (this.#budget.spend()) yield;
    if (this.#budget.stopped) return 0;
    search.core.play(candidate.square);
    const score = -(yield* search.score(-beta | 0, -alpha | 0, depth, 1)) | 0;
    search.core.undo();
    const proven = (score > PROVEN && score > alpha) || (score < -PROVEN && score < beta);
    if (proven && !this.#budget.stopped) {
      const winner = score > 0 ? this.#mover : this.#mover ^ 1;
      const line = search.lineFrom(candidate.square, winner);
      candidate.recordWin(winner, (WIN - Math.abs(score)) >> 1, line);
      this.#setScore(candidate, score);
    }
    return score;
  }

  /** Keeps a score within what is proven, and out of the range of results that are not. */
  #setScore(candidate: Candidate, guess: number): void {
    const mover = this.#mover;
    const { winner, mostTurns, drawn } = candidate;
    const least = candidate.denies(mover ^ 1) ? 1 : -LARGEST_GUESS;
    const most = candidate.denies(mover) ? -1 : LARGEST_GUESS;
    if (winner !== NOBODY) candidate.score = winner === mover ? WIN - mostTurns : mostTurns - WIN;
    else candidate.score = drawn ? 0 : Math.max(least, Math.min(guess, most));
  }

  /** Puts a move in its place among those searched to this depth, which lead all the others. */
  #place(candidate: Candidate, searched: Candidate[]): void {
    const candidates = this.#candidates;
    const before = searched.findLastIndex(({ score }) => score >= candidate.score);
    searched.splice(before + 1, 0, candidate);
    candidates.splice(candidates.indexOf(candidate), 1);
    candidates.splice(before + 1, 0, candidate);
  }
}
