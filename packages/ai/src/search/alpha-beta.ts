import { DRAW, PLAYING, type Random, type Rules, type Seat } from '@inarow/engine';
import { playOut } from '@inarow/engine/internal';
import type { Budget, Search } from './budget.js';
import { drawShare, evaluation, mayWin, rewardOf, seatsOf, stateAfter } from './kernel.js';
import { MoveOrder } from './move-order.js';

/**
 * Scores are from one seat's side. The turn being played at the root is turn 1.
 *
 *    lost in turn 1 < lost in turn 2 < ... < 0 .. guesses and draws .. 1 < ... < won in turn 1
 */
const DECISIVE = 1_000_000;
export const wonIn = (turn: number): number => DECISIVE - turn;
export const lostIn = (turn: number): number => turn - DECISIVE;
export const isWon = (score: number): boolean => score > 1;
export const isLost = (score: number): boolean => score < 0;

/** How unfinished games are scored: as draws, by the game's evaluation, or by random games. */
export type Leaves = 'blind' | 'evaluated' | { readonly playouts: number; readonly random: Random };

interface Line {
  readonly move: number;
  readonly rest: Line | null;
}

/** A position one or more moves into the root's turn. */
export interface Branch {
  readonly state: unknown;
  /** The seat to move at the root. */
  readonly mover: Seat;
}

/**
 * Minimax with alpha-beta pruning, for any game. One seat, the hero, maximises its score, and every
 * other seat minimises it; so a win that it finds is forced whatever the others do.
 */
export class AlphaBeta {
  /** Whether the last score rests on a leaf at which the game was not over. */
  guessed = false;
  readonly #rules: Rules;
  readonly #hero: Seat;
  readonly #rivals: readonly Seat[];
  readonly #leaves: Leaves;
  readonly #budget: Budget;
  readonly #order: MoveOrder;
  readonly #draw: number;
  #depth = 0;
  #line: Line | null = null;

  constructor(rules: Rules, hero: Seat, leaves: Leaves, budget: Budget) {
    this.#rules = rules;
    this.#hero = hero;
    this.#rivals = seatsOf(rules).filter((seat) => seat !== hero);
    this.#leaves = leaves === 'evaluated' && !rules.evaluate ? 'blind' : leaves;
    this.#budget = budget;
    this.#order = new MoveOrder(rules.seats);
    this.#draw = drawShare(rules.seats);
  }

  /** The best play behind the last score, if that was inside its window. */
  get line(): number[] {
    const moves: number[] = [];
    for (let step = this.#line; step; step = step.rest) moves.push(step.move);
    return moves;
  }

  /**
   * The score of a branch, `depth` turns deep. It is exact between `alpha` and `beta`, a bound
   * outside them, and means nothing once the budget has stopped.
   */
  *score(
    { state, mover }: Branch,
    depth: number,
    alpha = -Infinity,
    beta = Infinity,
  ): Search<number> {
    this.#depth = depth;
    this.guessed = false;
    if (this.#budget.spend()) yield;
    return (
      this.#leafScore(state, mover, 1) ?? (yield* this.#expand(state, mover, 1, 0, alpha, beta))
    );
  }

  /** The score of a state that `mover` reached in `turn`, if it needs no further search. */
  #leafScore(state: unknown, mover: Seat, turn: number): number | undefined {
    const rules = this.#rules;
    const outcome = rules.outcome(state);
    this.#line = null;
    if (outcome === DRAW) return this.#draw;
    if (outcome !== PLAYING) return outcome === this.#hero ? wonIn(turn) : lostIn(turn);
    if (turn < this.#depth || rules.turn(state) === mover) return undefined;
    this.guessed = true;
    if (this.#leaves === 'blind') return this.#draw;
    if (this.#leaves !== 'evaluated') return undefined;
    return evaluation(rules, state, this.#hero);
  }

  *#sample(state: unknown, playouts: number, random: Random): Search<number> {
    const rules = this.#rules;
    let total = 0;
    for (let game = 0; game < playouts && !this.#budget.stopped; game++) {
      total += rewardOf(playOut(rules, rules.copy(state), random), this.#hero, rules.seats);
      if (this.#budget.spend()) yield;
    }
    return total / playouts;
  }

  /** Whether it is certain that the score is a draw's, or lies beyond one outside the window. */
  #drawBounds(state: unknown, alpha: number, beta: number): boolean {
    const noBetter = (): boolean => !mayWin(this.#rules, state, this.#hero);
    const noWorse = (): boolean => !this.#rivals.some((seat) => mayWin(this.#rules, state, seat));
    if (alpha >= this.#draw) return noBetter();
    return noWorse() && (beta <= this.#draw || noBetter());
  }

  *#expand(
    state: unknown,
    mover: Seat,
    turn: number,
    ply: number,
    alpha: number,
    beta: number,
  ): Search<number> {
    const rules = this.#rules;
    const leaves = this.#leaves;
    const seat = rules.turn(state);
    if (seat !== mover) turn++;
    if (turn > this.#depth && typeof leaves === 'object') {
      return yield* this.#sample(state, leaves.playouts, leaves.random);
    }
    // No game can end sooner than in this turn.
    if (alpha >= wonIn(turn)) return wonIn(turn);
    if (beta <= lostIn(turn)) return lostIn(turn);
    const turnsLeft = this.#depth - turn + 1;
    if (leaves === 'blind' && turnsLeft > 1 && this.#drawBounds(state, alpha, beta)) {
      return this.#draw;
    }

    const maximising = seat === this.#hero;
    let best = maximising ? -Infinity : Infinity;
    let line: Line | null = null;
    for (const move of this.#order.sort(rules.legalMoves(state), seat, ply)) {
      if (this.#budget.spend()) yield;
      if (this.#budget.stopped) break;
      const next = stateAfter(rules, state, move);
      const score =
        this.#leafScore(next, seat, turn) ??
        (yield* this.#expand(next, seat, turn, ply + 1, alpha, beta));
      if (maximising ? score <= best : score >= best) continue;
      best = score;
      line = { move, rest: this.#line };
      if (maximising) alpha = Math.max(alpha, score);
      else beta = Math.min(beta, score);
      if (alpha >= beta || score === (maximising ? wonIn(turn) : lostIn(turn))) {
        this.#order.reward(move, seat, ply, turnsLeft);
        break;
      }
    }
    this.#line = line;
    return best;
  }
}
