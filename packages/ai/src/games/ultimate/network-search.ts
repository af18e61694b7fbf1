/**
 * Principal variation search. The evaluation rates every move before any is searched, and that one
 * rating orders it, and decides how much less deep it is searched, or whether at all.
 *
 * Wins and losses are proofs in spite of this, because a skipped move always counts as an estimate.
 * A draw is a proof only at the depth TO_THE_END, where nothing is skipped.
 */
import type { Board } from './board.js';
import { MoveLists } from './move-lists.js';
import { marginAt, reductionAt } from './pruning.js';
import { INFINITE, isFinal, isLoss, isWin, WIN } from './scores.js';
import { AT_LEAST, AT_MOST, boundsIn, depthIn, entryOf, MISSING } from './transposition-table.js';
import { moveIn, scoreIn, type TranspositionTable } from './transposition-table.js';

export const TO_THE_END = 127;

const NO_MOVE = -1;

/** A table holds a win by its distance from the position, and a search by that from the root. */
const shifted = (score: number, plies: number): number =>
  isWin(score) ? score + plies : isLoss(score) ? score - plies : score;

export class NetworkSearch {
  /** The slice ran out, so what the search returned means nothing. */
  stopped = false;
  readonly board: Board;
  readonly table: TranspositionTable;
  readonly #lists: MoveLists;
  #slice = 0;

  constructor(board: Board, table: TranspositionTable) {
    this.board = board;
    this.table = table;
    this.#lists = new MoveLists(board);
  }

  /** The moves rated since `begin`. */
  get nodes(): number {
    return this.#lists.rated;
  }

  /** Forgets every earlier search. */
  clear(): void {
    this.table.clear();
    this.#lists.clear();
  }

  /** Starts a slice of about this many nodes. */
  begin(slice: number): void {
    this.#lists.rated = 0;
    this.stopped = false;
    this.#slice = slice;
  }

  /** The mover's score after a move that `preview` gave this rating, `depth` moves deep in all. */
  scoreMove(move: number, rating: number, depth: number, alpha: number, beta: number): number {
    if (depth <= 1 || isFinal(rating)) return rating;
    this.board.play(move);
    const score = 0 - this.#score(depth === TO_THE_END ? depth : depth - 1, 0 - beta, 0 - alpha);
    this.board.undo();
    return score;
  }

  /** The same for a move that is not expected to beat alpha. It is first tried less deep. */
  scoreLateMove(
    move: number,
    rating: number,
    depth: number,
    alpha: number,
    beta: number,
    reduction: number,
  ): number {
    if (reduction > 0) {
      const score = this.scoreMove(move, rating, depth - reduction, alpha, alpha + 1);
      if (score <= alpha || this.stopped) return score;
    }
    const score = this.scoreMove(move, rating, depth, alpha, alpha + 1);
    if (score <= alpha || score >= beta || this.stopped) return score;
    return this.scoreMove(move, rating, depth, alpha, beta);
  }

  #score(depth: number, alpha: number, beta: number): number {
    const lists = this.#lists;
    if (depth === 1) return lists.bestRating(beta);
    if (lists.rated >= this.#slice) {
      this.stopped = true;
      return 0;
    }
    const { board } = this;
    const { ply, played, lowKey, highKey } = board;
    if (alpha >= WIN - ply - 1) return alpha;

    const entry = this.table.find(lowKey, highKey);
    let best = -INFINITE;
    let bestMove = NO_MOVE;
    if (entry !== MISSING) {
      const known = shifted(scoreIn(entry), -ply);
      const deep = depthIn(entry) >= depth;
      if (boundsIn(entry) & AT_LEAST && known >= beta && (deep || isWin(known))) return known;
      if (boundsIn(entry) & AT_MOST && known <= alpha && (deep || isLoss(known))) return known;
      bestMove = moveIn(entry);
      lists.rated++;
      best = this.scoreMove(bestMove, board.preview(bestMove), depth, alpha, beta);
    }

    const count = best >= beta || this.stopped ? 0 : lists.list(bestMove);
    const tried = bestMove === NO_MOVE ? 0 : 1;
    const exact = depth === TO_THE_END;
    const margin = exact || isWin(alpha) || isLoss(beta) ? 2 * INFINITE : marginAt(played, depth);
    for (let index = 0; index < count && best < beta; index++) {
      const move = lists.moveAt(index);
      const promise = lists.promiseAt(index);
      const floor = Math.max(alpha, best);
      let score = lists.ratingOf(move);
      if (promise + margin > floor || score > floor) {
        const lag = lists.promiseAt(0) - promise;
        const reduction = exact
          ? 0
          : reductionAt(played, depth, tried + index, floor - promise, lag);
        score =
          bestMove === NO_MOVE
            ? this.scoreMove(move, score, depth, floor, beta)
            : this.scoreLateMove(move, score, depth, floor, beta, reduction);
        if (this.stopped) break;
        lists.remember(move, score > floor, depth);
      }
      if (score > floor || bestMove === NO_MOVE) bestMove = move;
      best = Math.max(best, score);
    }
    if (this.stopped) return 0;
    const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.table.store(lowKey, highKey, entryOf(shifted(best, ply), bounds, depth, bestMove));
    return best;
  }
}
