import { LOGIT, SLOWEST_WIN } from './codes.js';

export const isWin = (score: number): boolean => score >= SLOWEST_WIN;
export const isLoss = (score: number): boolean => score <= -SLOWEST_WIN;

/** Whether a score from `Board.preview` is the game's true result, which no search can change. */
export const isFinal = (score: number): boolean => score === 0 || isWin(score) || isLoss(score);

export const chanceOf = (score: number): number => 1 / (1 + Math.exp(-score / LOGIT));
