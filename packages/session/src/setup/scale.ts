// The ladder as the forms offer it.
import { ladderOf, LEVELS } from '@inarow/ai/catalogue';
import type { Game } from '@inarow/engine';
import { playerLabel } from '../content/wording.js';
import { clamp } from '../range.js';

export const SCALE_TEXT =
  'This is a scale of bots: random play is 0, and 400 points are odds of ten to one. It does not compare with ratings among people.';

/** A level's place on a game's ladder. */
export interface LevelRating {
  readonly label: string;
  readonly rating: number;
}

/** The levels that have a place on a game's ladder, weakest first. */
export function levelRatings(game: Game): LevelRating[] {
  const rated = ladderOf(game)?.levels ?? {};
  return LEVELS.flatMap((spec) =>
    rated[spec] === undefined ? [] : { label: playerLabel({ spec }), rating: rated[spec] },
  );
}

/** The ladder's spec at a rating, or at the nearest that the game has. Null if it has no ladder. */
export function rungSpec(game: Game, rating: number): string | null {
  const ladder = ladderOf(game);
  return ladder && `ladder:rating=${clamp(Math.round(rating), 0, ladder.top)}`;
}

/** Where a form starts on the ladder of a game that has one: half way up, at a round number. */
export const middleRung = (game: Game): string =>
  rungSpec(game, Math.round(ladderOf(game)!.top / 100) * 50)!;

/** `Easy 550, Medium 950, Hard 2000`, on a game's ladder. */
export const levelsText = (game: Game): string =>
  levelRatings(game)
    .map(({ label, rating }) => `${label} ${rating}`)
    .join(', ');
