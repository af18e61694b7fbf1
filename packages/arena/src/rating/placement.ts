/** Places a player on a scale, from its games against opponents whose ratings are known. */
import { expectedScore, Z95 } from '../stats/elo.js';
import { bisect } from '../stats/likelihood.js';

/** The games against one opponent. */
export interface Encounter {
  readonly rating: number;
  /** How many pairs of games with one opening gave the player 0, ½, 1, 1½ and 2 points. */
  readonly pairs: readonly number[];
}

/** A rating with its 95% interval, in whole points. Null stands for unbounded. */
export interface Placement {
  readonly rating: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

/** No number of games could put a rating this far from every opponent's. */
const REACH = 4000;
/** Until there are more pairs than this, they are mostly taken to vary as two tosses of a coin would. */
const PRIOR_PAIRS = 8;
/** How far past the ends of the scale a player is thought likely to be, before its first game. */
const OVERHANG = 400;
const STEP = 10;

/** Adds up a term of each pair's points, and of the chance that a player of `rating` had in its games. */
function sumOver(
  encounters: readonly Encounter[],
  rating: number,
  term: (points: number, chance: number) => number,
): number {
  let sum = 0;
  for (const { rating: opponent, pairs } of encounters) {
    const chance = expectedScore(rating - opponent);
    for (const [at, count] of pairs.entries()) if (count > 0) sum += count * term(at / 2, chance);
  }
  return sum;
}

const logLikelihood = (encounters: readonly Encounter[], rating: number): number =>
  sumOver(encounters, rating, (points, chance) => {
    const lost = points < 2 ? (2 - points) * Math.log1p(-chance) : 0;
    return points * Math.log(chance) + lost;
  });

/** How widely the pairs vary, against coins. Draws and lopsided openings both make it less than 1. */
function dispersionOf(encounters: readonly Encounter[], rating: number): number {
  const prior = PRIOR_PAIRS / 2;
  const seen = sumOver(encounters, rating, (points, chance) => (points - 2 * chance) ** 2);
  const ofCoins = sumOver(encounters, rating, (_, chance) => 2 * chance * (1 - chance));
  return (seen + prior) / (ofCoins + prior);
}

/** The likeliest rating, and those that a quasi-likelihood ratio test would not reject. */
export function place(encounters: readonly Encounter[]): Placement {
  const hasScored = sumOver(encounters, 0, (points) => points) > 0;
  const hasDropped = sumOver(encounters, 0, (points) => 2 - points) > 0;
  const ratings = encounters.map(({ rating }) => rating);
  const [least, most] = [Math.min(...ratings) - REACH, Math.max(...ratings) + REACH];
  const surplusAt = (rating: number): number =>
    sumOver(encounters, rating, (points, chance) => points - 2 * chance);
  const best = bisect(least, most, (rating) => surplusAt(rating) < 0);
  const floor = logLikelihood(encounters, best) - (dispersionOf(encounters, best) * Z95 ** 2) / 2;
  const fits = (rating: number): boolean => logLikelihood(encounters, rating) > floor;
  const whole = (rating: number): number => Math.round(rating) + 0;
  return {
    rating: hasScored && hasDropped ? whole(best) : null,
    low: hasScored ? whole(bisect(least, best, fits)) : null,
    high: hasDropped ? whole(bisect(best, most, (rating) => !fits(rating))) : null,
  };
}

/**
 * The rung from 0 to `top` to play next. An even game tells most, so it is the mean of the ratings that
 * the player may have, each weighted by its likelihood. While every game is won or lost, that bisects.
 */
export function nextRung(encounters: readonly Encounter[], top: number): number {
  const length = Math.floor((top + 2 * OVERHANG) / STEP) + 1;
  const ratings = Array.from({ length }, (_, at) => at * STEP - OVERHANG);
  const logs = ratings.map((rating) => logLikelihood(encounters, rating));
  const peak = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - peak));
  const total = weights.reduce((sum, weight) => sum + weight);
  const mean = weights.reduce((sum, weight, at) => sum + weight * ratings[at]!, 0) / total;
  return Math.max(0, Math.min(Math.round(mean / STEP) * STEP, top));
}
