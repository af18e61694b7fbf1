/**
 * What inarow's own packages share. It is not part of the public API, and any release may change it.
 *
 * @packageDocumentation
 */
export { searchTree, type TreeOptions } from './search-tree.js';
export { hint, type Hint } from './coach/hint.js';
export { answerPuzzle, solvePuzzle, type PuzzleAnswer } from './coach/puzzles/answer.js';
