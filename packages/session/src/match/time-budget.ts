import { timesLeft } from './clock.js';
import type { Round } from './round.js';

/** A bot plans for this many more turns at most, since most games end long before a board is full. */
const MOST_TURNS_AHEAD = 25;
const LEAST_TURNS_AHEAD = 4;
/** Part of the increment is saved, so that a clock which has run low recovers. */
const INCREMENT_SHARE = 0.75;
/** However much time there is, a person should not have to wait longer than this for a bot. */
const LONGEST_THINK = 3000;

/**
 * The milliseconds that a bot may spend on the next move, or null if the round has no clock. It is
 * at most a third of its time, so a bot that keeps to it never runs out. `overhead` is what each
 * move costs besides thinking, such as the way to a server.
 */
export function timeBudget(round: Round, now: number, overhead = 0): number | null {
  const { position, clock } = round;
  if (!clock) return null;
  const left = timesLeft(round, now)![position.turn! - 1]!;
  const free = position.board.flat().filter((cell) => cell === null).length;
  const turns = Math.min(MOST_TURNS_AHEAD, Math.max(LEAST_TURNS_AHEAD, free / position.game.seats));
  const share = left / turns + clock.control.increment * INCREMENT_SHARE;
  return Math.max(0, Math.floor(Math.min(LONGEST_THINK, Math.min(share, left / 3) - overhead)));
}
