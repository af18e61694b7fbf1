/** Ratings by maximum likelihood, in the Bradley–Terry model. A draw is half a win. */
import { expectedScore } from '../src/stats/elo.js';

/** The points that one player took from another. Players are numbered from 0. */
export interface Tally {
  readonly player: number;
  readonly opponent: number;
  readonly games: number;
  readonly points: number;
}

const POINTS_PER_LOGIT = 400 / Math.LN10;
const LONGEST_STEP = 100;
const SETTLED = 1e-4;
/** Each tally gets this much of a drawn game, so that a clean sweep still has a finite rating. */
const PRIOR_GAMES = 0.1;

/** Newton's step for one player's rating, with the others held. */
function stepFor(player: number, ratings: readonly number[], tallies: readonly Tally[]): number {
  let [surplus, information] = [0, 0];
  for (const tally of tallies) {
    if (tally.player !== player && tally.opponent !== player) continue;
    const games = tally.games + PRIOR_GAMES;
    const expected = expectedScore(ratings[tally.player]! - ratings[tally.opponent]!);
    const sign = tally.player === player ? 1 : -1;
    surplus += sign * (tally.points + PRIOR_GAMES / 2 - games * expected);
    information += games * expected * (1 - expected);
  }
  const step = information === 0 ? 0 : (POINTS_PER_LOGIT * surplus) / information;
  return Math.max(-LONGEST_STEP, Math.min(step, LONGEST_STEP));
}

/** The ratings of so many players, of whom the first have `known` ratings. */
export function fit(
  players: number,
  known: readonly number[],
  tallies: readonly Tally[],
): number[] {
  const ratings = Array.from({ length: players }, (_, player) => known[player] ?? 0);
  for (let moved = Infinity; moved > SETTLED;) {
    moved = 0;
    for (let player = known.length; player < players; player++) {
      const step = stepFor(player, ratings, tallies);
      ratings[player]! += step;
      moved = Math.max(moved, Math.abs(step));
    }
  }
  return ratings;
}
