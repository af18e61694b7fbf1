// Connect Four. A move is a column, and the disc falls to the lowest empty square.
//   inarow play module:connect-four.js
import { defineGame, DRAW, PLAYING } from '@inarow/engine';

const [WIDTH, HEIGHT] = [7, 6];
const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

const turn = ({ discs }) => (discs % 2) + 1;

/** The seat on a square: 0 if it is empty, and undefined if it is off the board. */
const at = ({ cells }, column, row) =>
  column >= 0 && column < WIDTH ? cells[row * WIDTH + column] : undefined;

/** The squares of the unbroken run of one seat's discs through a square. */
function runThrough(board, column, row, [across, down]) {
  const seat = at(board, column, row);
  const isOwn = (step) => at(board, column + across * step, row + down * step) === seat;
  let step = 0;
  while (isOwn(step - 1)) step--;
  const run = [];
  for (; isOwn(step); step++) run.push((row + down * step) * WIDTH + column + across * step);
  return run;
}

function drop(board, column) {
  const seat = turn(board);
  let row = HEIGHT - 1;
  while (at(board, column, row) !== 0) row--;
  board.cells[row * WIDTH + column] = seat;
  board.discs++;
  board.lines = DIRECTIONS.map((direction) => runThrough(board, column, row, direction)).filter(
    (run) => run.length >= 4,
  );
  if (board.lines.length > 0) board.outcome = seat;
  else if (board.discs === WIDTH * HEIGHT) board.outcome = DRAW;
}

export default defineGame({
  name: 'connect4',
  title: 'Connect Four',
  goal: '4 in a row',
  rules: () => ({
    seats: 2,
    start: () => ({ cells: new Uint8Array(WIDTH * HEIGHT), discs: 0, lines: [], outcome: PLAYING }),
    copy: (board) => ({ ...board, cells: board.cells.slice() }),
    turn,
    legalMoves: (board) => COLUMNS.filter((column) => at(board, column, 0) === 0),
    apply: drop,
    outcome: (board) => board.outcome,
    moveName: (column) => 'abcdefg'[column],
    grid: { width: WIDTH, height: HEIGHT, at: ({ cells }, square) => cells[square] || null },
    winningLines: (board) => board.lines,
  }),
});
