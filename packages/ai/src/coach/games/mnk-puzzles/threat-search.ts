import { otherSide, type Side } from '@inarow/engine/internal';
import type { Budget, Search } from '../../../search/budget.js';
import { byFrequency, type Tally } from './tally.js';

/**
 * An exact search of freestyle that stays narrow on a wide board. A mark never hurts its owner, so
 * a square on no line that either side could complete in time is no better than a pass.
 */
export class ThreatSearch {
  readonly #tally: Tally;
  readonly #hero: Side;
  readonly #rival: Side;
  readonly #budget: Budget;

  constructor(tally: Tally, hero: Side, budget: Budget) {
    this.#tally = tally;
    this.#hero = hero;
    this.#rival = otherSide(hero);
    this.#budget = budget;
  }

  /** The hero is to move. */
  *attack(turns: number): Search<boolean> {
    const tally = this.#tally;
    if (this.#budget.spend(tally.cost)) yield;
    if (turns === 0 || this.#budget.stopped) return false;
    if (tally.reach(this.#hero, 1).length > 0) return true;
    const own = turns > 1 ? tally.reach(this.#hero, turns) : [];
    if (own.length === 0) return false;
    let squares = tally.reach(this.#rival, 1);
    if (squares.length === 0) {
      // With two turns left only a fork wins, and a fork's square lies on two lines.
      squares =
        turns === 2
          ? own.filter((square, at) => own.indexOf(square) < at)
          : [...own, ...tally.reach(this.#rival, turns - 1)];
    }
    for (const square of byFrequency(squares)) {
      tally.mark(square, this.#hero, 1);
      const won = yield* this.defend(turns - 1);
      tally.mark(square, this.#hero, -1);
      if (won || this.#budget.stopped) return won;
    }
    return false;
  }

  /** The rival is to move. True if the hero wins all the same. */
  *defend(turns: number): Search<boolean> {
    const tally = this.#tally;
    if (this.#budget.spend(tally.cost)) yield;
    if (turns === 0 || tally.reach(this.#rival, 1).length > 0) return false;
    let squares = tally.reach(this.#hero, 1);
    if (squares.length === 0) {
      // If even a pass would hold, any move does.
      if (!(yield* this.attack(turns))) return false;
      squares = [...tally.reach(this.#hero, turns), ...tally.reach(this.#rival, turns)];
    }
    for (const square of byFrequency(squares)) {
      tally.mark(square, this.#rival, 1);
      const won = yield* this.attack(turns);
      tally.mark(square, this.#rival, -1);
      if (!won) return false;
    }
    return true;
  }
}
