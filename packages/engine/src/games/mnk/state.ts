import { pick, randomBelow, type Random } from '../../random.js';
import { DRAW, PLAYING, type Seat } from '../../rules.js';
import { DIRECTIONS, type Size } from '../../squares.js';

/** The options of one game of k in a row. */
export interface Shape extends Size {
  readonly k: number;
  readonly seats: number;
}

/** A move is the index of its square. */
export interface MnkState {
  /** The seat on each square in reading order, or {@link EMPTY}. */
  readonly cells: Uint8Array;
  marks: number;
  lastSquare: number;
  outcome: number;
}

export const EMPTY = 0;
const MOST_GUESSES = 16;

export const startState = ({ width, height }: Size): MnkState => ({
  cells: new Uint8Array(width * height),
  marks: 0,
  lastSquare: -1,
  outcome: PLAYING,
});

export const copyState = ({ cells, marks, lastSquare, outcome }: MnkState): MnkState => ({
  cells: cells.slice(),
  marks,
  lastSquare,
  outcome,
});

export const turnOf = ({ seats }: Shape, { marks }: MnkState): Seat => (marks % seats) + 1;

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

export function mark(shape: Shape, state: MnkState, square: number): void {
  const { cells } = state;
  const { k } = shape;
  const seat = turnOf(shape, state);
  cells[square] = seat;
  state.marks++;
  state.lastSquare = square;
  const wins =
    runThrough(shape, cells, square, 1, 0) >= k ||
    runThrough(shape, cells, square, 0, 1) >= k ||
    runThrough(shape, cells, square, 1, 1) >= k ||
    runThrough(shape, cells, square, -1, 1) >= k;
  if (wins) state.outcome = seat;
  else if (state.marks === cells.length) state.outcome = DRAW;
}

/** The whole runs of k or more through the last mark. */
export function winningLines(shape: Shape, { cells, lastSquare }: MnkState): number[][] {
  return DIRECTIONS.flatMap(([across, down]) => {
    const length = runThrough(shape, cells, lastSquare, across, down);
    const step = down * shape.width + across;
    const first = lastSquare - step * runBeyond(shape, cells, lastSquare, -across, -down);
    return length < shape.k ? [] : [Array.from({ length }, (_, index) => first + index * step)];
  });
}
