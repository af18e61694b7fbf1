/** Moves the board and its evaluation together. */
import { LARGEST_GUESS } from '../../src/games/mnk/evaluation/scores.js';
import {
  forgetLatestFive,
  hasPassed,
  layOutBoard,
  passTurn,
  place,
  played,
  takeBack,
} from './board.js';
import { setSize } from './geometry.js';
import { layOutLinear, linearMerit, linearValue, updateLinear } from './linear.js';
import {
  layOutNetwork,
  networkMerit,
  networkValue,
  passMove,
  popStone,
  preparePolicy,
  pushStone,
} from './network.js';
import { setRule } from './rules.js';

export let hasNetwork: bool = false;

/** Called once, after the host has filled the tables. */
export function layOut(
  width: i32,
  height: i32,
  rule: i32,
  reach: i32,
  tempo: i32,
  withNetwork: bool,
): void {
  hasNetwork = withNetwork;
  setSize(width, height);
  setRule(rule);
  layOutBoard(reach);
  if (hasNetwork) layOutNetwork();
  else layOutLinear(tempo);
}

export function play(square: i32): void {
  place(square);
  if (hasNetwork) pushStone(square);
  else updateLinear();
}

export function undo(): void {
  takeBack();
  if (hasNetwork) popStone();
}

/** Gives the turn to the other seat, to set up a position. Only `clearBoard` can take it back. */
export function pass(): void {
  passTurn();
  if (hasNetwork) passMove();
}

export function clearBoard(): void {
  while (played > 0 || hasPassed()) {
    if (hasPassed()) pass();
    else undo();
  }
  forgetLatestFive();
}

/** The position's worth to the seat to move. */
export function evaluate(): i32 {
  return max(-LARGEST_GUESS, min(LARGEST_GUESS, hasNetwork ? networkValue() : linearValue()));
}

/** The network's `evaluate` after a move, which spares the board from making it. */
export function evaluateAfter(square: i32): i32 {
  pushStone(square);
  const value = evaluate();
  popStone();
  return value;
}

/** Must come before `meritOf`, in each position. */
export function prepareMerits(): void {
  if (hasNetwork) preparePolicy();
}

/** How promising a move looks for the seat to move. */
export function meritOf(square: i32): i32 {
  return hasNetwork ? networkMerit(square) : linearMerit(square);
}
