import { DRAW, PLAYING, type Position, type Rules, type Seat } from '@inarow/engine';
import type { Verdict } from '../analysis.js';
import { AlphaBeta, isLost, isWon, type Branch } from './alpha-beta.js';
import type { Budget, Search } from './budget.js';
import { mayWin, seatsOf, stateAfter } from './kernel.js';

/** Some moves of the root's turn, and what has been proven about them so far. */
export interface Claim extends Branch {
  readonly moves: readonly number[];
  verdict: Verdict;
  /** The seat that can force a win. */
  winner: Seat | null;
  /** The moves, then the best play that the proof found. */
  line: readonly number[];
  /** The seats whose searches have yet to reach the end. With none, no more can be proven. */
  open: readonly Seat[];
}

/** The most that any score short of a win can be. */
const NOT_WON = 1;

/** Proves the values of moves by exhaustive search, for any number of seats. */
export class Prover {
  readonly #rules: Rules;
  readonly #root: unknown;
  readonly #mover: Seat;
  readonly #budget: Budget;
  readonly #searches: ReadonlyMap<Seat, AlphaBeta>;

  constructor(position: Position, budget: Budget) {
    const { rules } = position.game;
    this.#rules = rules;
    this.#root = position.copyState();
    this.#mover = position.turn!;
    this.#budget = budget;
    // With two seats, what one cannot avoid the other can force, so one search tells all.
    const heroes = rules.seats === 2 ? [this.#mover] : seatsOf(rules);
    this.#searches = new Map(
      heroes.map((seat) => [seat, new AlphaBeta(rules, seat, 'blind', budget)]),
    );
  }

  claim(moves: readonly number[]): Claim {
    const state = this.#rules.copy(this.#root);
    for (const move of moves) this.#rules.apply(state, move);
    const claim: Claim = {
      moves,
      state,
      mover: this.#mover,
      verdict: { value: null },
      winner: null,
      line: moves,
      open: [...this.#searches.keys()],
    };
    const outcome = this.#rules.outcome(state);
    if (outcome !== PLAYING) this.#settle(claim, outcome, []);
    return claim;
  }

  /** Searches a claim `depth` turns deep. Depths must rise by one, so that wins are the shortest. */
  *advance(claim: Claim, depth: number): Search<void> {
    const hasTwoSeats = this.#rules.seats === 2;
    for (const hero of claim.open) {
      const search = this.#searches.get(hero)!;
      const score = yield* search.score(claim, depth, hasTwoSeats ? -Infinity : NOT_WON);
      if (this.#budget.stopped) return;
      if (isWon(score)) return this.#settle(claim, hero, search.line);
      if (hasTwoSeats && isLost(score)) return this.#settle(claim, 3 - hero, search.line);
      if (search.guessed) continue;
      if (hasTwoSeats) return this.#settle(claim, DRAW, search.line);
      claim.open = claim.open.filter((seat) => seat !== hero);
      if (claim.open.length === 0 && !(yield* this.#anyoneCanWin(claim.state))) {
        this.#settle(claim, DRAW, []);
      }
    }
  }

  /** Whether any play at all ends in a win. True also when the budget stops before that is known. */
  *#anyoneCanWin(state: unknown): Search<boolean> {
    const rules = this.#rules;
    const outcome = rules.outcome(state);
    if (outcome !== PLAYING) return outcome !== DRAW;
    if (!seatsOf(rules).some((seat) => mayWin(rules, state, seat))) return false;
    for (const move of rules.legalMoves(state)) {
      if (this.#budget.spend()) yield;
      if (this.#budget.stopped) return true;
      if (yield* this.#anyoneCanWin(stateAfter(rules, state, move))) return true;
    }
    return false;
  }

  #settle(claim: Claim, outcome: number, play: readonly number[]): void {
    claim.open = [];
    claim.line = [...claim.moves, ...play];
    if (outcome === DRAW) {
      claim.verdict = { value: 'draw' };
      return;
    }
    const turns = this.#turnsOf(outcome, claim.line);
    claim.winner = outcome;
    claim.verdict =
      outcome === this.#mover ? { value: 'win', winIn: turns } : { value: 'loss', lossIn: turns };
  }

  #turnsOf(seat: Seat, line: readonly number[]): number {
    const state = this.#rules.copy(this.#root);
    let turns = 0;
    let last: Seat | undefined;
    for (const move of line) {
      const mover = this.#rules.turn(state);
      if (mover === seat && last !== seat) turns++;
      last = mover;
      this.#rules.apply(state, move);
    }
    return turns;
  }
}
