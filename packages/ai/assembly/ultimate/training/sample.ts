/** Reads one sample into what the network is given: each side's rows, and the position's cases. */
import { ALL, ANY_BOARD, CENTRE, FREE } from '../../../src/games/ultimate/codes.js';
import { EVERY_BOARD, MOVING } from '../../../src/games/ultimate/sizes.js';
import { FORCED, SIDE } from '../../../training/ultimate/layout.js';
import { emptyIn, standingWith, winningIn } from '../patterns.js';
import { exitCase, freeMoveCase, prospectCase, raceCase } from '../situation.js';
import { stageOf, stakeCase } from '../situation.js';
import { rowOf, ROWS_A_SIDE } from './batch-rows.js';
import { movedPattern, movedPlace } from './symmetries.js';

export const TURN_ROW = 9;

/** The mover's rows, and then the other side's. */
export const used = changetype<StaticArray<usize>>(memory.data(2 * ROWS_A_SIDE * 4));
/** The board that the turn row belongs to. */
export let turnBoard = 0;
export let stage = 0;
export const cases = changetype<StaticArray<i32>>(memory.data(5 * 4));
export let caseCount = 0;

function findRows(sample: StaticArray<u16>, symmetry: i32): void {
  const forced = <i32>sample[FORCED];
  turnBoard = forced === FREE ? CENTRE : movedPlace(forced, symmetry);
  for (let waiting = 0; waiting < 2; waiting++) {
    const side = (<i32>sample[SIDE]) ^ waiting;
    for (let from = 0; from < 9; from++) {
      const board = movedPlace(from, symmetry);
      const pattern = movedPattern(sample[from], symmetry, side);
      used[waiting * ROWS_A_SIDE + board] = rowOf(EVERY_BOARD, board, pattern);
    }
    const sentTo = forced === FREE ? ANY_BOARD : movedPattern(sample[forced], symmetry, side);
    used[waiting * ROWS_A_SIDE + TURN_ROW] = rowOf(MOVING + waiting, turnBoard, sentTo);
  }
}

function findCases(sample: StaticArray<u16>): void {
  const side = <i32>sample[SIDE];
  const forced = <i32>sample[FORCED];
  let mover = 0;
  let waiter = 0;
  let shut = 0;
  for (let board = 0; board < 9; board++) {
    mover = standingWith(mover, board, sample[board], side);
    waiter = standingWith(waiter, board, sample[board], side ^ 1);
    shut |= i32(emptyIn(sample[board]) === 0) << board;
  }
  stage = stageOf(mover, waiter, shut);
  caseCount = 0;
  cases[caseCount++] = prospectCase(mover, 0, stage);
  cases[caseCount++] = prospectCase(waiter, 1, stage);
  cases[caseCount++] = raceCase(mover, waiter, stage, forced === FREE ? ALL : 1 << forced);
  if (forced === FREE) {
    cases[caseCount++] = freeMoveCase(mover, waiter);
    return;
  }
  const pattern = sample[forced];
  cases[caseCount++] = exitCase(waiter, shut, emptyIn(pattern), winningIn(pattern, side));
  cases[caseCount++] = stakeCase(mover, waiter, forced);
}

export function readSample(sample: StaticArray<u16>, symmetry: i32): void {
  findRows(sample, symmetry);
  findCases(sample);
}
