/**
 * A score is for the side to move. An estimate is odd, and counts the log odds of that side's
 * expected score in steps of 1 / LOGIT. A game won `n` moves after the root scores `WIN - n`.
 */
export const LOGIT = 512;
export const LARGEST_ESTIMATE = 16 * LOGIT - 1;
export const WIN = 30_000;
export const INFINITE = WIN + 1;
export const LONGEST_GAME = 81;

const SLOWEST_WIN = WIN - 2 * LONGEST_GAME;

export const isWin = (score: number): boolean => score >= SLOWEST_WIN;
export const isLoss = (score: number): boolean => score <= -SLOWEST_WIN;

/** Whether a score from `Board.preview` is the game's true result, which no search can change. */
export const isFinal = (score: number): boolean => score === 0 || isWin(score) || isLoss(score);

export const chanceOf = (score: number): number => 1 / (1 + Math.exp(-score / LOGIT));
