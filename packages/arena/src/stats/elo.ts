import { bisect, misfit } from './likelihood.js';

/** The standard errors on either side of a mean that hold 95% of a normal distribution. */
export const Z95 = 1.959963984540054;
/** Keeps the search for a bound away from scores of 0 and 1, where the likelihood has no value. */
const EDGE = 1e-12;

/** A difference in strength with its 95% interval. Null stands for unbounded. */
export interface Rating {
  readonly elo: number | null;
  readonly eloLow: number | null;
  readonly eloHigh: number | null;
}

export const UNRATED: Rating = { elo: null, eloLow: null, eloHigh: null };

export const expectedScore = (elo: number): number => 1 / (1 + 10 ** (-elo / 400));

/** In whole points. Adding 0 turns -0 into 0. */
const eloOf = (score: number): number | null =>
  score > 0 && score < 1 ? Math.round(400 * Math.log10(score / (1 - score))) + 0 : null;

/** The mean of a function of the score, where `counts` tallies scores spread evenly from 0 to 1. */
function meanOf(counts: readonly number[], of = (score: number): number => score): number {
  const sum = counts.reduce((total, count, at) => total + count * of(at / (counts.length - 1)), 0);
  return sum / sizeOf(counts);
}

const sizeOf = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count);

/** The lowest and the highest mean score that a likelihood-ratio test would not reject. */
function likelyScores(counts: readonly number[]): [number, number] {
  const score = meanOf(counts);
  const fits = (mean: number): boolean => misfit(counts, mean) < Z95 ** 2 / 2;
  return [
    score > 0 ? bisect(EDGE, score, fits) : 0,
    score < 1 ? bisect(score, 1 - EDGE, (mean) => !fits(mean)) : 1,
  ];
}

/**
 * Rates a player from its losses, draws and wins, and from how many pairs of games with one opening gave
 * it 0, ½, 1, 1½ and 2 points. As in fishtest, the interval is 1.96 standard errors of the pairs. That
 * claims certainty when all pairs are alike and can pass a perfect score, so there the likelihood decides.
 */
export function rate(games: readonly number[], pairs: readonly number[]): Rating {
  if (sizeOf(games) === 0) return UNRATED;
  const score = meanOf(games);
  const mean = meanOf(pairs);
  const reach = Z95 * Math.sqrt(meanOf(pairs, (pair) => (pair - mean) ** 2) / sizeOf(pairs));
  const isSound = (bound: number): boolean => reach > 0 && bound > 0 && bound < 1;
  let [low, high] = [score - reach, score + reach];
  if (!isSound(low) || !isSound(high)) {
    // A match that was cut short may have games whose pair is missing.
    const likely = likelyScores(2 * sizeOf(pairs) === sizeOf(games) ? pairs : games);
    [low, high] = [isSound(low) ? low : likely[0], isSound(high) ? high : likely[1]];
  }
  return { elo: eloOf(score), eloLow: eloOf(low), eloHigh: eloOf(high) };
}
