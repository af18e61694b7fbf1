import { planMatch, type MatchOptions } from '../src/match/plan.js';
import { Referee } from '../src/match/referee.js';

/**
 * The first player's points in a match of two. These are the games that `inarow arena` plays, but
 * on this thread, so that a run of short matches loads and warms the searches once.
 */
export async function pointsIn(options: MatchOptions): Promise<number> {
  const referee = new Referee(planMatch(options), {
    keepsRecords: false,
    log: undefined,
    onNote: console.warn,
    signal: new AbortController().signal,
  });
  let points = 0;
  for (let index = 0; index < referee.schedule.length; index++) {
    const { winner, seating, forfeit } = await referee.play(index);
    if (forfeit) throw new Error(`game ${index + 1} was forfeited: ${forfeit.reason}`);
    points += winner === null ? 0.5 : Number(seating[winner - 1] === 0);
  }
  return points;
}

export const rung = (rating: number): string => `ladder:rating=${rating}`;
