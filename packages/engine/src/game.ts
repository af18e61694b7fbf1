import type { Rules } from './rules.js';

/** One square of a game's board. */
export interface Square {
  /** The written form, such as `b2`. */
  readonly name: string;
  /** Counted from 0 at the top. */
  readonly row: number;
  /** Counted from 0 at the left. */
  readonly column: number;
  /** The number that may be typed instead of the name, if the game has one. */
  readonly number: string | null;
}

/** A game with all its options settled. */
export interface Game<Details = unknown> {
  /** The name of its {@link GameType}, such as `mnk`. */
  readonly name: string;
  /** The name and every option, such as `mnk:size=3x3,k=3,players=2`. */
  readonly spec: string;
  /** The value of each option, defaults included. */
  readonly options: Readonly<Record<string, string | number | undefined>>;
  /** How many play. */
  readonly seats: number;
  /** The board's rows from the top. Empty if the game has no grid. */
  readonly squares: readonly (readonly Square[])[];
  /** The unchecked kernel, for searches. It works on `Position.copyState()`. */
  readonly rules: Rules<unknown, Details>;
}
