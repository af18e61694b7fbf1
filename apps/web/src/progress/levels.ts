import type { Game } from '@inarow/engine';
import { levelRatings } from '@inarow/session';

/** `Easy 550, Medium 950, Hard 2000`, on a game's ladder. */
export const levelsText = (game: Game): string =>
  levelRatings(game)
    .map(({ label, rating }) => `${label} ${rating}`)
    .join(', ');
