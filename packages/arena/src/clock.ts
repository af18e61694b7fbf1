/** All times are in milliseconds. */

/** The time that each seat has for a whole game. */
export interface TimeControl {
  readonly base: number;
  /** Added at the end of each turn. */
  readonly increment: number;
}

/** The clocks of a game, as a move is asked for. */
export interface ClockState {
  /** From seat 1 on. */
  readonly left: readonly number[];
  readonly increment: number;
}

/** Kept back from a clock, for the pipe and for the search to wind up. */
const RESERVE_MS = 30;
/** What is left on a clock is spread over this many moves, unless fewer have to be made in it. */
const HORIZON = 20;

/** The time to think, under a limit that must not be passed. */
export const safelyWithin = (limit: number): number =>
  Math.max(0, limit / 2, 0.95 * limit - RESERVE_MS);

/** The time to think, with `left` on the clock for the rest of the game, or for `movesToGo`. */
export function shareOfClock(left: number, increment = 0, movesToGo = HORIZON): number {
  const spare = Math.max(0, left - RESERVE_MS);
  return Math.min(spare / Math.min(movesToGo, HORIZON) + increment, spare / 2);
}

/** The time to think for a player that is not left to plan by itself: its share, and `time` at most. */
export function timeToThink(
  seat: number,
  time: number | undefined,
  clock: ClockState | undefined,
): number | undefined {
  if (!clock) return time;
  return Math.min(
    time ?? Infinity,
    Math.floor(shareOfClock(clock.left[seat - 1]!, clock.increment)),
  );
}

/** PGN's form, in seconds: `180+2`. */
export const timeControlTag = ({ base, increment }: TimeControl): string =>
  `${base / 1000}+${increment / 1000}`;
