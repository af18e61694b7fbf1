// The solver's rating for each game is kept among the preferences, beside the streaks.
import type { Puzzle } from '@inarow/ai';
import { newGame } from '@inarow/engine';
import { deriveSeed } from '@inarow/engine/internal';
import { afterGame, aged, UNRATED, type Glicko } from '../progress/glicko.js';
import type { Settings } from '../saving/settings.js';

type Preferences = Settings['preferences'];

/** How well the user solves one game's puzzles. */
export interface PuzzleRating {
  readonly rating: number;
  readonly deviation: number;
  /** The puzzles that it rests on. */
  readonly count: number;
}

interface Stored extends Glicko {
  readonly count: number;
  /** When it last changed, in milliseconds since 1970. */
  readonly time: number;
}

/** A newcomer begins at the rating of a win in two turns. */
const NEWCOMER: Stored = { ...UNRATED, rating: 900, deviation: 300, count: 0, time: 0 };
/** A puzzle's rating is an estimate, and counts as this uncertain. */
const PUZZLE_DEVIATION = 150;
const MOST = { rating: 4000, deviation: UNRATED.deviation, volatility: 0.1 };

/** The game's spec follows this in the name of the preference. */
const RATING = 'puzzle-rating ';
/** The preference that lists the last puzzles that were tried. */
const TRIED = 'puzzle-tried';
const MOST_TRIED = 1000;

const nameFor = (game: string): string => RATING + newGame(game).game.spec;

/** Null if the text is missing or damaged. */
function read(text = ''): Stored | null {
  if (!/^\d+(\.\d+)?( \d+(\.\d+)?){2}( \d{1,15}){2}$/.test(text)) return null;
  const [rating = 0, deviation = 0, volatility = 0, count = 0, time = 0] = text
    .split(' ')
    .map(Number);
  const isSane =
    rating <= MOST.rating &&
    deviation >= 20 &&
    deviation <= MOST.deviation &&
    volatility > 0 &&
    volatility <= MOST.volatility;
  return isSane ? { rating, deviation, volatility, count, time } : null;
}

const write = ({ rating, deviation, volatility, count, time }: Stored): string =>
  [rating.toFixed(1), deviation.toFixed(1), volatility.toFixed(5), count, time].join(' ');

/** Null until the user has tried a puzzle of the game, which is a spec. */
export function puzzleRatingOf(preferences: Preferences, game: string): PuzzleRating | null {
  const stored = read(preferences[nameFor(game)]);
  if (!stored) return null;
  const { rating, deviation, count } = stored;
  return { rating: Math.round(rating), deviation: Math.round(deviation), count };
}

/** The specs of the games that have a rating. */
export const gamesPuzzledIn = (preferences: Preferences): string[] =>
  Object.keys(preferences)
    .filter((name) => name.startsWith(RATING) && read(preferences[name]))
    .map((name) => name.slice(RATING.length));

/** The rating to choose a game's puzzles for. */
export const ratingToSet = (preferences: Preferences, game: string): number =>
  puzzleRatingOf(preferences, game)?.rating ?? NEWCOMER.rating;

const triedIn = (preferences: Preferences): string[] =>
  preferences[TRIED]?.split(' ').filter(Boolean) ?? [];

const withTried = (keys: readonly string[]): Preferences => ({
  [TRIED]: [...new Set(keys)].slice(-MOST_TRIED).join(' '),
});

/** A short name for a puzzle's position, however its moves were ordered. */
function keyOf(puzzle: Puzzle): string {
  const text = `${puzzle.game} ${String(newGame(puzzle.game, puzzle))}`;
  return deriveSeed(0, ...Array.from(text, (letter) => letter.codePointAt(0)!)).toString(36);
}

/** The preferences that a try at a puzzle changes. Only the first try changes any. */
export function afterTry(
  preferences: Preferences,
  puzzle: Puzzle,
  isSolved: boolean,
  now: number,
): Preferences {
  const [name, key, tried] = [nameFor(puzzle.game), keyOf(puzzle), triedIn(preferences)];
  if (tried.includes(key)) return {};
  const stored = read(preferences[name]);
  const own = stored ? aged(stored, now - stored.time) : NEWCOMER;
  const rival = { ...UNRATED, rating: puzzle.rating, deviation: PUZZLE_DEVIATION };
  const rated = afterGame(own, rival, Number(isSolved), 0);
  const rating = Math.min(rated.rating, MOST.rating);
  return {
    [name]: write({ ...rated, rating, count: (stored?.count ?? 0) + 1, time: Math.round(now) }),
    ...withTried([...tried, key]),
  };
}

/** For each game, the rating that rests on more puzzles: the one made here, or a backup's. */
export function combinedRatings(own: Preferences, backup: Preferences): Preferences {
  const better = Object.entries(backup).filter(
    ([name, text]) =>
      name.startsWith(RATING) && (read(text)?.count ?? 0) > (read(own[name])?.count ?? 0),
  );
  const tried = [...triedIn(backup), ...triedIn(own)];
  return { ...Object.fromEntries(better), ...(tried.length > 0 && withTried(tried)) };
}
