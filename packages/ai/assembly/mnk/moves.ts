/** The moves of every node on a search's path, each packed under its merit:   merit | square */
import {
  FOUR,
  FREESTYLE,
  LINKS,
  MAKES_FORK,
  MAKES_FOUR,
  MAKES_THREE,
  NO_THREAT,
} from '../../src/games/mnk/evaluation/codes.js';
import {
  emptyNear,
  patternOf,
  shapeIn,
  sides,
  squareAt,
  squares,
  squaresWith,
  squaresWithAtLeast,
  threatOf,
  turn,
} from './board.js';
import { area, MOST_SQUARES } from './geometry.js';
import { meritOf, prepareMerits } from './position.js';
import {
  allows,
  blocks,
  firstBlock,
  forks,
  laterBlocks,
  NO_BLOCKS,
  rule,
  weakens,
} from './rules.js';

const SQUARE_BITS = 9;
const SQUARE_MASK = (1 << SQUARE_BITS) - 1;
const FOREMOST = 1 << 20;

/** Each node on a path has a square fewer than its parent, so half of the squares squared is room enough. */
const stack = changetype<StaticArray<i32>>(memory.data(MOST_SQUARES * (MOST_SQUARES / 2 + 2) * 4));
const forksStopped = memory.data(MOST_SQUARES);

/** One past the last move. A node sets it back to where it found it. */
export let top = 0;

export function dropMovesFrom(first: i32): void {
  top = first;
}

export function meritAt(at: i32): i32 {
  return stack[at] >> SQUARE_BITS;
}

/** Puts a square first, if it is among the moves from `first` on. Returns the best merit that any had. */
export function promote(first: i32, square: i32): i32 {
  let best = stack[first];
  for (let at = first; at < top; at++) {
    best = max(best, stack[at]);
    if ((stack[at] & SQUARE_MASK) === square) stack[at] = (FOREMOST << SQUARE_BITS) | square;
  }
  return best >> SQUARE_BITS;
}

/** Brings the best of the moves from `at` on to `at`, and returns its square. */
export function pick(at: i32): i32 {
  let best = stack[at];
  let from = at;
  for (let other = at + 1; other < top; other++) {
    from = select(other, from, stack[other] > best);
    best = max(best, stack[other]);
  }
  stack[from] = stack[at];
  stack[at] = best;
  return best & SQUARE_MASK;
}

/** Lists the legal ones among sixteen squares, which have a bit each. */
function list(first: i32, bits: i32): void {
  for (; bits !== 0; bits &= bits - 1) {
    const square = first + ctz(bits);
    if (allows(square)) stack[top++] = (meritOf(square) << SQUARE_BITS) | square;
  }
}

/** Lists the squares that share a live run with a mark. */
export function listNearMoves(): void {
  prepareMerits();
  for (let first = 0; first < area; first += 16) {
    list(first, squaresWithAtLeast(LINKS, 0, first) | squaresWithAtLeast(LINKS, 1, first));
  }
}

/**
 * Lists the other squares that are of any use. Under a strict rule that is all of them, since a mark
 * can harm its owner, and so a waiting move may be the best.
 */
export function listFarMoves(): void {
  prepareMerits();
  for (let square = 0; square < area; square++) {
    const isFar = (threatOf(square, 0) | threatOf(square, 1)) === NO_THREAT;
    const matters = squares[square] !== 0 || (rule !== FREESTYLE && sides[square] === 0);
    if (isFar && matters) list(square, 1);
  }
}

export function listThreats(): void {
  prepareMerits();
  for (let first = 0; first < area; first += 16) {
    list(first, squaresWithAtLeast(MAKES_THREE, turn, first));
  }
}

export function listBlocks(): void {
  for (let left = blocks(); left !== NO_BLOCKS; left = laterBlocks(left)) {
    stack[top++] = firstBlock(left);
  }
}

function countStop(square: i32): void {
  store<u8>(square, load<u8>(square, forksStopped) + 1, forksStopped);
}

function countStopsOf(fork: i32): void {
  countStop(fork);
  for (let direction = 0; direction < 4; direction++) {
    if (shapeIn(patternOf(fork, turn ^ 1), direction) < FOUR) continue;
    for (let near = emptyNear(fork, direction); near !== 0; near &= near - 1) {
      const square = squareAt(fork, direction, ctz(near));
      if (square !== fork && weakens(square, fork, direction)) countStop(square);
    }
  }
}

/**
 * Lists the answers to the opponent's fork: a four of one's own, or a square on the lines of every
 * fork. Any other move loses in four.
 */
export function listDefences(): void {
  memory.fill(forksStopped, 0, MOST_SQUARES);
  for (let first = 0; first < area; first += 16) {
    for (let bits = squaresWith(MAKES_FORK, turn ^ 1, first); bits !== 0; bits &= bits - 1) {
      countStopsOf(first + ctz(bits));
    }
  }
  prepareMerits();
  // No square stops as many as a byte holds, and 256 would pass for none.
  const all = i8x16.splat(<i8>min(forks(turn ^ 1), 255));
  for (let first = 0; first < area; first += 16) {
    const stops = i8x16.bitmask(i8x16.eq(v128.load(first, forksStopped), all));
    list(first, stops | squaresWithAtLeast(MAKES_FOUR, turn, first));
  }
}
