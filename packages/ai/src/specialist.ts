import type { Game, Position, Random } from '@inarow/engine';
import type { RatedMove, Value } from './analysis.js';
import type { Level } from './bot-spec.js';
import type { Budget, Search } from './search/budget.js';
import type { SharedTable } from './threads/shared-table.js';

/** The milliseconds of `max`, in a game that needs no more. */
export const MAX_TIME = 1000;

/** What every search is given. The game is never over, but the budget may already be stopped. */
export interface Task {
  readonly position: Position;
  /** The only source of chance, so that a seed repeats the search. */
  readonly random: Random;
  readonly budget: Budget;
  /** Given while other threads search the same position. */
  readonly shared?: SharedTable | undefined;
  /**
   * Hears how a {@link Strategy} rates the moves, as it goes and once it has chosen. Only some have
   * ratings to give, and giving them never changes the move.
   */
  readonly onRatings?: ((ratings: Ratings) => void) | undefined;
}

/** One way to choose moves. At a limit on nodes, no earlier search may change its answer. */
export interface Strategy {
  /** The limit on nodes, if there is one. */
  readonly nodes?: number;
  /** For a search limited by time: its milliseconds, unless the caller gives others. */
  readonly time?: number;
  /** Whether it gains from threads that run the game's {@link Analyser} beside it. */
  readonly usesThreads?: boolean;
  /** A legal move in written form, however soon the budget stops. */
  choose(task: Task): Search<string>;
}

/** A game's ladder: the strategy for each skill from 0, which plays at random, to 1. */
export type Rungs = (skill: number) => Strategy;

/** The moves that an {@link Analyser} has rated so far. */
export interface Ratings {
  /** At least the best `lines` moves, in any order; of equal ones, the first is preferred. */
  readonly moves: readonly RatedMove[];
  /** The position's value, where it does not follow from `moves` as it would with two seats. */
  readonly value?: Value | null;
  /** The turns of all seats that it has looked ahead, if it searches by depth. */
  readonly depth?: number;
}

export interface AnalysisTask extends Task {
  /** How many of the best moves are wanted: from 1 to the number of legal moves. */
  readonly lines: number;
  /** Takes the ratings so far, for a view that refines as the search runs. */
  readonly report: (ratings: Ratings) => void;
}

/** One way to rate moves. It returns early once the best `lines` moves are proven. */
export interface Analyser {
  /** Whether it reads and fills a task's `shared` table. */
  readonly usesThreads?: boolean;
  /** Its milliseconds when the caller sets no limit, if not the usual ones. */
  timeFor?(position: Position): number | undefined;
  rate(task: AnalysisTask): Search<Ratings>;
}

type Offer<Thing> = Thing | undefined | Promise<Thing | undefined>;

/**
 * The searches written for one family of games. Each method is asked once for each set of options,
 * may load what it needs, and answers `undefined` to leave the job to the general searches.
 */
export interface Specialist {
  level?(game: Game, level: Level): Offer<Strategy>;
  ladder?(game: Game): Offer<Rungs>;
  analyser?(game: Game): Offer<Analyser>;
}
