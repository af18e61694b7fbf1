/**
 * What the evaluation is told about the position as a whole. Each function sorts it into one of a
 * few cases, and gives the number of that case. Every case has a learned bonus for the mover.
 *
 * `mover` and `waiter` are the standings of the side to move and of the other.
 */
import { ALL } from '../../src/games/ultimate/codes.js';
import { STAGES } from '../../src/games/ultimate/sizes.js';
import { completing, hasLine, inLines, linesIn, THREATENED, WITHIN_REACH } from './patterns.js';

const EXITS = 0;
const STAKES = EXITS + 2 * 4 * 3 * 2 * 5;
const FREE_MOVES = STAKES + 8 * 8;
const PROSPECTS = FREE_MOVES + 4 * 2 * 2 * 2;
const PROSPECT_CASES = 8 * 5 * 3 * 2 * 2;
const RACES = PROSPECTS + 2 * PROSPECT_CASES;

/** 1 unless the set is empty. A branch here would often be mispredicted. */
function any(set: i32): i32 {
  return (set + ALL) >> 9;
}

function atMost(most: i32, set: i32): i32 {
  return min(popcnt(set), most);
}

function threatsOf(standing: i32): i32 {
  return (standing >> THREATENED) & ALL;
}

/** The boards on which one mark would win the game. */
export function decidingFor(standing: i32): i32 {
  return completing(standing & ALL) & (standing >> THREATENED);
}

/** Where the empty squares of the forced board lead, and where those that would win it do. */
export function exitCase(waiter: i32, shut: i32, empty: i32, winning: i32): i32 {
  const deciding = decidingFor(waiter);
  const fatal = deciding === 0 ? 0 : deciding | shut;
  const freeing = shut & ~fatal;
  const costly = threatsOf(waiter) & ~fatal;
  const safe = ALL ^ (fatal | freeing | costly);
  const bestWin =
    any(winning) + any(winning & ~fatal) + any(winning & (costly | safe)) + any(winning & safe);
  const quiet = (any(deciding) * 4 + atMost(3, empty & safe)) * 3 + atMost(2, empty & costly);
  return EXITS + (quiet * 2 + any(empty & freeing)) * 5 + bestWin;
}

/** What a board is to a side: of no use, in a line, a second or a third; and if it is threatened. */
function stakeIn(standing: i32, bit: i32): i32 {
  const owned = standing & ALL;
  const wanted = inLines(standing >> WITHIN_REACH) & ~owned;
  const thirds = completing(owned);
  const second = any(completing(owned | bit) & ~thirds & wanted);
  const use = thirds & bit ? 3 : 1 + second;
  return any(wanted & bit) * use * 2 + any(threatsOf(standing) & bit);
}

/** What the forced board is worth to each side. */
export function stakeCase(mover: i32, waiter: i32, board: i32): i32 {
  return STAKES + stakeIn(mover, 1 << board) * 8 + stakeIn(waiter, 1 << board);
}

/** What there is to take with a free move. It stands in for both of the cases above. */
export function freeMoveCase(mover: i32, waiter: i32): i32 {
  const threats = threatsOf(mover);
  const blocks = any(threats & completing(waiter & ALL));
  const inLine = any(threats & inLines(mover >> WITHIN_REACH));
  return (
    FREE_MOVES + ((atMost(3, threats) * 2 + blocks) * 2 + inLine) * 2 + any(decidingFor(waiter))
  );
}

/** How near the game is to its end. */
export function stageOf(mover: i32, waiter: i32, shut: i32): i32 {
  return atMost(STAGES - 1, (mover | waiter | shut) & ALL);
}

/** How near a side is to three boards in a line. `waiting` is 0 for the mover, else 1. */
export function prospectCase(standing: i32, waiting: i32, stage: i32): i32 {
  const owned = standing & ALL;
  const reach = standing >> WITHIN_REACH;
  const lines = stage * 5 + min(linesIn(reach), 4);
  const near = (lines * 3 + atMost(2, completing(owned) & reach)) * 2 + any(decidingFor(standing));
  const lined = i32(hasLine(owned | threatsOf(standing)));
  return PROSPECTS + waiting * PROSPECT_CASES + near * 2 + lined;
}

/** Who has more boards, and whether that may decide. `takeable` is where the mover may play. */
export function raceCase(mover: i32, waiter: i32, stage: i32, takeable: i32): i32 {
  const lead = max(-3, min(popcnt(mover & ALL) - popcnt(waiter & ALL), 3));
  const hopeful = i32(hasLine(mover >> WITHIN_REACH)) * 2 + i32(hasLine(waiter >> WITHIN_REACH));
  return RACES + (((lead + 3) * 8 + stage) * 4 + hopeful) * 2 + any(threatsOf(mover) & takeable);
}
