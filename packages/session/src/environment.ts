import type { Random } from '@inarow/engine';

/** The time and the randomness that the session uses. Tests pass their own. */
export interface Environment {
  /** Milliseconds since 1970. */
  readonly now: () => number;
  readonly random: Random;
}

/** The real clock and real randomness. Nothing else in this package reads them. */
export const SYSTEM: Environment = { now: () => Date.now(), random: () => Math.random() };
