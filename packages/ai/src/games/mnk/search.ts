import type { Budget, Search } from '../../search/budget.js';
import { NO_SQUARE } from './layout.js';
import { MoveStack } from './move-stack.js';
import type { PatternBoard } from './pattern-board.js';
import { MAKES_FIVE, MAKES_FOUR, NO_THREAT } from './patterns.js';
import { LARGEST_GUESS, PROVEN, WIN } from './scores.js';
import { MISSING, slotsFor, Table } from './table.js';
import { NO_WIN, ThreatSearch } from './threat-search.js';

/** Depths are counted in parts of a move, so that a forcing one can cost less than a quiet one. */
export const PLY = 8;
const DEFENCE_COST = 4;
/** For each ply left, how far a guess must be outside the window to be trusted. */
const FUTILITY_MARGIN = 70;
const RAZOR_MARGIN = 120;
/** The moves tried at a node: these, and more for each ply left. */
const FEWEST_MOVES = 3;
const MOVES_PER_PLY = 2;
/** A move loses a ply of depth for each such step by which its merit trails the best. */
const MERIT_PER_PLY = 96;
const LATENESS_COST = 4;
/** A move is skipped if it would lose this much more depth than is left. */
export const PRUNING_DEPTH = 2 * PLY;
const KILLER_MERIT = 64;

/** The depth that a move loses for trailing the best in merit, and for coming after so many. */
export const reductionOf = (shortfall: number, tried: number): number =>
  tried === 0 ? 0 : ((shortfall * PLY) / MERIT_PER_PLY + LATENESS_COST * Math.sqrt(tried)) | 0;

const [UPPER, LOWER, EXACT] = [1, 2, 3];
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
  readonly #table: Table;
  readonly #moves: MoveStack;
  readonly #killers: Int16Array;

  constructor(board: PatternBoard, budget: Budget) {
    this.board = board;
    this.threats = new ThreatSearch(board, budget);
    this.#budget = budget;
    this.#table = new Table(slotsFor(budget));
    this.#moves = new MoveStack(board.layout.area);
    this.#killers = new Int16Array(board.layout.area + 1).fill(NO_SQUARE);
  }

  /** The best move found here, or `NO_SQUARE`. */
  knownMove(): number {
    const entry = this.#table.find(this.board);
    return entry === MISSING ? NO_SQUARE : this.#table.move(entry);
  }

  /** The score once fours are blocked. Unless that reaches `beta`, it tries to win by fours. */
  leaf(beta: number, ply: number): number {
    const { board } = this;
    const settled = this.#settled(ply);
    if (settled !== UNSETTLED) return settled;
    if (board.fives(board.turn ^ 1) > 0) {
      board.play(board.find(MAKES_FIVE, board.turn ^ 1));
      const score = -this.leaf(beta === -WIN ? -WIN : WIN, ply + 1);
      board.undo();
      return score | 0;
    }
    const guess = this.#guess();
    const length = guess >= beta ? NO_WIN : this.threats.byFours();
    return length === NO_WIN ? guess : WIN - ply - length;
  }

  /** The score, or a bound outside the window. It means nothing once the budget has stopped. */
  *score(alpha: number, beta: number, depth: number, ply: number): Search<number> {
    const { board } = this;
    if (depth <= 0) return this.leaf(beta, ply);
    const settled = this.#settled(ply);
    if (settled !== UNSETTLED) return settled;
    if (board.fives(board.turn ^ 1) > 0) {
      board.play(board.find(MAKES_FIVE, board.turn ^ 1));
      const score = yield* this.score(-beta | 0, -alpha | 0, depth, ply + 1);
      board.undo();
      return -score | 0;
    }
    // Without a fork, no win comes sooner than this.
    if (alpha >= WIN - ply - 5) return alpha;

    const table = this.#table;
    const principal = beta - alpha > 1;
    const entry = table.find(board);
    let bestMove = NO_SQUARE;
    if (entry !== MISSING) {
      bestMove = table.move(entry);
      const bound = table.value(entry) & EXACT;
      const known = shifted(table.value(entry) >> 2, -ply);
      const deepEnough = (!principal && table.depth(entry) >= depth) || Math.abs(known) > PROVEN;
      if (deepEnough && bound & LOWER && known >= beta) return known;
      if (deepEnough && bound & UPPER && known <= alpha) return known;
    }

    const threatened = board.forks(board.turn ^ 1) > 0;
    const guess = this.#guess();
    const guessing = !principal && Math.abs(beta) < PROVEN;
    if (guessing && !threatened && guess - (FUTILITY_MARGIN * depth) / PLY >= beta) return guess;
    if (entry === MISSING) {
      const length = this.threats.byFours();
      if (length !== NO_WIN) {
        table.store(board, 0, this.threats.move, depth, ((WIN - length) << 2) | LOWER);
        return WIN - ply - length;
      }
    }
    if (guessing && guess + RAZOR_MARGIN * (1 + depth / PLY) <= alpha) return guess;

    const moves = this.#moves;
    const first = moves.top;
    if (threatened) this.threats.listDefences(moves);
    else this.#listNearMoves(ply);
    let complete = threatened || moves.top === first;
    if (complete && !threatened) this.#listFarMoves();
    let end = moves.top;
    if (end === first && !threatened) return 0;
    const topMerit = moves.promote(first, end, bestMove);

    const floor = alpha;
    const fullDepth = depth - (threatened ? DEFENCE_COST : PLY);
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
      if (at === end) break;
      if (prunable && tried >= mostMoves) break;
      const square = moves.pick(at, end);
      const delays = threatened && board.threatOf(square, board.turn) >= MAKES_FOUR;
      let reduction = 0;
      if (tried > 0 && (!threatened || delays)) {
        reduction = reductionOf(topMerit - moves.merit(at), tried) - (principal ? PLY / 2 : 0);
        if (prunable && reduction > depth + PRUNING_DEPTH) continue;
      }

      if (this.#budget.spend()) yield;
      if (this.#budget.stopped) break;
      board.play(square);
      let score = alpha + 1;
      if (fullDepth <= 0) score = -this.leaf(-alpha | 0, ply + 1) | 0;
      else {
        const narrow = -alpha - 1;
        if (reduction >= fullDepth) score = -this.leaf(narrow + 1, ply + 1) | 0;
        else if (reduction > 0) {
          score = -(yield* this.score(narrow, narrow + 1, fullDepth - reduction, ply + 1)) | 0;
        }
        if (score > alpha && (tried > 0 || !principal)) {
          score = -(yield* this.score(narrow, narrow + 1, fullDepth, ply + 1)) | 0;
        }
        if (principal && (tried === 0 || (score > alpha && score < beta))) {
          score = -(yield* this.score(-beta | 0, narrow + 1, fullDepth, ply + 1)) | 0;
        }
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

    if (best >= beta) this.#killers[ply] = threatened ? NO_SQUARE : bestMove;
    const bound = best >= beta ? LOWER : best > floor ? EXACT : UPPER;
    table.store(board, 0, bestMove, depth, (shifted(best, ply) << 2) | bound);
    return best;
  }

  /** The score if the game ends by force within three moves. */
  #settled(ply: number): number {
    const { board } = this;
    if (board.fives(board.turn) > 0) return WIN - ply - 1;
    const blocks = board.fives(board.turn ^ 1);
    if (blocks > 1) return ply + 2 - WIN;
    return blocks === 0 && board.forks(board.turn) > 0 ? WIN - ply - 3 : UNSETTLED;
  }

  #guess(): number {
    return Math.max(-LARGEST_GUESS, Math.min(LARGEST_GUESS, this.board.balance));
  }

  /** Lists the squares in touch with a mark. */
  #listNearMoves(ply: number): void {
    const { squares, patterns, turn } = this.board;
    const { threats, attack, defence } = patterns;
    const killer = this.#killers[ply];
    for (let square = 0; square < squares.length; square++) {
      const both = squares[square]!;
      if (both === 0) continue;
      const own = turn === 0 ? both & 0xffff : both >>> 16;
      const other = turn === 0 ? both >>> 16 : both & 0xffff;
      if ((threats[own]! | threats[other]!) === NO_THREAT) continue;
      const merit = attack[own]! + defence[other]!;
      this.#moves.push(square, square === killer ? merit + KILLER_MERIT : merit);
    }
  }

  /** Lists the other squares that are of any use. */
  #listFarMoves(): void {
    const { board } = this;
    board.squares.forEach((both, square) => {
      const far = (board.threatOf(square, 0) | board.threatOf(square, 1)) === NO_THREAT;
      if (both !== 0 && far) this.#moves.push(square, board.meritOf(square));
    });
  }
}
