// It stands apart from `Coach`, so that a page can show a game before it has fetched the analysis.
import type { Position } from '@inarow/engine';
import type { Coach } from './coach.js';
import { Explorer } from './explorer.js';

/** Opens the analysis view of a coach's game, at its last position or at `at`. Close it to end it. */
export const analyseGame = (coach: Coach, at?: Position): Explorer =>
  coach.attach((round, options) => new Explorer(round, { ...options, at }));
