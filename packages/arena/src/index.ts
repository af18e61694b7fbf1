/**
 * Matches, ratings, outside programs and their protocols. Node only.
 *
 * @packageDocumentation
 */
export type { TimeControl } from './clock.js';
export type { Ledger } from './match/ledger.js';
export { readOpenings } from './match/openings.js';
export { planMatch, type MatchOptions, type Plan } from './match/plan.js';
export type { GameReport } from './match/referee.js';
export { Resumption } from './match/resumption.js';
export { runMatch, type RunOptions } from './match/run-match.js';
export type { Results, Standing } from './match/standings.js';
export { describeModuleError } from './module-error.js';
export { DEFAULT_MARGIN, openPlayer, type OpenOptions } from './outside/open-player.js';
export { isOutsidePlayer } from './outside/player-spec.js';
export { planRating, ratePlayer, type Rated } from './rating/rate-player.js';
export { serve, type ServeOptions } from './serve/serve.js';
export type { SprtOptions, SprtState } from './stats/sprt.js';
