// A clock is a plain value, and the time is always passed in. All times are in milliseconds.
import type { GameResult, Position, Seat } from '@inarow/engine';
import type { TimeControl } from './time-control.js';

/** The clocks of all seats of a round. */
export interface Clock {
  readonly control: TimeControl;
  /**
   * For each move, the time that its player had left after it. Taking moves back therefore puts
   * every clock back too. A move that was not timed, as in a given opening, has null or no entry.
   */
  readonly times: readonly (number | null)[];
  /** The time that the move in progress had used when the clock was last stopped. */
  readonly spent: number;
  /** When the clock was last started, or null while it is stopped. */
  readonly since: number | null;
}

/** The part of a round that the clock depends on. */
interface Timed {
  readonly position: Position;
  readonly result: GameResult;
  readonly clock: Clock | null;
}

export const newClock = (control: TimeControl | null): Clock | null =>
  control && { control, times: [], spent: 0, since: null };

/** The clock as it stood when the first `moves` moves had been played, and stopped. */
export const rewound = (clock: Clock | null, moves: number): Clock | null =>
  clock && { control: clock.control, times: clock.times.slice(0, moves), spent: 0, since: null };

/** Each seat's time after its last timed move, and whether every seat has finished a timed turn. */
function lastTimes(last: Position, clock: Clock): { left: number[]; hasStarted: boolean } {
  const { seats } = last.game;
  const left: number[] = [];
  const finished = new Set<Seat>();
  let index = last.moves.length;
  for (let at = last; at.previous && finished.size < seats; at = at.previous) {
    const [seat, time] = [at.previous.turn!, clock.times[--index] ?? null];
    if (time === null) continue;
    left[seat - 1] ??= time;
    if (at.turn !== seat) finished.add(seat);
  }
  return {
    left: Array.from({ length: seats }, (_, at) => left[at] ?? clock.control.base),
    hasStarted: finished.size === seats,
  };
}

const spentAt = ({ spent, since }: Clock, now: number): number =>
  spent + (since === null ? 0 : Math.max(0, now - since));

/** The seat whose time is running down, or null if none is. */
export const runningSeat = ({ position, clock }: Timed): Seat | null =>
  clock && clock.since !== null ? position.turn : null;

/** The time that each seat has left at `now`, from seat 1 on. Null if the round has no clock. */
export function timesLeft({ position, clock }: Timed, now: number): number[] | null {
  if (!clock) return null;
  return lastTimes(position, clock).left.map((left, at) =>
    at + 1 === position.turn ? Math.max(0, left - spentAt(clock, now)) : left,
  );
}

/** When the running clock will reach zero, or null if none is running. */
export function flagTime({ position, clock }: Timed): number | null {
  if (!clock || clock.since === null) return null;
  return clock.since + lastTimes(position, clock).left[position.turn! - 1]! - clock.spent;
}

export function withClockStopped<Round extends Timed>(round: Round, now: number): Round {
  const { clock } = round;
  if (!clock || clock.since === null) return round;
  return { ...round, clock: { ...clock, spent: spentAt(clock, now), since: null } };
}

/** A clock whose flag has fallen has spent what it had, however late that was noticed. */
export const runOut = (position: Position, clock: Clock): Clock => ({
  ...clock,
  spent: lastTimes(position, clock).left[position.turn! - 1]!,
});

/** No clock starts before every seat has finished one turn, or after the end of the round. */
export function withClockStarted<Round extends Timed>(round: Round, now: number): Round {
  const { clock, position, result } = round;
  if (!clock || clock.since !== null || result !== null) return round;
  return lastTimes(position, clock).hasStarted
    ? { ...round, clock: { ...clock, since: now } }
    : round;
}

/**
 * A stopped clock after the move that led to `next`, or null if the move came too late. The move is
 * charged the time that the clock has counted, or `atMost` if that is less.
 */
export function punched(clock: Clock, next: Position, atMost = Infinity): Clock | null {
  const { control, times } = clock;
  const position = next.previous!;
  const { left, hasStarted } = lastTimes(position, clock);
  let time = left[position.turn! - 1]! - Math.min(clock.spent, atMost);
  if (time <= 0) return null;
  const endsTurn = next.turn !== null && next.turn !== position.turn;
  if (endsTurn && hasStarted) time = control.isPerTurn ? control.base : time + control.increment;
  const untimed = Array<null>(position.moves.length - times.length).fill(null);
  return { control, times: [...times, ...untimed, Math.ceil(time)], spent: 0, since: null };
}
