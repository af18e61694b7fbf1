import type { Level } from '../level.js';

/** What was measured of one game's ladder. */
export interface Calibration {
  /** The ratings at evenly spaced skills from 0 to 1. They start at 0, and each is above the last. */
  readonly rungs: readonly number[];
  readonly levels: Readonly<Partial<Record<Level, number>>>;
}

/** The skill, from 0 to 1, that plays at a rating from 0 to the top. */
export function skillAt({ rungs }: Calibration, rating: number): number {
  const above = Math.max(
    1,
    rungs.findIndex((rung) => rung >= rating),
  );
  const share = (rating - rungs[above - 1]!) / (rungs[above]! - rungs[above - 1]!);
  return (above - 1 + share) / (rungs.length - 1);
}
