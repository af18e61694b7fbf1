// What Home and the game page need of the user's ratings. It is fetched on demand.
import { newGame } from '@inarow/engine';
import { NAMED_GAMES, type MatchStore, type Setup } from '@inarow/session';
import { ratingText, readRatings, setupAtMyLevel } from '@inarow/session/progress';
import { breathe } from '../platform/breathing.js';

export { ratingNews } from '@inarow/session/progress';

/** The user's rating in words, by the `game` of each of Home's presets. */
export async function presetRatings(store: MatchStore): Promise<Record<string, string>> {
  const ratings = await readRatings(store, breathe);
  return Object.fromEntries(
    NAMED_GAMES.map(({ setup: { game } }) => {
      const own = ratings.get(newGame(game).game.spec);
      return [game, own ? ratingText(own) : 'none yet'];
    }),
  );
}

/** The game at the user's level, or null if it has no ladder. */
export const myLevel = (store: MatchStore, game: string): Promise<Setup | null> =>
  setupAtMyLevel(store, game, breathe);
