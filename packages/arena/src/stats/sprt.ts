import { InarowError } from '@inarow/engine';
import { expectedScore } from './elo.js';
import { misfit } from './likelihood.js';

/** A sequential test of H0, that the first player is `elo0` stronger, against H1, `elo1`. */
export interface SprtOptions {
  readonly elo0: number;
  readonly elo1: number;
  /** The chance of accepting H1 when H0 is true. */
  readonly alpha: number;
  /** The chance of accepting H0 when H1 is true. */
  readonly beta: number;
}

/** Where a sequential test stands. */
export interface SprtState extends SprtOptions {
  /** How many pairs of games gave the first player 0, ½, 1, 1½ and 2 points. */
  readonly pairs: readonly number[];
  /** The log-likelihood ratio. The test ends when it reaches `lower` or `upper`. */
  readonly llr: number;
  readonly lower: number;
  readonly upper: number;
  readonly accepted: 'H0' | 'H1' | null;
}

const MOST_ELO = 2000;

export function requireSound({ elo0, elo1, alpha, beta }: SprtOptions): void {
  if (!(-MOST_ELO <= elo0 && elo0 < elo1 && elo1 <= MOST_ELO)) {
    const problem = `the SPRT needs two rising Elo values from -${MOST_ELO} to ${MOST_ELO}`;
    throw new InarowError('bad-argument', `${problem}, not ${elo0} and ${elo1}`);
  }
  if (![alpha, beta].every((rate) => rate > 0 && rate < 0.5)) {
    const problem = `the SPRT's error rates must lie between 0 and 0.5, not ${alpha} and ${beta}`;
    throw new InarowError('bad-argument', problem);
  }
}

/** The two games of an opening are not independent, so the test counts pairs rather than games. */
export function sprt(options: SprtOptions, pairs: readonly number[]): SprtState {
  const { elo0, elo1, alpha, beta } = options;
  const llr = misfit(pairs, expectedScore(elo0)) - misfit(pairs, expectedScore(elo1));
  const lower = Math.log(beta / (1 - alpha));
  const upper = Math.log((1 - beta) / alpha);
  const accepted = llr >= upper ? 'H1' : llr <= lower ? 'H0' : null;
  return { elo0, elo1, alpha, beta, pairs: [...pairs], llr, lower, upper, accepted };
}
