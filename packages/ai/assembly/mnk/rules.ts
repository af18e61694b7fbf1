/** How the rule in force changes what may be played, and how a threat can be met. */
import {
  ALLOWED,
  CARO,
  DOUBTFUL,
  FIVE,
  FOUR,
  MAKES_FIVE,
  MAKES_FORK,
  PATTERNS,
  RENJU,
} from '../../src/games/mnk/evaluation/codes.js';
import {
  countOf,
  emptyNear,
  find,
  patternOf,
  place,
  shapeAfter,
  shapeIn,
  sides,
  squareAt,
  takeBack,
  turn,
} from './board.js';
import { area } from './geometry.js';
import { blackHasRoom, isFoul } from './host.js';

const BLACK = 0;
const WHITE = 1;

/** Filled by the host under renju: the verdict on each of Black's patterns. */
export const verdicts = changetype<StaticArray<u8>>(memory.data(PATTERNS));
export let rule = 0;

export function setRule(code: i32): void {
  rule = code;
}

/** The number of squares on which the seat would win. */
export function fives(seat: i32): i32 {
  return countOf(MAKES_FIVE, seat);
}

/**
 * The number of squares on which the seat would make a threat that no block stops. A fork of White's
 * only draws if it leaves Black no legal point. Where that could happen, it is not counted, so that
 * the searches play it out.
 */
export function forks(seat: i32): i32 {
  const count = countOf(MAKES_FORK, seat);
  return count === 0 || rule !== RENJU || seat === BLACK || blackHasRoom() ? count : 0;
}

/** Whether the seat to move may take an empty square. */
export function allows(square: i32): bool {
  if (rule !== RENJU || turn === WHITE) return true;
  const verdict: i32 = verdicts[patternOf(square, BLACK)];
  return verdict === ALLOWED || (verdict === DOUBTFUL && !isFoul(square));
}

/** Whether the seat to move has a legal move, given that a square is empty. */
export function canMove(): bool {
  if (rule !== RENJU) return true;
  for (let square = 0; square < area; square++) {
    if (sides[square] === 0 && allows(square)) return true;
  }
  return false;
}

/** Whether the seat to move could win by a single four, because its block is forbidden. */
export function mayTrap(): bool {
  return rule === RENJU && turn === WHITE;
}

/** Whether a mark on a square could weaken the opponent's four on `fork`, in the same line. */
export function weakens(square: i32, fork: i32, direction: i32): bool {
  if (rule !== CARO) return shapeIn(patternOf(square, turn ^ 1), direction) >= FOUR;
  return shapeAfter(square, fork, direction) !== shapeIn(patternOf(fork, turn ^ 1), direction);
}

/**
 * The squares that stop a five are packed in one word. There is one at most, except in caro, where a
 * stone just beyond the line may do as well.
 *
 *     for (let left = blocks(); left !== NO_BLOCKS; left = laterBlocks(left))
 */
export const NO_BLOCKS = 0;
const BLOCK_BITS = 9;

function withBlock(others: i32, square: i32): i32 {
  return (others << BLOCK_BITS) | (square + 1);
}

export function firstBlock(packed: i32): i32 {
  return (packed & ((1 << BLOCK_BITS) - 1)) - 1;
}

export function laterBlocks(packed: i32): i32 {
  return packed >> BLOCK_BITS;
}

function stopsAll(square: i32): bool {
  place(square);
  const left = fives(turn);
  takeBack();
  return left === 0;
}

function caroBlocks(five: i32): i32 {
  let found = NO_BLOCKS;
  for (let direction = 0; direction < 4; direction++) {
    if (shapeIn(patternOf(five, turn ^ 1), direction) !== FIVE) continue;
    for (let near = emptyNear(five, direction); near !== 0; near &= near - 1) {
      const square = squareAt(five, direction, ctz(near));
      if (square === five || !weakens(square, five, direction)) continue;
      if (stopsAll(square)) found = withBlock(found, square);
    }
  }
  return fives(turn ^ 1) === 1 || stopsAll(five) ? withBlock(found, five) : found;
}

/** The legal moves that leave the opponent, who has a five to make, with none. */
export function blocks(): i32 {
  if (rule !== CARO && fives(turn ^ 1) > 1) return NO_BLOCKS;
  const five = find(MAKES_FIVE, turn ^ 1);
  if (rule === CARO) return caroBlocks(five);
  return allows(five) ? withBlock(NO_BLOCKS, five) : NO_BLOCKS;
}
