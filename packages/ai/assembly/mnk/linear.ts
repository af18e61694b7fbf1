/** The evaluation that adds up a weight for each pattern. It serves every k and every rule. */
import { PATTERNS } from '../../src/games/mnk/evaluation/codes.js';
import { GRAINS } from '../../src/games/mnk/evaluation/scores.js';
import { log, logEnds, played, squares, turn } from './board.js';
import { area, MOST_SQUARES } from './geometry.js';

const MOVER = 0;
const WAITER = 1;
const ATTACK = 2;
const DEFENCE = 3;

/** Filled by the host: four terms for each seat and pattern. */
export const terms = changetype<StaticArray<i16>>(memory.data(2 * PATTERNS * 4 * 2));
/** After each number of moves, the board's worth to each seat if it were to move. */
const worths = changetype<StaticArray<i32>>(memory.data((MOST_SQUARES + 1) * 2 * 4));
let tempo = 0;

function termOf(both: u32, seat: i32, term: i32): i32 {
  return terms[(seat * PATTERNS + ((both >> (seat << 4)) & 0xffff)) * 4 + term];
}

function worthOf(both: u32, seat: i32): i32 {
  return termOf(both, seat, MOVER) - termOf(both, seat ^ 1, WAITER);
}

export function layOutLinear(worthOfMoving: i32): void {
  tempo = worthOfMoving;
  for (let square = 0; square < area; square++) {
    worths[0] += worthOf(squares[square], 0);
    worths[1] += worthOf(squares[square], 1);
  }
}

/** Takes in the move that the board has just made. */
export function updateLinear(): void {
  let black = worths[played * 2 - 2];
  let white = worths[played * 2 - 1];
  for (let entry = logEnds[played - 1], end = logEnds[played]; entry < end; entry += 2) {
    const after = squares[log[entry] & 0xffff];
    const before = log[entry + 1];
    black += worthOf(after, 0) - worthOf(before, 0);
    white += worthOf(after, 1) - worthOf(before, 1);
  }
  worths[played * 2] = black;
  worths[played * 2 + 1] = white;
}

export function linearValue(): i32 {
  return worths[played * 2 + turn] / GRAINS + tempo;
}

export function linearMerit(square: i32): i32 {
  const both = squares[square];
  return termOf(both, turn, ATTACK) + termOf(both, turn ^ 1, DEFENCE);
}
