/**
 * Principal variation search. The evaluation rates every move before any is searched, and that one
 * rating orders it, and decides how much less deep it is searched, or whether at all.
 *
 * Wins and losses are proofs in spite of this, because a skipped move always counts as an estimate.
 * A draw is a proof only at the depth TO_THE_END, where nothing is skipped.
 */
import { INFINITE, MISSING, TO_THE_END, WIN } from '../../src/games/ultimate/codes.js';
import { play, ply, undo } from './board.js';
import { bestRating, clearNodes, credit, listMoves, moveAt, nodes } from './move-lists.js';
import { promiseAt, rate, ratingOf } from './move-lists.js';
import { marginAt, reductionAt } from './pruning.js';
import { isLoss, isWin } from './scores.js';
import { AT_LEAST, AT_MOST, depthIn, moveIn, NO_MOVE, probe, remember, scoreIn } from './table.js';

/** The slice ran out, so what the search returned means nothing. */
export let stopped = false;
let slice = 0;

/** Starts a slice of about this many nodes. */
export function begin(most: i32): void {
  clearNodes();
  stopped = false;
  slice = most;
}

/** The mover's score after a move that `preview` gave this rating, `depth` moves deep in all. */
export function scoreMove(move: i32, rating: i32, depth: i32, alpha: i32, beta: i32): i32 {
  if (depth <= 1 || rating === 0 || isWin(rating) || isLoss(rating)) return rating;
  play(move);
  const rest = depth === TO_THE_END ? depth : depth - 1;
  const reply = rest === 1 ? bestRating(-alpha) : scorePosition(rest, -beta, -alpha);
  undo();
  return -reply;
}

/** The same for a move that is not expected to beat alpha. It is first tried less deep. */
export function scoreLateMove(
  move: i32,
  rating: i32,
  depth: i32,
  alpha: i32,
  beta: i32,
  reduction: i32,
): i32 {
  if (reduction > 0) {
    const score = scoreMove(move, rating, depth - reduction, alpha, alpha + 1);
    if (score <= alpha || stopped) return score;
  }
  const score = scoreMove(move, rating, depth, alpha, alpha + 1);
  if (score <= alpha || score >= beta || stopped) return score;
  return scoreMove(move, rating, depth, alpha, beta);
}

function scorePosition(depth: i32, alpha: i32, beta: i32): i32 {
  if (nodes >= slice) {
    stopped = true;
    return 0;
  }
  if (alpha >= WIN - ply - 1) return alpha;

  const entry = probe();
  let best = -INFINITE;
  let bestMove = moveIn(entry);
  if (entry !== MISSING) {
    const known = scoreIn(entry);
    const deep = depthIn(entry) >= depth;
    if (entry & AT_LEAST && known >= beta && (deep || isWin(known))) return known;
    if (entry & AT_MOST && known <= alpha && (deep || isLoss(known))) return known;
    best = scoreMove(bestMove, rate(bestMove), depth, alpha, beta);
  }

  const count = best >= beta || stopped ? 0 : listMoves(bestMove);
  const tried = i32(bestMove !== NO_MOVE);
  const exact = depth === TO_THE_END;
  const margin = exact || isWin(alpha) || isLoss(beta) ? 2 * INFINITE : marginAt(depth);
  for (let index = 0; index < count && best < beta; index++) {
    const move = moveAt(index);
    const promise = promiseAt(index);
    const floor = max(alpha, best);
    let score = ratingOf(move);
    if (promise + margin > floor || score > floor) {
      const lag = promiseAt(0) - promise;
      const reduction = exact ? 0 : reductionAt(depth, tried + index, floor - promise, lag);
      score =
        bestMove === NO_MOVE
          ? scoreMove(move, score, depth, floor, beta)
          : scoreLateMove(move, score, depth, floor, beta, reduction);
      if (stopped) break;
      credit(move, score > floor, depth);
    }
    if (score > floor || bestMove === NO_MOVE) bestMove = move;
    best = max(best, score);
  }
  if (stopped) return 0;
  remember(best, (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0), depth, bestMove);
  return best;
}
