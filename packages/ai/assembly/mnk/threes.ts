/** Finds wins in which every move is a threat. It may miss one, but what it finds is certain. */
import { MAKES_FIVE } from '../../src/games/mnk/evaluation/codes.js';
import { NO_WIN } from '../../src/games/mnk/evaluation/scores.js';
import { find, turn } from './board.js';
import { isStopped, nodes, spend } from './budget.js';
import { byFours, found, winningMove } from './fours.js';
import { NO_SQUARE } from './geometry.js';
import { dropMovesFrom, listBlocks, listDefences, listThreats, pick, top } from './moves.js';
import { play, undo } from './position.js';
import { blocks, canMove, fives, forks, NO_BLOCKS } from './rules.js';
import { depthOf, MISSING, moveOf, probe, remember, valueOf, WINS } from './table.js';

let limit: f64 = 0;

function isHalted(): bool {
  return isStopped() || nodes >= limit;
}

/**
 * The length of a win for the seat to move by at most so many threats, and then by fours. It gives up
 * when the budget has counted `mostNodes`.
 */
export function byThrees(threats: i32, mostNodes: f64): i32 {
  limit = mostNodes;
  return attack(threats);
}

/** The move with which `byThrees` won from here, or `NO_SQUARE`. */
export function knownWin(): i32 {
  const entry = probe(WINS);
  return entry !== MISSING && valueOf(entry) !== NO_WIN ? moveOf(entry) : NO_SQUARE;
}

function attack(threats: i32): i32 {
  spend();
  if (fives(turn) > 0) return found(find(MAKES_FIVE, turn), 1);
  const isForced = fives(turn ^ 1) > 0;
  if ((isForced && blocks() === NO_BLOCKS) || isHalted()) return NO_WIN;
  const entry = probe(WINS);
  if (entry !== MISSING) {
    if (valueOf(entry) !== NO_WIN) return found(moveOf(entry), valueOf(entry));
    if (depthOf(entry) >= threats) return NO_WIN;
  }
  let length = isForced || entry !== MISSING ? NO_WIN : byFours();

  const first = top;
  if (isForced) listBlocks();
  else if (length === NO_WIN && threats > 0) listThreats();
  for (let at = first; at < top && length === NO_WIN && !isHalted(); at++) {
    const square = pick(at);
    // A less promising threat is searched less deeply.
    const cost = isForced ? 0 : 1 + ((at - first) >> 1);
    if (cost > threats) break;
    play(square);
    const rest = everyDefenceFails(threats - cost);
    undo();
    if (rest !== NO_WIN) length = found(square, rest + 1);
  }
  dropMovesFrom(first);
  if (!isHalted()) remember(WINS, winningMove, threats, length);
  return length;
}

function everyDefenceFails(threats: i32): i32 {
  const first = top;
  if (fives(turn) > 0) return NO_WIN;
  if (fives(turn ^ 1) > 0) {
    listBlocks();
    if (top === first) return canMove() ? 2 : NO_WIN;
  } else if (forks(turn ^ 1) > 0 && forks(turn) === 0) listDefences();
  else return NO_WIN;
  let longest = 4;
  for (let at = first; at < top && longest !== NO_WIN; at++) {
    play(pick(at));
    const rest = attack(threats);
    undo();
    longest = rest === NO_WIN ? NO_WIN : max(longest, rest + 1);
  }
  dropMovesFrom(first);
  return longest;
}
