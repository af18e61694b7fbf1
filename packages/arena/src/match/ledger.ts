import type { Plan } from './plan.js';
import type { GameReport } from './referee.js';
import { Standings } from './standings.js';

/** Which games of a schedule need not be played. It is plain data, for the workers. */
export interface Played {
  /** All before this index. */
  readonly before: number;
  readonly later: ReadonlySet<number>;
}

/** Takes a match's games in any order, and counts each once. */
export class Ledger {
  readonly standings: Standings;
  readonly #isSequential: boolean;
  #before: number;
  readonly #later = new Set<number>();
  /** Games that ended before an earlier one. Only a sequential test has them wait. */
  readonly #waiting = new Map<number, GameReport>();
  readonly #first: number;

  /** The games before `first` are no part of this match. */
  constructor(plan: Plan, first = 0) {
    this.standings = new Standings(plan, first);
    this.#isSequential = plan.sprt !== undefined;
    this.#before = this.#first = first;
  }

  get played(): Played {
    return { before: this.#before, later: this.#later };
  }

  /** How far through the schedule the count has come. */
  get counted(): number {
    return this.#first + this.standings.games;
  }

  /**
   * Gives the games that now count. A test reads them in the order of the schedule, or quick results
   * would weigh more in it.
   */
  add(report: GameReport): GameReport[] {
    if (report.index < this.#before || this.#later.has(report.index)) return [];
    this.#later.add(report.index);
    while (this.#later.delete(this.#before)) this.#before++;
    if (!this.#isSequential) {
      this.standings.add(report);
      return [report];
    }

    this.#waiting.set(report.index, report);
    const counted: GameReport[] = [];
    while (!this.standings.isDecided && this.#waiting.has(this.counted)) {
      const next = this.#waiting.get(this.counted)!;
      this.#waiting.delete(next.index);
      this.standings.add(next);
      counted.push(next);
    }
    return counted;
  }

  /** For a match that was cut short: counts the games that still wait, and gives them. */
  close(): GameReport[] {
    const rest = this.standings.isDecided ? [] : [...this.#waiting.values()];
    this.#waiting.clear();
    for (const report of rest) this.standings.add(report, true);
    return rest;
  }
}
