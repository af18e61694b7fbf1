import { newGame } from '@inarow/engine';
import type { Settings } from '../saving/settings.js';

type Preferences = Settings['preferences'];

/** How well the user solves one game's puzzles. */
export interface PuzzleRating {
  readonly rating: number;
  readonly deviation: number;
  /** The puzzles that it rests on. */
  readonly count: number;
}

const nameFor = (game: string): string => `puzzle-rating ${newGame(game).game.spec}`;

/** Null until the user has tried a puzzle of the game, which is a spec. */
export function puzzleRatingOf(preferences: Preferences, game: string): PuzzleRating | null {
  const [rating, deviation, count] = preferences[nameFor(game)]?.split(' ').map(Number) ?? [];
  return rating !== undefined && deviation && count ? { rating, deviation, count } : null;
}
