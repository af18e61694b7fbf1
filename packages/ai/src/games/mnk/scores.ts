/**
 * Scores are for the seat to move. A proven win is `WIN` less the most moves that it can take,
 * counted from the root. Everything up to `LARGEST_GUESS` is a guess.
 */
import { logistic } from '../../search/logistic.js';

export const WIN = 30_000;
export const PROVEN = WIN - 1000;
export const LARGEST_GUESS = 6000;
/** The guess at which the odds are e to 1. */
export const SCORE_SCALE = 200;
/** Hundreds of squares add up to a guess, so each is weighed in finer units than a score's. */
export const GRAINS = 16;
/** The lead in merit that makes a move e times as likely to be the best. */
export const MERIT_SCALE = 64;

export const chanceOf = (score: number): number => logistic(score / SCORE_SCALE);
