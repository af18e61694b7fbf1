import type { Random } from '@inarow/engine';
import { WINNING, type AppealBoard } from './appeal-board.js';
import { EMPTY, NO_SQUARE } from './layout.js';

/** How a player who does not look ahead weighs a square. */
export interface Habits {
  /** How much the lines of the next seat count beside its own, and those of the seats after. */
  readonly next: number;
  readonly later: number;
  /** A whim adds up to this share to a square's appeal. */
  readonly whim: number;
  /** The share of turns on which it notices that the next seat is about to win. */
  readonly alertness: number;
  /** The share of turns on which it notices that the seats between cannot stop a later one. */
  readonly foresight: number;
}

/** What is left of a win that it has overlooked, or leaves to a neighbour. */
const BELOW_WINNING = WINNING - 1;

/** The seat that moves after `wait` others. */
function seatAfter({ turn, layout }: AppealBoard, wait: number): number {
  return turn + wait < layout.seats ? turn + wait : turn + wait - layout.seats;
}

/** What a square is worth to the seat to move, wins aside. Room to grow decides between equals. */
export function appealOf(board: AppealBoard, square: number, { next, later }: Habits): number {
  const { appeals, layout } = board;
  const { area, seats, firstRun } = layout;
  let appeal = firstRun[square + 1]! - firstRun[square]! + 1;
  for (let wait = 0; wait < seats; wait++) {
    const weight = wait === 0 ? 1 : wait === 1 ? next : later;
    appeal += weight * (appeals[seatAfter(board, wait) * area + square]! & BELOW_WINNING);
  }
  return appeal;
}

export const winsOn = ({ appeals, layout, turn }: AppealBoard, square: number): boolean =>
  appeals[turn * layout.area + square]! >= WINNING;

/** A square that wins, or else one that must be blocked now and is noticed; or `NO_SQUARE`. */
export function urgentSquare(board: AppealBoard, habits: Habits, random: Random): number {
  const { appeals, cells } = board;
  const { area, seats } = board.layout;
  for (let wait = 0; wait < seats; wait++) {
    const row = seatAfter(board, wait) * area;
    let wins = 0;
    for (let square = 0; square < area; square++) {
      // Each seat that moves in between can block one square.
      if (appeals[row + square]! < WINNING || cells[square] !== EMPTY || ++wins < wait) continue;
      if (wait === 0 || random() < (wait === 1 ? habits.alertness : habits.foresight))
        return square;
      break;
    }
  }
  return NO_SQUARE;
}

/** The move of a player with these habits. Unless one is urgent, it is a square that is `allowed`. */
export function habitualMove(
  board: AppealBoard,
  habits: Habits,
  random: Random,
  allowed?: readonly number[],
): number {
  let best = urgentSquare(board, habits, random);
  if (best !== NO_SQUARE) return best;
  const { cells } = board;
  let highest = 0;
  for (let square = 0; square < cells.length; square++) {
    if (cells[square] !== EMPTY || allowed?.includes(square) === false) continue;
    const appeal = appealOf(board, square, habits);
    if (appeal * (1 + habits.whim) <= highest) continue;
    const felt = appeal * (1 + habits.whim * random());
    if (felt > highest) {
      highest = felt;
      best = square;
    }
  }
  return best;
}
