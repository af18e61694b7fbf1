// The search for two seats, as the host sees it. `Core` in two-seats/core.ts gives the types.
export { keys, patternOf, patternThreats, sides, threatOf, turn } from './board.js';
export { nodes, setBudget } from './budget.js';
export { defence, expectedMove } from './expected.js';
export { byFours, winningMove } from './fours.js';
export { terms } from './linear.js';
export { heads, table } from './network.js';
export {
  clearBoard,
  evaluate,
  layOut,
  meritOf,
  pass,
  play,
  prepareMerits,
  undo,
} from './position.js';
export * from './pruning.js';
export { allows, fives, forks, verdicts } from './rules.js';
export { score } from './search.js';
export { clearTables, setSharing } from './table.js';
export { byThrees } from './threes.js';

/** Where a suspended search keeps its calls: two words, and room for a path as long as any game. */
export const SUSPENSION_BYTES = 1 << 17;
export const suspension = memory.data(SUSPENSION_BYTES);
