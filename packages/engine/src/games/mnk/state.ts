import { pick, randomBelow, type Random } from '../../random.js';
import { DRAW, PLAYING } from '../../rules.js';
import { DIRECTIONS, type Size } from '../../squares.js';
import { EMPTY, lineWins, markOn, squareAlong, type LineRule, type Side } from './line-rule.js';
import type { Opening } from './opening.js';

/** The options of one game of k in a row. */
export interface Shape extends Size {
  readonly k: number;
  readonly seats: number;
  readonly rule: LineRule;
  readonly opening: Opening;
}

/** A move is the index of its square. */
export interface MnkState {
  /** The side on each square in reading order, or {@link EMPTY}. */
  readonly cells: Uint8Array;
  marks: number;
  /** Added to the count of marks to give the side to move. Only a set-up position needs it. */
  shift: number;
  lastSquare: number;
  outcome: number;
}

const MOST_GUESSES = 16;

export const startState = ({ width, height }: Size): MnkState => ({
  cells: new Uint8Array(width * height),
  marks: 0,
  shift: 0,
  lastSquare: -1,
  outcome: PLAYING,
});

export const copyState = ({ cells, marks, shift, lastSquare, outcome }: MnkState): MnkState => ({
  cells: cells.slice(),
  marks,
  shift,
  lastSquare,
  outcome,
});

/** The side whose mark is placed next. */
export const sideToMove = ({ seats }: Shape, { marks, shift }: MnkState): Side =>
  ((marks + shift) % seats) + 1;

export function emptySquares({ cells }: MnkState): number[] {
  const squares: number[] = [];
  for (let square = 0; square < cells.length; square++) {
    if (cells[square] === EMPTY) squares.push(square);
  }
  return squares;
}

/** Guessing beats listing the empty squares, until the board is nearly full. */
export function randomEmptySquare(state: MnkState, random: Random): number {
  const { cells } = state;
  for (let guess = 0; guess < MOST_GUESSES; guess++) {
    const square = randomBelow(random, cells.length);
    if (cells[square] === EMPTY) return square;
  }
  return pick(random, emptySquares(state));
}

/** How many squares in a row beyond `square`, in one direction, hold the same mark as it. */
function runBeyond(
  { width, height }: Size,
  cells: Uint8Array,
  square: number,
  across: number,
  down: number,
): number {
  const seat = cells[square];
  let column = (square % width) + across;
  let row = ((square / width) | 0) + down;
  let length = 0;
  while (column >= 0 && column < width && row >= 0 && row < height) {
    if (cells[row * width + column] !== seat) break;
    length++;
    column += across;
    row += down;
  }
  return length;
}

const runThrough = (
  size: Size,
  cells: Uint8Array,
  square: number,
  across: number,
  down: number,
): number =>
  runBeyond(size, cells, square, -across, -down) + 1 + runBeyond(size, cells, square, across, down);

/** The unbroken marks through a square in one direction, if they win. */
function winningLine(
  shape: Shape,
  cells: Uint8Array,
  square: number,
  direction: number,
): number[] | null {
  const [across, down] = DIRECTIONS[direction]!;
  const length = runThrough(shape, cells, square, across, down);
  if (length < shape.k) return null;
  const behind = runBeyond(shape, cells, square, -across, -down);
  const at = (index: number): number => squareAlong(shape, square, direction, index - behind);
  const wins = lineWins(
    shape.rule,
    cells[square]!,
    markOn(cells, at(-1)),
    markOn(cells, at(shape.k)),
  );
  return wins ? Array.from({ length }, (_, index) => at(index)) : null;
}

/** The whole lines that win through the last mark. */
export const winningLines = (shape: Shape, { cells, lastSquare }: MnkState): number[][] =>
  DIRECTIONS.map((_, direction) => winningLine(shape, cells, lastSquare, direction)).filter(
    (line) => line !== null,
  );

/** Places the next mark. If it wins, the outcome is its side. */
export function mark(shape: Shape, state: MnkState, square: number): void {
  const { cells } = state;
  const { k } = shape;
  const side = sideToMove(shape, state);
  cells[square] = side;
  state.marks++;
  state.lastSquare = square;
  const isLong =
    runThrough(shape, cells, square, 1, 0) >= k ||
    runThrough(shape, cells, square, 0, 1) >= k ||
    runThrough(shape, cells, square, 1, 1) >= k ||
    runThrough(shape, cells, square, -1, 1) >= k;
  const wins = isLong && (shape.rule === 'freestyle' || winningLines(shape, state).length > 0);
  if (wins) state.outcome = side;
  else if (state.marks === cells.length) state.outcome = DRAW;
}
