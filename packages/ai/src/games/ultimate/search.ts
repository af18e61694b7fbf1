/**
 * Principal variation search. The network rates every move before any is searched, and that one
 * rating orders it, and decides how much less deep it is searched, or whether at all.
 *
 * Wins and losses are proofs in spite of this, because a skipped move always counts as an estimate.
 * A draw is a proof only at the depth TO_THE_END, where nothing is skipped.
 */
import { boardOf, FREE, MOVE_CODES, squareOf, type Board } from './board.js';
import { INFINITE, isFinal, isLoss, isWin, LARGEST_ESTIMATE, LONGEST_GAME, WIN } from './scores.js';
import { AT_LEAST, AT_MOST, boundsIn, depthIn, entryOf, MISSING } from './table.js';
import { moveIn, scoreIn, type Table } from './table.js';

export const TO_THE_END = 127;

const NO_MOVE = -1;
export const TUNE = {
  m0: 200,
  m1: 150,
  rIndex: 30,
  rGap: 300,
  rBase: 0,
  hist: 0,
  single: 1,
  q: 0,
  iir: 0,
  rPv: 0,
  fail: 0,
};

const LOG = Float64Array.from({ length: 128 }, (_, n) => Math.round(Math.log(n + 1) * 64) / 64);

/** A table holds a win by its distance from the position, and a search by that from the root. */
const shifted = (score: number, plies: number): number =>
  isWin(score) ? score + plies : isLoss(score) ? score - plies : score;

export class Search {
  /** The moves rated since `begin`. */
  nodes = 0;
  /** The slice ran out, so what the search returned means nothing. */
  stopped = false;
  #slice = 0;
  #clock = 0;
  tune = TUNE;
  readonly board: Board;
  readonly table: Table;
  /** Each ply's moves, later as `rating << 8 | move`. */
  readonly #moves = new Int32Array((LONGEST_GAME + 1) * LONGEST_GAME);
  readonly #history = new Int32Array(2 * MOVE_CODES);

  constructor(board: Board, table: Table) {
    this.board = board;
    this.table = table;
  }

  /** Forgets every earlier search. */
  clear(): void {
    this.table.clear();
    this.#history.fill(0);
    this.#clock = 0;
  }

  /** Starts a slice of about this many nodes. */
  begin(slice: number): void {
    this.nodes = 0;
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

  /** The same for a move that is not expected to beat alpha, the `index`th to be tried. */
  scoreLateMove(
    move: number,
    rating: number,
    depth: number,
    alpha: number,
    beta: number,
    index: number,
  ): number {
    let reduction = 0;
    if (depth > 2 && depth !== TO_THE_END) {
      const t = this.tune;
      const gap = Math.max(-600, Math.min(alpha - rating, 1500));
      reduction = Math.min(
        depth - 2,
        (t.rBase / 100 +
          (LOG[index]! * LOG[depth]! * t.rIndex) / 100 +
          gap / t.rGap -
          (beta > alpha + 1 ? t.rPv : 0)) |
          0,
      );
    }
    if (reduction > 0) {
      const score = this.scoreMove(move, rating, depth - reduction, alpha, alpha + 1);
      if (score <= alpha || this.stopped) return score;
    }
    const score = this.scoreMove(move, rating, depth, alpha, alpha + 1);
    if (score <= alpha || score >= beta || this.stopped) return score;
    return this.scoreMove(move, rating, depth, alpha, beta);
  }

  #score(depth: number, alpha: number, beta: number): number {
    if (depth === 1) return this.#bestRating(beta);
    if (this.nodes >= this.#slice) {
      this.stopped = true;
      return 0;
    }
    const { board, tune } = this;
    const { ply, lowKey, highKey } = board;
    if (alpha >= WIN - ply - 1) return alpha;

    const entry = this.table.find(lowKey, highKey);
    let first = NO_MOVE;
    if (entry !== MISSING) {
      const score = shifted(scoreIn(entry), -ply);
      const deepEnough = depthIn(entry) >= depth;
      if (boundsIn(entry) & AT_LEAST && score >= beta && (deepEnough || isWin(score))) return score;
      if (boundsIn(entry) & AT_MOST && score <= alpha && (deepEnough || isLoss(score)))
        return score;
      first = moveIn(entry);
    }

    const moves = this.#moves;
    const start = ply * LONGEST_GAME;
    let best = -INFINITE;
    let bestMove = first;
    let deeper = depth;
    if (tune.iir && first === NO_MOVE && depth >= tune.iir && depth !== TO_THE_END) deeper--;
    if (first !== NO_MOVE) {
      this.nodes++;
      best = this.scoreMove(first, board.preview(first), depth, alpha, beta);
    }
    if (best < beta && !this.stopped) {
      const end = this.#rateMoves(start, first);
      const margin =
        depth === TO_THE_END || isWin(alpha) ? 2 * INFINITE : tune.m0 + tune.m1 * (depth - 2);
      for (let at = start; at < end; at++) {
        const item = this.#takeBest(at, end);
        const move = item & 255;
        const rating = item >> 8;
        const floor = Math.max(alpha, best);
        if (rating + margin <= floor && !isFinal(rating)) {
          if (bestMove === NO_MOVE) bestMove = move;
          best = Math.max(best, rating + ((margin * tune.fail) >> 2));
          break;
        }
        const index = at - start + (first === NO_MOVE ? 0 : 1);
        if (
          index === 0 &&
          tune.single &&
          depth !== TO_THE_END &&
          (at + 1 === end || moves[at + 1]! >> 8 < rating - tune.single) &&
          tune.single > 1
        )
          deeper++;
        const score =
          index === 0
            ? this.scoreMove(move, rating, deeper, floor, beta)
            : this.scoreLateMove(move, rating, deeper, floor, beta, index);
        if (this.stopped) break;
        if (score <= best) continue;
        best = score;
        if (score > alpha || bestMove === NO_MOVE) bestMove = move;
        if (score >= beta) break;
      }
    }
    if (this.stopped) return 0;
    const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.table.store(lowKey, highKey, entryOf(shifted(best, ply), bounds, depth, bestMove));
    return best;
  }

  /** The search one move deep. */
  #bestRating(beta: number): number {
    const { board } = this;
    const moves = this.#moves;
    const start = board.ply * LONGEST_GAME;
    const end = board.listMoves(moves, start);
    const history = this.#history;
    const base = board.side * MOVE_CODES;
    let top = start;
    for (let at = start + 1; at < end; at++) {
      if (history[base + moves[at]!]! > history[base + moves[top]!]!) top = at;
    }
    const likeliest = moves[top]!;
    moves[top] = moves[start]!;
    moves[start] = likeliest;
    let best = -INFINITE;
    for (let at = start; at < end; at++) {
      this.nodes++;
      const rating = board.preview(moves[at]!);
      if (rating >= beta) {
        history[base + moves[at]!] = this.#clock = (this.#clock + 1) & 0x3fffffff;
        return rating;
      }
      best = Math.max(best, rating);
    }
    return best;
  }

  /** Lists every move but one with its rating, and gives where the list ends. */
  #rateMoves(start: number, except: number): number {
    const moves = this.#moves;
    const listed = this.board.listMoves(moves, start);
    let end = start;
    for (let at = start; at < listed; at++) {
      const move = moves[at]!;
      if (move === except) continue;
      const item = (this.board.preview(move) << 8) | move;
      let to = end++;
      for (; to > start && moves[to - 1]! < item; to--) moves[to] = moves[to - 1]!;
      moves[to] = item;
    }
    this.nodes += end - start;
    return end;
  }

  #takeBest(at: number, end: number): number {
    return this.#moves[at]!;
  }
}
