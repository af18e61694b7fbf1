// A move takes time to reach the server. A client says how long its player really thought, and the
// rest is given back from a small quota, so that a client which lies gains little.
import type { Clock } from '../match/clock.js';
import { SECOND, type TimeControl } from '../match/time-control.js';

const USUAL_TURNS = 40;
const FIRST_GAINS = 3;
const MOST_GAINS = 7;
const LONGEST_GRACE = 2 * SECOND;

/** The time that a seat can expect to have over a whole game. */
export const expectedTime = ({ base, increment }: TimeControl): number =>
  base + USUAL_TURNS * increment;

/** What the quota gains with each move: 0.15 s and 0.4% of the expected time, up to a second. */
const gainOf = (control: TimeControl): number =>
  Math.round(Math.min(SECOND, 150 + 0.004 * expectedTime(control)));

export const firstQuota = (clock: Clock | null): number =>
  clock ? FIRST_GAINS * gainOf(clock.control) : 0;

/** How long after a clock reaches zero the server still waits for a move that is on its way. */
export const graceOf = (quota: number): number => Math.min(quota, LONGEST_GRACE);

/** The time to charge for a move that arrives at `now`, and the quota that is left after it. */
export function compensate(
  { control, spent, since }: Clock,
  quota: number,
  thought: number | undefined,
  now: number,
): { took: number; quota: number } {
  if (since === null) return { took: 0, quota };
  const elapsed = spent + Math.max(0, now - since);
  const refund = Math.min(quota, Math.max(0, elapsed - (thought ?? elapsed)));
  const gain = gainOf(control);
  return { took: elapsed - refund, quota: Math.min(quota - refund + gain, MOST_GAINS * gain) };
}
