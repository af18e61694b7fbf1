/**
 * Bots and analysis for every game of `@inarow/engine`, and for games made with `defineGame`.
 *
 * @packageDocumentation
 */
export { analyse, type AnalyseOptions } from './analyse.js';
export type { Analysis, RatedMove, Value, Verdict } from './analysis.js';
export { BOTS, checkBot, LEVELS, type Level } from './catalogue.js';
export { createBot, type BotOptions } from './create-bot.js';
