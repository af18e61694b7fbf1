import { DIRECTIONS, type Size } from '../../squares.js';

/** The rules other than freestyle that say which lines win. */
export const STRICT_RULES = ['standard', 'renju', 'caro'] as const;

export type LineRule = 'freestyle' | (typeof STRICT_RULES)[number];

/**
 * Whose mark stands on a square, counted from 1 in the order in which marks are placed. It is the
 * same as the seat, unless a swap opening gives the first colour to seat 2.
 */
export type Side = number;

export const EMPTY = 0;
export const BLACK: Side = 1;
export const WHITE: Side = 2;
export const OFF_BOARD = -1;

export const otherSide = (side: Side): Side => BLACK + WHITE - side;

/**
 * Whether k marks of a side in a line win, given the marks just beyond the line's two ends. The edge
 * of the board counts as `EMPTY`. Marks never leave the board, so a line that fails now always will.
 */
export function lineWins(rule: LineRule, side: Side, before: Side, after: Side): boolean {
  if (rule === 'freestyle' || (rule === 'renju' && side === WHITE)) return true;
  if (before === side || after === side) return false;
  return rule !== 'caro' || before === EMPTY || after === EMPTY;
}

/** k squares in a line, and the square just beyond each end, which may be `OFF_BOARD`. */
export interface Run {
  readonly squares: readonly number[];
  readonly before: number;
  readonly after: number;
}

/** The square so many steps away in one of the {@link DIRECTIONS}, or `OFF_BOARD`. */
export function squareAlong(size: Size, square: number, direction: number, steps: number): number {
  const { width, height } = size;
  const column = (square % width) + DIRECTIONS[direction]![0] * steps;
  const row = ((square / width) | 0) + DIRECTIONS[direction]![1] * steps;
  const isInside = column >= 0 && column < width && row >= 0 && row < height;
  return isInside ? row * width + column : OFF_BOARD;
}

export const markOn = (cells: ArrayLike<Side>, square: number): Side =>
  square === OFF_BOARD ? EMPTY : cells[square]!;

/** Every place on the board where a line can be made, in the order of `straightLines`. */
export function runsOn(size: Size, k: number): Run[] {
  const runs: Run[] = [];
  for (let direction = 0; direction < DIRECTIONS.length; direction++) {
    for (let first = 0; first < size.width * size.height; first++) {
      const along = (steps: number): number => squareAlong(size, first, direction, steps);
      if (along(k - 1) === OFF_BOARD) continue;
      const squares = Array.from({ length: k }, (_, steps) => along(steps));
      runs.push({ squares, before: along(-1), after: along(k) });
    }
  }
  return runs;
}

/** The marks that a side lacks on a run, or `Infinity` if it can never win there. */
export function marksLacking(rule: LineRule, cells: ArrayLike<Side>, run: Run, side: Side): number {
  const { squares } = run;
  let lacking = 0;
  for (let at = 0; at < squares.length; at++) {
    const cell = cells[squares[at]!];
    if (cell === EMPTY) lacking++;
    else if (cell !== side) return Infinity;
  }
  const wins = lineWins(rule, side, markOn(cells, run.before), markOn(cells, run.after));
  return wins ? lacking : Infinity;
}
