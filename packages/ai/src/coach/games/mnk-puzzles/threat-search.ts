import { otherSide, type Side } from '@inarow/engine/internal';
import type { Budget, Search } from '../../../search/budget.js';
import { THREAT_NEEDS, type Goal } from '../../puzzles/kit.js';
import type { Tally } from './tally.js';
import { Verdicts } from './verdicts.js';

/** Trying a move costs about as much as this many nodes of the general search. */
const MOVE_COST = 3;
const NO_SQUARE = -1;

/**
 * An exact search of freestyle that stays narrow on a wide board. A mark never hurts its owner, so
 * a square on no line that either side could complete in time is no better than a pass.
 */
export class ThreatSearch {
  readonly #tally: Tally;
  readonly #hero: Side;
  readonly #rival: Side;
  readonly #budget: Budget;
  readonly #only: Goal['only'];
  readonly #verdicts: Verdicts;
  /** A number for each square, which every method leaves at zero. */
  readonly #scratch: Int32Array;
  /** The first move of the win that was found last. */
  #winner = NO_SQUARE;

  constructor(tally: Tally, hero: Side, { budget, only }: Goal) {
    this.#tally = tally;
    this.#hero = hero;
    this.#rival = otherSide(hero);
    this.#budget = budget;
    this.#only = only;
    this.#verdicts = new Verdicts(tally.cells, hero + 2 * (only ? THREAT_NEEDS[only] : 0), budget);
    this.#scratch = new Int32Array(tally.cells.length);
  }

  /** The hero is to move. */
  *attack(turns: number): Search<boolean> {
    const tally = this.#tally;
    if (turns === 0 || this.#budget.stopped) return false;
    if (tally.lacking(this.#hero, 1).length > 0) return true;
    if (turns === 1) return false;
    const [threat] = tally.lacking(this.#rival, 1);
    if (threat === undefined && this.#fork()) return true;
    if (threat === undefined && turns === 2) return false;
    const known = turns > 2 ? this.#verdicts.find(turns) : undefined;
    if (known !== undefined) return known;

    let won = false;
    for (const square of threat === undefined ? this.#attacks(turns) : [this.#gap(threat)]) {
      if (this.#budget.spend(MOVE_COST)) yield;
      this.#mark(square, this.#hero, 1);
      won = yield* this.defend(turns - 1);
      this.#mark(square, this.#hero, -1);
      if (this.#budget.stopped) return false;
      if (!won) continue;
      this.#winner = square;
      break;
    }
    if (turns > 2) this.#verdicts.store(turns, won);
    return won;
  }

  /** The rival is to move. True if the hero wins all the same. */
  *defend(turns: number): Search<boolean> {
    const tally = this.#tally;
    if (turns === 0 || tally.lacking(this.#rival, 1).length > 0) return false;
    const [threat] = tally.lacking(this.#hero, 1);
    let squares = threat === undefined ? undefined : [this.#gap(threat)];
    if (!squares) {
      if (turns === 1 || this.#only === 'fours') return false;
      // Only a mark on the fork's own squares, or a threat in return, can keep it from winning.
      squares = this.#fork()?.concat(this.#squaresOf([this.#rival, 2]));
    }
    if (!squares) {
      this.#winner = NO_SQUARE;
      // If even a pass would hold, any move does.
      if (turns === 2 || this.#only || !(yield* this.attack(turns))) return false;
      squares = this.#squaresOf([this.#hero, turns], [this.#rival, turns]);
      if (tally.cells[this.#winner] === 0) squares.unshift(this.#winner);
    }
    for (const square of squares) {
      if (this.#budget.spend(MOVE_COST)) yield;
      this.#mark(square, this.#rival, 1);
      const won = yield* this.attack(turns);
      this.#mark(square, this.#rival, -1);
      if (!won) return false;
    }
    return true;
  }

  /** The moves to try for a hero who has no fork, and nothing to block. */
  #attacks(turns: number): number[] {
    if (this.#only === 'fours') return this.#squaresOf([this.#hero, 2]);
    // A move on only one line is undone by one mark, which leaves no time for anything else.
    if (turns === 3) return this.#squaresOf([this.#hero, 3, 2]);
    if (this.#only) return this.#squaresOf([this.#hero, THREAT_NEEDS[this.#only]]);
    return this.#squaresOf([this.#hero, turns], [this.#rival, turns - 1]);
  }

  /**
   * The empty squares that lie on `least` of the lines that a side could complete in `turns`, those
   * on the most lines first.
   */
  #squaresOf(...reaches: [side: Side, turns: number, least?: number][]): number[] {
    const tally = this.#tally;
    const { cells } = tally;
    const counts = this.#scratch;
    const found: number[] = [];
    for (const [side, turns] of reaches) {
      const lines = tally.linesInReach(side, turns);
      this.#budget.spend(lines.length >> 2);
      for (const { squares } of lines) {
        for (const square of squares) {
          if (cells[square] === 0 && counts[square]!++ === 0) found.push(square);
        }
      }
    }
    const least = reaches[0]![2] ?? 1;
    const chosen = found.filter((square) => counts[square]! >= least);
    // The order hardly matters in the last turns, where nearly every search fails.
    if (least === 1) chosen.sort((a, b) => counts[b]! - counts[a]! || a - b);
    for (const square of found) counts[square] = 0;
    return chosen;
  }

  /** A square on which the hero would make two threats, and then the squares of those threats. */
  #fork(): number[] | undefined {
    const lines = this.#tally.lacking(this.#hero, 2);
    if (lines.length < 2) return undefined;
    const gaps: number[] = [];
    for (const line of lines) {
      const first = this.#gap(line);
      const second = this.#gap(line, first);
      for (let at = 0; at < gaps.length; at++) {
        const [shared, other] = [gaps[at]!, gaps[at ^ 1]!];
        if (shared === first && other !== second) return [first, second, other];
        if (shared === second && other !== first) return [second, first, other];
      }
      gaps.push(first, second);
    }
    return undefined;
  }

  /** The first empty square of a line, other than `taken`. */
  #gap(line: number, taken = NO_SQUARE): number {
    const { cells, lines } = this.#tally;
    return lines[line]!.squares.find((square) => cells[square] === 0 && square !== taken)!;
  }

  #mark(square: number, side: Side, change: 1 | -1): void {
    this.#tally.mark(square, side, change);
    this.#verdicts.toggle(square, side);
  }
}
