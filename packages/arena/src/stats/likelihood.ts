const BISECTIONS = 60;

/** The point between `low` and `high` at which `isAbove` turns true. */
export function bisect(low: number, high: number, isAbove: (point: number) => boolean): number {
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (isAbove(middle)) high = middle;
    else low = middle;
  }
  return (low + high) / 2;
}

/**
 * How much less likely some results are if the true mean score is `mean`, than under the chances
 * that fit them best, as a natural logarithm. `counts` tallies scores spread evenly from 0 to 1:
 * losses, draws and wins, or the five totals of a pair of games.
 *
 * The likeliest chances with that mean are `share / (1 + tilt * (score - mean))`, for the tilt that
 * makes this sum greatest. Where the tilt stops at the end of its range, the chance left over goes
 * to a score that was never seen. That is what keeps a clean sweep or a run of draws sensible.
 */
export function misfit(counts: readonly number[], mean: number): number {
  const sum = (term: (gap: number) => number): number =>
    counts.reduce(
      (total, count, index) =>
        count === 0 ? total : total + count * term(index / (counts.length - 1) - mean),
      0,
    );
  const slopeAt = (tilt: number): number => sum((gap) => gap / Math.max(0, 1 + tilt * gap));
  const tilt = bisect(-1 / (1 - mean), 1 / mean, (point) => slopeAt(point) < 0);
  return sum((gap) => Math.log1p(tilt * gap));
}
