import { bisect, misfit } from './likelihood.js';

/** Half the 95% point of chi-squared with one degree of freedom, 1.96² / 2. */
const MOST_MISFIT = 1.920729410347062;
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
const eloOf = (score: number): number => Math.round(400 * Math.log10(score / (1 - score))) + 0;

/** The interval holds every strength that a likelihood-ratio test would not reject. */
export function rate(wins: number, draws: number, losses: number): Rating {
  const games = wins + draws + losses;
  if (games === 0) return UNRATED;
  const score = (wins + draws / 2) / games;
  const fits = (mean: number): boolean => misfit([losses, draws, wins], mean) < MOST_MISFIT;
  return {
    elo: score > 0 && score < 1 ? eloOf(score) : null,
    eloLow: score > 0 ? eloOf(bisect(EDGE, score, fits)) : null,
    eloHigh: score < 1 ? eloOf(bisect(score, 1 - EDGE, (mean) => !fits(mean))) : null,
  };
}
