import type { Budget, Search } from '../../../search/budget.js';
import { firstBlock, laterBlocks, NO_BLOCKS } from '../boards/blocks.js';
import { NO_SQUARE } from '../boards/layout.js';
import { MoveStack } from '../search/move-stack.js';
import type { PatternBoard } from '../boards/pattern-board.js';
import { MAKES_FOUR, NO_THREAT } from '../evaluation/patterns.js';
import { LARGEST_GUESS, PROVEN, WIN } from '../evaluation/scores.js';
import { MISSING, slotsFor, TranspositionTable } from '../search/transposition-table.js';
import { NO_WIN, ThreatSearch } from './threat-search.js';

/** Depths are counted in parts of a move, so that a forcing one can cost less than a quiet one. */
export const PLY = 8;
const DEFENCE_COST = 4;
/** A position that the table does not know is unlikely to matter, and loses this much depth. */
const NOVELTY_COST = 3;
/**
 * The futility margin for each ply left: how far outside the window an evaluation must be to be
 * trusted.
 */
const FUTILITY_MARGIN = 28;
const RAZOR_MARGIN = 90;
const RAZOR_BASE = 80;
/** The moves tried at a node: these, and more for each ply left. */
const FEWEST_MOVES = 4;
const MOVES_PER_PLY = 2;
/** A move loses a ply of depth for each such step by which its merit trails the best. */
const MERIT_PER_PLY = 110;
const LATENESS_COST = 2.5;
/** A move is skipped if it would lose this much more depth than is left. */
export const PRUNING_DEPTH = 12;

/**
 * Late-move reduction: a move loses depth for a low ordering score, and for coming late in the
 * list.
 */
export const reductionOf = (shortfall: number, tried: number): number =>
  tried === 0 ? 0 : ((shortfall * PLY) / MERIT_PER_PLY + LATENESS_COST * Math.sqrt(tried)) | 0;

const UPPER = 1;
const LOWER = 2;
const EXACT = 3;
const UNSETTLED = WIN + 1;

/** In the table a win is counted from its own position, not from the root. */
const shifted = (score: number, plies: number): number =>
  score > PROVEN ? score + plies : score < -PROVEN ? score - plies : score;

/**
 * Principal variation search for two seats. It prunes hard, but never once every move tried has
 * lost, and the defences it skips are certain losses: so a score beyond `PROVEN` is a proof.
 */
export class PatternSearch {
  readonly board: PatternBoard;
  readonly threats: ThreatSearch;
  readonly #budget: Budget;
  readonly #table: TranspositionTable;
  readonly #moves: MoveStack;

  constructor(board: PatternBoard, budget: Budget) {
    this.board = board;
    this.threats = new ThreatSearch(board, budget);
    this.#budget = budget;
    this.#table = new TranspositionTable(slotsFor(budget, board.layout.area));
    this.#moves = new MoveStack(board.layout.area);
  }

  /** The best move found here, or `NO_SQUARE`. */
  knownMove(): number {
    const entry = this.#table.find(this.board);
    return entry === MISSING ? NO_SQUARE : this.#table.move(entry);
  }

  /** The score, or a bound outside the window. It means nothing once the budget has stopped. */
  *score(alpha: number, beta: number, depth: number, ply: number): Search<number> {
    const score = this.#glance(alpha, beta, depth, ply);
    return score !== UNSETTLED ? score : yield* this.#expand(alpha, beta, depth, ply);
  }

  /**
   * The score, if it can be had without a choice of moves. Most nodes end here, with no generator.
   */
  #glance(alpha: number, beta: number, depth: number, ply: number): number {
    const { board } = this;
    if (board.fives(board.turn) > 0) return WIN - ply - 1;
    if (board.fives(board.turn ^ 1) > 0) return this.#glanceAtBlocks(alpha, beta, depth, ply);
    if (board.forks(board.turn) > 0) return WIN - ply - 3;
    const guess = Math.max(-LARGEST_GUESS, Math.min(LARGEST_GUESS, board.balance));
    if (depth <= 0) {
      const length = guess >= beta ? NO_WIN : this.threats.byFours();
      return length === NO_WIN ? guess : WIN - ply - length;
    }
    // Without a fork or a trap, no win comes sooner than this.
    if (alpha >= WIN - ply - 5 && !board.mayTrap()) return alpha;

    const table = this.#table;
    const principal = beta - alpha > 1;
    const entry = table.find(board);
    if (entry !== MISSING) {
      const bound = table.value(entry) & EXACT;
      const known = shifted(table.value(entry) >> 2, -ply);
      const deepEnough = (!principal && table.depth(entry) >= depth) || Math.abs(known) > PROVEN;
      if (deepEnough && bound & LOWER && known >= beta) return known;
      if (deepEnough && bound & UPPER && known <= alpha) return known;
    }

    const guessing = !principal && Math.abs(beta) < PROVEN;
    const safe = guessing && board.forks(board.turn ^ 1) === 0;
    if (safe && (guess - beta) * PLY >= FUTILITY_MARGIN * depth) return guess;
    const length = entry === MISSING ? this.threats.byFours() : NO_WIN;
    if (length !== NO_WIN) {
      table.store(board, 0, this.threats.move, depth, ((WIN - length) << 2) | LOWER);
      return WIN - ply - length;
    }
    return guessing && (alpha - guess - RAZOR_BASE) * PLY >= RAZOR_MARGIN * depth
      ? guess
      : UNSETTLED;
  }

  /** The same when the opponent has a five to make. A block costs no depth. */
  #glanceAtBlocks(alpha: number, beta: number, depth: number, ply: number): number {
    const { board } = this;
    let blocks = board.blocks();
    if (blocks === NO_BLOCKS) return board.canMove() ? ply + 2 - WIN : 0;
    if (depth > 0) return UNSETTLED;
    let best = -WIN;
    for (; blocks !== NO_BLOCKS && best < beta; blocks = laterBlocks(blocks)) {
      board.play(firstBlock(blocks));
      best = Math.max(best, -this.#glance(-beta | 0, -alpha | 0, depth, ply + 1) | 0);
      board.undo();
    }
    return best;
  }

  *#expand(alpha: number, beta: number, depth: number, ply: number): Search<number> {
    const { board } = this;
    if (board.fives(board.turn ^ 1) > 0) {
      let best = -WIN;
      for (let left = board.blocks(); left !== NO_BLOCKS && best < beta; left = laterBlocks(left)) {
        board.play(firstBlock(left));
        let score = this.#glance(-beta | 0, -alpha | 0, depth, ply + 1);
        if (score === UNSETTLED) score = yield* this.#expand(-beta | 0, -alpha | 0, depth, ply + 1);
        board.undo();
        best = Math.max(best, -score | 0);
      }
      return best;
    }

    const moves = this.#moves;
    const first = moves.top;
    const threatened = board.forks(board.turn ^ 1) > 0;
    if (threatened) this.threats.listDefences(moves);
    else this.#listNearMoves();
    let complete = threatened || moves.top === first;
    if (complete && !threatened) this.#listFarMoves();
    let end = moves.top;
    if (end === first && !threatened) return 0;
    let bestMove = this.knownMove();
    const topMerit = moves.promote(first, end, bestMove);

    const floor = alpha;
    const left = bestMove === NO_SQUARE && !threatened ? depth - NOVELTY_COST : depth;
    const mostMoves = FEWEST_MOVES + (MOVES_PER_PLY * depth) / PLY;
    let best = threatened ? ply + 4 - WIN : -WIN;
    for (let at = first; best < beta; at++) {
      const tried = at - first;
      const prunable = best > -PROVEN;
      if (at === end && !prunable && !complete) {
        this.#listFarMoves();
        end = moves.top;
        complete = true;
      }
      if (at === end || (prunable && tried >= mostMoves)) break;
      const square = moves.pick(at, end);
      const defends = threatened && board.threatOf(square, board.turn) < MAKES_FOUR;
      const fullDepth = left - (defends ? DEFENCE_COST : PLY);
      const reduction = defends ? 0 : reductionOf(topMerit - moves.merit(at), tried);
      if (prunable && reduction > depth + PRUNING_DEPTH) break;

      if (this.#budget.spend()) yield;
      if (this.#budget.stopped) break;
      board.play(square);
      // A move that beats `alpha` is searched again: to its full depth, then with the full window.
      let reach = fullDepth - reduction;
      let ceiling = tried === 0 ? beta : alpha + 1;
      let score: number;
      for (;;) {
        score = this.#glance(-ceiling | 0, -alpha | 0, reach, ply + 1);
        if (score === UNSETTLED)
          score = yield* this.#expand(-ceiling | 0, -alpha | 0, reach, ply + 1);
        score = -score | 0;
        if (score <= alpha) break;
        if (reach < fullDepth && fullDepth > 0 && score < PROVEN) reach = fullDepth;
        else if (ceiling < beta && score < beta) ceiling = beta;
        else break;
      }
      board.undo();
      if (score > best) best = score;
      if (score > alpha) {
        alpha = score;
        bestMove = square;
      }
    }
    moves.top = first;
    if (this.#budget.stopped) return 0;

    const bound = best >= beta ? LOWER : best > floor ? EXACT : UPPER;
    this.#table.store(board, 0, bestMove, depth, (shifted(best, ply) << 2) | bound);
    return best;
  }

  /** Lists the squares that share a live run with a mark. */
  #listNearMoves(): void {
    const { board } = this;
    const { squares, patterns, turn } = board;
    const { threats: ownThreats, attack } = patterns[turn]!;
    const { threats: otherThreats, defence } = patterns[turn ^ 1]!;
    for (let square = 0; square < squares.length; square++) {
      const both = squares[square]!;
      if (both === 0) continue;
      const own = turn === 0 ? both & 0xffff : both >>> 16;
      const other = turn === 0 ? both >>> 16 : both & 0xffff;
      if ((ownThreats[own]! | otherThreats[other]!) === NO_THREAT) continue;
      if (board.allows(square)) this.#moves.push(square, attack[own]! + defence[other]!);
    }
  }

  /**
   * Lists the other squares that are of any use. Under a strict rule that is all of them, since a
   * mark can harm its owner, and so a waiting move may be the best.
   */
  #listFarMoves(): void {
    const { board } = this;
    const isStrict = board.layout.rule !== 'freestyle';
    board.squares.forEach((both, square) => {
      const far = (board.threatOf(square, 0) | board.threatOf(square, 1)) === NO_THREAT;
      const matters = both !== 0 || (isStrict && board.isEmpty(square));
      if (far && matters && board.allows(square)) this.#moves.push(square, board.meritOf(square));
    });
  }
}
