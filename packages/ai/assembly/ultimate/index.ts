// Ultimate's search, as the host sees it. `Core` in games/ultimate/core.ts gives the types.
export { clearBoard, forced, highKey, isOver, lowKey, patternOf, play, playable } from './board.js';
export { ply, setBoard, setRules, setTurn, side, takeRoot, undo } from './board.js';
export { clearHistory, nodes } from './move-lists.js';
export { readWeights } from './network.js';
export { completing, emptyIn, marksIn, winningIn } from './patterns.js';
export { preview } from './preview.js';
export { reductionAt } from './pruning.js';
export { weights } from './rows.js';
export { begin, scoreLateMove, scoreMove, stopped } from './search.js';
export { moveIn, probe } from './table.js';
