import { BLACK, foulAt, OFF_BOARD, otherSide, type Side } from '@inarow/engine/internal';
import type { Budget, Search } from '../../../search/budget.js';
import { THREAT_NEEDS, type Goal } from '../../puzzles/kit.js';
import { guardsOf } from '../mnk-runs.js';
import { byFrequency, type Tally } from './tally.js';

/** The empty squares, by whether they touch a line that could be completed in time. */
interface Choice {
  readonly near: readonly number[];
  readonly far: readonly number[];
}

/**
 * The search for short wins under standard, renju and caro. There a mark can hurt its owner, so no
 * move may be taken for a pass, and a win is proven against every legal defence. Only the hero's
 * far moves are left out, where they can neither use up the rival's moves nor change a foul.
 */
export class StrictSearch {
  readonly #tally: Tally;
  readonly #hero: Side;
  readonly #rival: Side;
  readonly #budget: Budget;
  readonly #only: Goal['only'];
  /** How often the hero was held up by a verdict on a foul that a far stone might reverse. */
  #doubts = 0;

  constructor(tally: Tally, hero: Side, { budget, only }: Goal) {
    this.#tally = tally;
    this.#hero = hero;
    this.#rival = otherSide(hero);
    this.#budget = budget;
    this.#only = only;
  }

  /** The hero is to move. */
  *attack(turns: number): Search<boolean> {
    const tally = this.#tally;
    if (this.#budget.spend(tally.cost)) yield;
    if (turns === 0 || this.#budget.stopped) return false;
    if (tally.reach(this.#hero, 1).length > 0) return true;
    const most = Math.min(turns, this.#only ? THREAT_NEEDS[this.#only] : turns);
    const own = turns > 1 ? tally.reach(this.#hero, most) : [];
    if (own.length === 0) return false;
    const blocks = this.#blocks(this.#rival);
    // With two turns left, the first has to make a threat.
    if (blocks || turns === 2 || this.#only)
      return yield* this.#winsWith(blocks ?? byFrequency(own), turns);

    const doubts = this.#doubts;
    const { near, far } = this.#choice(turns, turns - 1);
    if (yield* this.#winsWith(near, turns)) return true;
    const isCrowded = far.length <= 2 * turns;
    return (isCrowded || this.#doubts > doubts) && (yield* this.#winsWith(far, turns));
  }

  /** The rival is to move. True if the hero wins all the same. */
  *defend(turns: number): Search<boolean> {
    const tally = this.#tally;
    if (this.#budget.spend(tally.cost)) yield;
    if (turns === 0 || tally.reach(this.#rival, 1).length > 0) return false;
    let squares = this.#blocks(this.#hero);
    if (!squares) {
      if (turns === 1 || this.#only === 'fours') return false;
      if (this.#only && !(yield* this.attack(2))) return false;
      // Most attacks are so slow that any move holds, and one far move shows that soonest.
      const { near, far } = this.#choice(turns, turns);
      squares = [...far.slice(0, 1), ...near, ...far.slice(1)];
    }
    for (const square of squares) {
      if (!this.#isLegal(square, this.#rival)) continue;
      tally.mark(square, this.#rival, 1);
      const won = yield* this.attack(turns);
      tally.mark(square, this.#rival, -1);
      if (!won) return false;
    }
    // A rival who is left with no legal move has a draw.
    return tally.cells.some((cell, square) => cell === 0 && this.#isLegal(square, this.#rival));
  }

  *#winsWith(squares: readonly number[], turns: number): Search<boolean> {
    for (const square of squares) {
      if (!this.#isLegal(square, this.#hero)) continue;
      this.#tally.mark(square, this.#hero, 1);
      const won = yield* this.defend(turns - 1);
      this.#tally.mark(square, this.#hero, -1);
      if (won || this.#budget.stopped) return won;
    }
    return false;
  }

  /** The squares that spoil one of a side's threats to win, or null if it has none. */
  #blocks(side: Side): number[] | null {
    const { rule, cells } = this.#tally;
    const [line] = this.#tally.linesInReach(side, 1);
    if (!line) return null;
    return [...line.squares.filter((at) => cells[at] === 0), ...guardsOf(rule, cells, line, side)];
  }

  #choice(heroTurns: number, rivalTurns: number): Choice {
    const tally = this.#tally;
    const lines = [
      ...tally.linesInReach(this.#hero, heroTurns),
      ...tally.linesInReach(this.#rival, rivalTurns),
    ];
    const touches = new Uint8Array(tally.cells.length);
    for (const { squares, before, after } of lines) {
      for (const square of squares) touches[square]! += 2;
      for (const end of [before, after]) if (end !== OFF_BOARD) touches[end]!++;
    }
    const [near, far]: [number[], number[]] = [[], []];
    tally.cells.forEach((cell, at) => cell === 0 && (touches[at] ? near : far).push(at));
    return { near: near.sort((a, b) => touches[b]! - touches[a]!), far };
  }

  #isLegal(square: number, side: Side): boolean {
    const { rule, size, cells } = this.#tally;
    if (rule !== 'renju' || side !== BLACK) return true;
    const isLegal = foulAt(size, cells, square) === null;
    if (side === this.#hero ? !isLegal : isLegal && this.#joinsThrees(square)) this.#doubts++;
    return isLegal;
  }

  /** Whether Black would have three stones on lines in two directions, real threes or not. */
  #joinsThrees(square: number): boolean {
    const tally = this.#tally;
    const steps = tally.through[square]!.filter((line) => tally.need(line, BLACK) <= 3).map(
      (line) => tally.lines[line]!.squares[1]! - tally.lines[line]!.squares[0]!,
    );
    return steps.some((step) => step !== steps[0]);
  }
}
