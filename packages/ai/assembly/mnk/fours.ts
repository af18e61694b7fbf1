/** Finds wins in which every move is a four. It may miss one, but what it finds is certain. */
import {
  MAKES_FIVE,
  MAKES_FORK,
  MAKES_FOUR,
  THREE,
  TWO,
} from '../../src/games/mnk/evaluation/codes.js';
import { NO_WIN } from '../../src/games/mnk/evaluation/scores.js';
import {
  countOf,
  emptyNear,
  find,
  patternOf,
  place,
  shapeIn,
  squareAt,
  squaresWith,
  takeBack,
  threatOf,
  turn,
} from './board.js';
import { count, isStopped } from './budget.js';
import { area, NO_SQUARE } from './geometry.js';
import {
  allows,
  blocks,
  canMove,
  firstBlock,
  fives,
  forks,
  laterBlocks,
  mayTrap,
  NO_BLOCKS,
} from './rules.js';

/** This search cannot pause, so it tries no more than this many fours. */
const MOST_FOURS = 48;

/** The first move of the latest win found. */
export let winningMove = NO_SQUARE;
let foursLeft = 0;

export function found(square: i32, length: i32): i32 {
  winningMove = square;
  return length;
}

/** The length of a win for the seat to move, when neither seat has a five to make. */
export function byFours(): i32 {
  if (forks(turn) > 0) return found(find(MAKES_FORK, turn), 3);
  if (countOf(MAKES_FOUR, turn) === 0) return NO_WIN;
  foursLeft = MOST_FOURS;
  for (let first = 0; first < area; first += 16) {
    for (let bits = squaresWith(MAKES_FOUR, turn, first); bits !== 0; bits &= bits - 1) {
      const square = first + ctz(bits);
      const length = leadsOn(square) ? afterFour(square) : NO_WIN;
      if (length !== NO_WIN) return found(square, length);
    }
  }
  return NO_WIN;
}

/** Whether a four here may be a trap, or adds to another line, so that a further four may follow. */
function leadsOn(square: i32): bool {
  if (mayTrap()) return true;
  const pattern = patternOf(square, turn);
  let lines = 0;
  for (let direction = 0; direction < 4; direction++) {
    if (shapeIn(pattern, direction) >= TWO) lines++;
  }
  return lines > 1;
}

/** Plays a single four and each block, and goes on with the fours that it has made possible. */
function afterFour(four: i32): i32 {
  if (foursLeft-- <= 0 || isStopped() || !allows(four)) return NO_WIN;
  count();
  const pattern = patternOf(four, turn);
  place(four);
  let left = blocks();
  let longest = left !== NO_BLOCKS || canMove() ? 3 : NO_WIN;
  for (; left !== NO_BLOCKS && longest !== NO_WIN; left = laterBlocks(left)) {
    place(firstBlock(left));
    const length = afterBlock(four, pattern);
    takeBack();
    longest = length === NO_WIN ? NO_WIN : max(longest, length + 2);
  }
  takeBack();
  return longest;
}

function afterBlock(four: i32, pattern: i32): i32 {
  const hasFork = forks(turn) > 0;
  if (fives(turn ^ 1) === 0) return hasFork ? 3 : byFoursNear(four, pattern);
  if (fives(turn ^ 1) > 1) return NO_WIN;
  const block = find(MAKES_FIVE, turn ^ 1);
  const threat = threatOf(block, turn);
  if (threat === MAKES_FORK && hasFork) return 3;
  return threat === MAKES_FOUR ? afterFour(block) : NO_WIN;
}

function byFoursNear(four: i32, pattern: i32): i32 {
  for (let direction = 0; direction < 4; direction++) {
    if (shapeIn(pattern, direction) < TWO) continue;
    for (let near = emptyNear(four, direction); near !== 0; near &= near - 1) {
      const square = squareAt(four, direction, ctz(near));
      if (threatOf(square, turn) !== MAKES_FOUR) continue;
      const made = shapeIn(patternOf(square, turn), direction);
      const length = made >= THREE && leadsOn(square) ? afterFour(square) : NO_WIN;
      if (length !== NO_WIN) return length;
    }
  }
  return NO_WIN;
}
