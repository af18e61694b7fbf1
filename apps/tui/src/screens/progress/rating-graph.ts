import type { GameProgress } from '@inarow/session/progress';
import { dayOf } from '../../club/text.js';
import type { Size } from '../../draw/canvas.js';
import { paint } from '../../draw/style.js';
import { spaces, spread } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';
import { blockOf } from '../coach/charts.js';

const SCALE_WIDTH = 7;
/** A few points up or down must not look like a climb or a fall. */
const LEAST_SPAN = 100;

interface Point {
  readonly rating: number;
  readonly date: number;
}

/** Room for the longest name of a level. */
const NAME_WIDTH = 7;

/**
 * A rating after each game, over the first and the last date. The scale reaches to the nearest of
 * the `levels` above and below, and each level within it has a line.
 */
export function ratingGraph(
  points: readonly Point[],
  { width, height }: Size,
  theme: Theme,
  levels: GameProgress['levels'] = [],
): string[] {
  if (points.length === 0) return Array<string>(height).fill('');
  const ratings = points.map(({ rating }) => Math.round(rating));
  const rows = height - 1;
  const columns = width - SCALE_WIDTH - 2 - (levels.length > 0 ? NAME_WIDTH : 0);
  const [most, least] = [Math.max(...ratings), Math.min(...ratings)];
  const best = levels.find(({ rating }) => rating >= most)?.rating ?? most;
  const worst = levels.findLast(({ rating }) => rating <= least)?.rating ?? least;
  const spare = Math.ceil(Math.max(0, LEAST_SPAN - (best - worst)) / 2);
  const [highest, lowest] = [best + spare, worst - spare];
  // The lowest rating still gets an eighth, and the last column is always the latest game.
  const eighthsOf = (rating: number): number =>
    1 + Math.round(((rating - lowest) / (highest - lowest)) * (rows * 8 - 1));
  const bars = Array.from({ length: columns }, (_, column) =>
    eighthsOf(ratings[Math.ceil(((column + 1) * ratings.length) / columns) - 1]!),
  );
  const lines = Array.from({ length: rows }, (_, row) => {
    const below = rows - 1 - row;
    const level = levels.find(
      ({ rating }) =>
        rating >= lowest && rating <= highest && (eighthsOf(rating) - 1) >> 3 === below,
    );
    const mark = level?.rating ?? (row === 0 ? highest : below === 0 ? lowest : '');
    const blocks = bars.map((bar) => blockOf(bar, below)).join('');
    const drawn = blocks.replace(/ +|[^ ]+/g, (run) =>
      level && run.startsWith(' ')
        ? paint('╌'.repeat(run.length), theme.rule)
        : paint(run, theme.accent),
    );
    const name = level ? paint(` ${level.label}`, theme.muted) : '';
    return paint(`${mark} `.padStart(SCALE_WIDTH), theme.muted) + drawn + name;
  });
  const dates = spread(dayOf(points[0]!.date), dayOf(points.at(-1)!.date), columns);
  return [...lines, spaces(SCALE_WIDTH) + paint(dates, theme.muted)];
}
