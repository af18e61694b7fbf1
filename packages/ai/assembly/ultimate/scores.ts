import { SLOWEST_WIN } from '../../src/games/ultimate/codes.js';

export function isWin(score: i32): bool {
  return score >= SLOWEST_WIN;
}

export function isLoss(score: i32): bool {
  return score <= -SLOWEST_WIN;
}
