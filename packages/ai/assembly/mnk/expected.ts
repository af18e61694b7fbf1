import { MAKES_FIVE, MAKES_FORK } from '../../src/games/mnk/evaluation/codes.js';
import { NO_WIN } from '../../src/games/mnk/evaluation/scores.js';
import { find, sides, turn } from './board.js';
import { byFours, winningMove } from './fours.js';
import { area, NO_SQUARE } from './geometry.js';
import { dropMovesFrom, listDefences, pick, top } from './moves.js';
import { allows, blocks, firstBlock, fives, forks, NO_BLOCKS } from './rules.js';
import { moveOf, probe, SCORES } from './table.js';
import { knownWin } from './threes.js';

/** When nothing stops a threat, its own square is the natural try, or else any legal one. */
function lastTry(threat: i32): i32 {
  const own = find(threat, turn ^ 1);
  if (allows(own)) return own;
  for (let square = 0; square < area; square++) {
    if (sides[square] === 0 && allows(square)) return square;
  }
  return NO_SQUARE;
}

/** The answer to a fork that has this many likelier ones before it, or `NO_SQUARE`. */
export function defence(rank: i32): i32 {
  const first = top;
  listDefences();
  let square = NO_SQUARE;
  for (let at = first; at <= first + rank; at++) square = at < top ? pick(at) : NO_SQUARE;
  dropMovesFrom(first);
  return square;
}

/** The next move, as far as it is forced or the searches remember it, or else `NO_SQUARE`. */
export function expectedMove(isWinning: bool): i32 {
  if (fives(turn) > 0) return find(MAKES_FIVE, turn);
  if (fives(turn ^ 1) > 0)
    return blocks() === NO_BLOCKS ? lastTry(MAKES_FIVE) : firstBlock(blocks());
  if (forks(turn) > 0) return find(MAKES_FORK, turn);
  if (isWinning && byFours() !== NO_WIN) return winningMove;
  if (knownWin() !== NO_SQUARE) return knownWin();
  const known = moveOf(probe(SCORES));
  if (known !== NO_SQUARE || forks(turn ^ 1) === 0) return known;
  return defence(0) === NO_SQUARE ? lastTry(MAKES_FORK) : defence(0);
}
