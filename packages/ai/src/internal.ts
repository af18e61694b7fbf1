/**
 * What inarow's own packages share. It is not part of the public API, and any release may change it.
 *
 * @packageDocumentation
 */
export { searchTree, type TreeOptions } from './search-tree.js';
export type { Hint } from './coach/hint-words.js';
export { hint } from './coach/hint.js';
export { judgeRetry } from './coach/review/retry.js';
export { answerPuzzle, solvePuzzle } from './coach/puzzles/answer.js';
export type { FromHelper, StartHelper, ToHelper } from './threads/messages.js';
export { serveHelper } from './threads/serve-helper.js';
export { setThreads } from './threads/team.js';
export { limitMemory } from './search/memory.js';
export type { Thought, WatchedRequest } from './create-bot.js';
