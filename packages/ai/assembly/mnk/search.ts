/**
 * Principal variation search for two seats. It prunes hard, but never once every move tried has lost,
 * and the defences it skips are certain losses: so a score beyond `PROVEN` is a proof.
 */
import { MAKES_FOUR, MAKES_THREE } from '../../src/games/mnk/evaluation/codes.js';
import { NO_WIN, PLY, PROVEN, WIN } from '../../src/games/mnk/evaluation/scores.js';
import { threatOf, turn } from './board.js';
import { isStopped, spend } from './budget.js';
import { byFours, winningMove } from './fours.js';
import { NO_SQUARE } from './geometry.js';
import {
  dropMovesFrom,
  listDefences,
  listFarMoves,
  listNearMoves,
  meritAt,
  pick,
  promote,
  top,
} from './moves.js';
import { evaluate, evaluateAfter, hasNetwork, play, undo } from './position.js';
import {
  defenceCost,
  defenceShare,
  fourCost,
  fewestMoves,
  futilityMargin,
  movesPerPly,
  noveltyCost,
  pruningDepth,
  razorBase,
  razorMargin,
  reductionOf,
} from './pruning.js';
import {
  blocks,
  canMove,
  firstBlock,
  fives,
  forks,
  laterBlocks,
  mayTrap,
  NO_BLOCKS,
} from './rules.js';
import { depthOf, MISSING, moveOf, probe, probeScore, remember, SCORES, valueOf } from './table.js';

const UPPER = 1;
const LOWER = 2;
const EXACT = 3;
const UNSETTLED = WIN + 1;

/** In the table a win is counted from its own position, not from the root. */
function shifted(value: i32, plies: i32): i32 {
  return value > PROVEN ? value + plies : value < -PROVEN ? value - plies : value;
}

/** The score, or a bound outside the window. It means nothing once the budget has stopped. */
export function score(alpha: i32, beta: i32, depth: i32, ply: i32): i32 {
  const quick = glance(alpha, beta, depth, ply);
  if (quick !== UNSETTLED) return quick;
  return fives(turn ^ 1) > 0
    ? scoreBlocks(alpha, beta, depth, ply)
    : expand(alpha, beta, depth, ply);
}

/** The score, if it can be had without a choice of moves. Most nodes end here. */
function glance(alpha: i32, beta: i32, depth: i32, ply: i32): i32 {
  if (fives(turn) > 0) return WIN - ply - 1;
  if (fives(turn ^ 1) > 0) {
    if (blocks() !== NO_BLOCKS) return UNSETTLED;
    return canMove() ? ply + 2 - WIN : 0;
  }
  if (forks(turn) > 0) return WIN - ply - 3;
  if (depth <= 0) {
    const guess = evaluate();
    const length = guess >= beta ? NO_WIN : byFours();
    return length === NO_WIN ? guess : WIN - ply - length;
  }
  // Without a fork or a trap, no win comes sooner than this.
  if (alpha >= WIN - ply - 5 && !mayTrap()) return alpha;

  const isPrincipal = beta - alpha > 1;
  const entry = probeScore();
  if (entry !== MISSING) {
    const bound = valueOf(entry) & EXACT;
    const known = shifted(valueOf(entry) >> 2, -ply);
    const isDeepEnough = (!isPrincipal && depthOf(entry) >= depth) || abs(known) > PROVEN;
    if (isDeepEnough && bound & LOWER && known >= beta) return known;
    if (isDeepEnough && bound & UPPER && known <= alpha) return known;
  }

  const mayGuess = !isPrincipal && abs(beta) < PROVEN;
  const guess = mayGuess ? evaluate() : 0;
  const isSafe = mayGuess && forks(turn ^ 1) === 0;
  if (isSafe && (guess - beta) * PLY >= futilityMargin * depth) return guess;
  const length = entry === MISSING ? byFours() : NO_WIN;
  if (length !== NO_WIN) {
    remember(SCORES, winningMove, depth, ((WIN - length) << 2) | LOWER);
    return WIN - ply - length;
  }
  return mayGuess && (alpha - guess - razorBase) * PLY >= razorMargin * depth ? guess : UNSETTLED;
}

/** The opponent has a five to make. A block costs no depth. */
function scoreBlocks(alpha: i32, beta: i32, depth: i32, ply: i32): i32 {
  let best = -WIN;
  for (let left = blocks(); left !== NO_BLOCKS && best < beta; left = laterBlocks(left)) {
    play(firstBlock(left));
    best = max(best, -score(-beta, -alpha, depth, ply + 1));
    undo();
  }
  return best;
}

/**
 * Searches a move that is expected to fail. The network can value it before it is made, so a quiet one
 * that is far too low for the depth left is never made. `glance` would say the same after it.
 */
function scoreLateMove(
  square: i32,
  alpha: i32,
  beta: i32,
  depth: i32,
  fullDepth: i32,
  ply: i32,
): i32 {
  const threat = threatOf(square, turn);
  if (hasNetwork && threat < MAKES_FOUR && abs(alpha) < PROVEN && forks(turn ^ 1) === 0) {
    const guess = -evaluateAfter(square);
    const isFutile = threat < MAKES_THREE && (alpha - guess) * PLY >= futilityMargin * depth;
    if (depth <= 0 ? guess <= alpha : isFutile) return guess;
  }
  return scoreMove(square, alpha, alpha + 1, beta, depth, fullDepth, ply);
}

/** A move that beats `alpha` is searched again: to its full depth, then with the full window. */
function scoreMove(
  square: i32,
  alpha: i32,
  ceiling: i32,
  beta: i32,
  depth: i32,
  fullDepth: i32,
  ply: i32,
): i32 {
  play(square);
  let value = -score(-ceiling, -alpha, depth, ply);
  if (value > alpha && depth < fullDepth && fullDepth > 0 && value < PROVEN) {
    depth = fullDepth;
    value = -score(-ceiling, -alpha, depth, ply);
  }
  if (value > alpha && ceiling < beta && value < beta) value = -score(-beta, -alpha, depth, ply);
  undo();
  return value;
}

function expand(alpha: i32, beta: i32, depth: i32, ply: i32): i32 {
  const first = top;
  const isThreatened = forks(turn ^ 1) > 0;
  if (isThreatened) listDefences();
  else listNearMoves();
  let isComplete = isThreatened || top === first;
  if (isComplete && !isThreatened) listFarMoves();
  if (top === first && !isThreatened) return 0;
  let bestMove = moveOf(probe(SCORES));
  const topMerit = promote(first, bestMove);

  const floor = alpha;
  const left = bestMove === NO_SQUARE && !isThreatened ? depth - noveltyCost : depth;
  const mostMoves = fewestMoves * PLY + movesPerPly * depth;
  let best = isThreatened ? ply + 4 - WIN : -WIN;
  for (let at = first; best < beta; at++) {
    const tried = at - first;
    const mayPrune = best > -PROVEN;
    if (at === top && !mayPrune && !isComplete) {
      listFarMoves();
      isComplete = true;
    }
    if (at === top || (mayPrune && tried * PLY >= mostMoves)) break;
    const square = pick(at);
    const threat = threatOf(square, turn);
    const defends = isThreatened && threat < MAKES_FOUR;
    let reduction = reductionOf(topMerit - meritAt(at), tried);
    if (defends) reduction = <i32>(defenceShare * reduction);
    if (mayPrune && reduction > depth + pruningDepth) break;

    spend();
    if (isStopped()) break;
    const fullDepth = left - (defends ? defenceCost : threat >= MAKES_FOUR ? fourCost : PLY);
    const value =
      tried === 0 && beta > alpha + 1
        ? scoreMove(square, alpha, beta, beta, fullDepth, fullDepth, ply + 1)
        : scoreLateMove(square, alpha, beta, fullDepth - reduction, fullDepth, ply + 1);
    best = max(best, value);
    if (value > alpha) {
      alpha = value;
      bestMove = square;
    }
  }
  dropMovesFrom(first);
  if (isStopped()) return 0;

  const bound = best >= beta ? LOWER : best > floor ? EXACT : UPPER;
  remember(SCORES, bestMove, depth, (shifted(best, ply) << 2) | bound);
  return best;
}
