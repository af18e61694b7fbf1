/** A fingertip covers about this many CSS pixels, so it cannot be sure to hit anything smaller. */
const FINGERTIP = 40;

/** Whether a press only shows its move, and leaves it to a second press to play it. */
export const needsConfirming = (byTouch: boolean, width: number, height: number): boolean =>
  byTouch && Math.min(width, height) < FINGERTIP;
