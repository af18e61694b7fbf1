import type { ClubAnswer } from '@inarow/session/club';
import { dayOf } from '../../club/text.js';
import type { Size } from '../../draw/canvas.js';
import { paint } from '../../draw/style.js';
import { spaces, spread } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';
import { blockOf } from '../coach/charts.js';

const SCALE_WIDTH = 7;
/** A few points up or down must not look like a climb or a fall. */
const LEAST_SPAN = 100;

/** A rating after each game, between its highest and lowest, over the first and the last date. */
export function ratingGraph(
  points: ClubAnswer<'graph'>['points'],
  { width, height }: Size,
  theme: Theme,
): string[] {
  if (points.length === 0) return Array<string>(height).fill('');
  const ratings = points.map(({ rating }) => Math.round(rating));
  const [rows, columns] = [height - 1, width - SCALE_WIDTH - 2];
  const [best, worst] = [Math.max(...ratings), Math.min(...ratings)];
  const spare = Math.ceil(Math.max(0, LEAST_SPAN - (best - worst)) / 2);
  const [highest, lowest] = [best + spare, worst - spare];
  // The lowest rating still gets an eighth, and the last column is always the latest game.
  const levels = Array.from({ length: columns }, (_, column) => {
    const rating = ratings[Math.ceil(((column + 1) * ratings.length) / columns) - 1]!;
    return 1 + Math.round(((rating - lowest) / (highest - lowest)) * (rows * 8 - 1));
  });
  const lines = Array.from({ length: rows }, (_, row) => {
    const mark = row === 0 ? highest : row === rows - 1 ? lowest : '';
    const blocks = levels.map((level) => blockOf(level, rows - 1 - row)).join('');
    return paint(`${mark} `.padStart(SCALE_WIDTH), theme.muted) + paint(blocks, theme.accent);
  });
  const dates = spread(dayOf(points[0]!.date), dayOf(points.at(-1)!.date), columns);
  return [...lines, spaces(SCALE_WIDTH) + paint(dates, theme.muted)];
}
