import type { Random } from '@inarow/engine';
import { WINNING, type AppealBoard } from '../boards/appeal-board.js';
import { EMPTY, NO_SQUARE } from '../boards/layout.js';

/** How a player who does not look ahead weighs a square. */
export interface Habits {
  /** The weight of the next seat's lines, where the player's own lines weigh 1. */
  readonly next: number;
  /** The same for the seats after that one. */
  readonly later: number;
  /** Random noise raises each square's score by up to this share. */
  readonly noise: number;
  /** The share of turns on which it notices that the next seat is about to win. */
  readonly alertness: number;
  /** The share of turns on which it notices that the seats between cannot stop a later one. */
  readonly foresight: number;
}

/** The highest score of a square whose threat the player overlooks, or leaves to a neighbour. */
const BELOW_WINNING = WINNING - 1;

/** The seat that moves after `wait` others. */
function seatAfter({ turn, layout }: AppealBoard, wait: number): number {
  return turn + wait < layout.seats ? turn + wait : turn + wait - layout.seats;
}

/** A square's score for the seat to move, ignoring wins. Ties go to the square with more room. */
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

/** The move of a player with these habits: an urgent square, or else one that is `allowed`. */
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
    if (appeal * (1 + habits.noise) <= highest) continue;
    const felt = appeal * (1 + habits.noise * random());
    if (felt > highest) {
      highest = felt;
      best = square;
    }
  }
  return best;
}
