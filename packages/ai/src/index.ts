/**
 * Bots and analysis for every game of `@inarow/engine`, and for games made with `defineGame`.
 *
 * @packageDocumentation
 */
export { analyse, type AnalyseOptions } from './analyse.js';
export type { Analysis, RatedMove, Value, Verdict } from './analysis.js';
export { BOTS, checkBot, ladderOf, LEVELS, type Ladder, type Level } from './catalogue.js';
export { createBot, type BotOptions } from './create-bot.js';
export { createPuzzle, type PuzzleOptions } from './coach/puzzles/create-puzzle.js';
export type { Puzzle } from './coach/puzzles/puzzle.js';
export type { Highlight } from './coach/highlight.js';
export type { Motif } from './coach/motifs.js';
export { review } from './coach/review/review.js';
export type { Label, Review, ReviewedMove, ReviewOptions } from './coach/review/types.js';
