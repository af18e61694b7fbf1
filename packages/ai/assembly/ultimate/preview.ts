/** Rates a move without playing it. */
import { ALL, ANY_BOARD, CENTRE, LARGEST_ESTIMATE, WIN } from '../../src/games/ultimate/codes.js';
import { EVERY_BOARD, MOVING } from '../../src/games/ultimate/sizes.js';
import { leftOpen, mostBoardsWin, now, patternOf, ply, side } from './board.js';
import { bonusOf, leadAfter, linesAfter } from './network.js';
import { emptyIn, hasLine, marked, standingWith, winningIn, WITHIN_REACH } from './patterns.js';
import { rowOf } from './rows.js';
import { decidingFor, exitCase, freeMoveCase, prospectCase } from './situation.js';
import { raceCase, stageOf, stakeCase } from './situation.js';

function canWin(own: i32, other: i32): bool {
  const boards = own >> WITHIN_REACH;
  return hasLine(boards) || (mostBoardsWin && popcnt(boards) > popcnt(other & ALL));
}

/** What the whole position is worth to the side that moves next, in `forced` unless it is shut. */
function bonusFor(mover: i32, waiter: i32, shut: i32, forced: i32, pattern: i32): i32 {
  const free = pattern === ANY_BOARD;
  const stage = stageOf(mover, waiter, shut);
  const always =
    bonusOf(prospectCase(mover, 0, stage)) +
    bonusOf(prospectCase(waiter, 1, stage)) +
    bonusOf(raceCase(mover, waiter, stage, free ? ALL : 1 << forced));
  if (free) return always + bonusOf(freeMoveCase(mover, waiter));
  const exits = exitCase(waiter, shut, emptyIn(pattern), winningIn(pattern, side ^ 1));
  return always + bonusOf(exits) + bonusOf(stakeCase(mover, waiter, forced));
}

/**
 * The mover's score after a move. It is final if the move ends the game, lets the opponent make
 * three boards in a line, or leaves nobody able to win.
 */
export function preview(move: i32): i32 {
  const board = move >> 4;
  const square = move & 15;
  const before = patternOf(board);
  const after = marked(before, side, square, leftOpen);
  const own = standingWith(now().mover, board, after, side);
  if (hasLine(own & ALL)) return WIN - ply - 1;

  const next = side ^ 1;
  const other = standingWith(now().waiter, board, after, next);
  const shut = now().shut | (i32(emptyIn(after) === 0) << board);
  if (shut === ALL) {
    const lead = mostBoardsWin ? popcnt(own & ALL) - popcnt(other & ALL) : 0;
    return max(-1, min(lead, 1)) * (WIN - ply - 1);
  }
  const free = (shut & (1 << square)) !== 0;
  if (decidingFor(other) & (free ? ALL : 1 << square)) return ply + 2 - WIN;

  const highest = canWin(own, other) ? LARGEST_ESTIMATE : -1;
  const lowest = canWin(other, own) ? -LARGEST_ESTIMATE : 1;
  if (highest < lowest) return 0;

  const sentTo = free ? ANY_BOARD : square === board ? after : patternOf(square);
  const forced = free ? CENTRE : square;
  const out = rowOf(EVERY_BOARD, board, before);
  const into = rowOf(EVERY_BOARD, board, after);
  const turn = rowOf(MOVING + next, forced, sentTo);
  const reply =
    leadAfter(ply, out, into, turn, stageOf(other, own, shut) * 2 + next) +
    linesAfter(board, into, forced, turn) * (1 - 2 * next) +
    bonusFor(other, own, shut, square, sentTo);
  return max(lowest, min(highest, -reply | 1));
}
