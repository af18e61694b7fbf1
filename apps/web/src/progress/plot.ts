// Where a graph of ratings puts its line and the levels. Heights are in hundredths, from the top.
import type { GameProgress, RatingPoint } from '@inarow/session/progress';

const GAMES_SHOWN = 100;
/** Labels that are closer than this would overlap. */
const LABEL_HEIGHT = 14;
const MARGIN = 0.12;

export interface Plot {
  /** The rating before the first game that is shown, and after each. */
  readonly ratings: readonly number[];
  readonly heights: readonly number[];
  /** Levels that lie close together share a line. */
  readonly lines: readonly { readonly labels: readonly string[]; readonly height: number }[];
}

/** The scale reaches to the nearest level above the ratings, and the nearest below. */
export function plotOf(points: readonly RatingPoint[], levels: GameProgress['levels']): Plot {
  const shown = points.slice(-GAMES_SHOWN);
  const ratings = [shown[0]!.rating - shown[0]!.change, ...shown.map(({ rating }) => rating)];
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const bottom = levels.findLast(({ rating }) => rating <= lowest)?.rating ?? lowest;
  const top = levels.find(({ rating }) => rating >= highest)?.rating ?? highest;
  const heightOf = (rating: number): number =>
    top === bottom ? 50 : 100 * (MARGIN + ((1 - 2 * MARGIN) * (top - rating)) / (top - bottom));
  const lines: { labels: string[]; height: number }[] = [];
  for (const { label, rating } of levels) {
    if (rating < bottom || rating > top) continue;
    const [last, height] = [lines.at(-1), heightOf(rating)];
    if (last && Math.abs(last.height - height) < LABEL_HEIGHT) last.labels.push(label);
    else lines.push({ labels: [label], height });
  }
  return { ratings, heights: ratings.map(heightOf), lines };
}
