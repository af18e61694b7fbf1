// Order and Chaos. Either player may place an X or an O, so a move is a square and a mark: c3x.
// Order moves first, and wins with five or more alike in a row. Chaos wins by filling the board.
//   inarow play module:order-and-chaos.js
import { defineGame, PLAYING } from '@inarow/engine';

const SIDE = 6;
const [ORDER, CHAOS] = [1, 2];
const MARKS = ['X', 'O'];
const SQUARES = Array.from({ length: SIDE * SIDE }, (_, square) => square);

const placeOf = (square) => [square % SIDE, Math.floor(square / SIDE)];

/** Every run of five squares that starts on this one. */
function linesFrom(square) {
  const [column, row] = placeOf(square);
  const fits = (from, step) => from + 4 * step >= 0 && from + 4 * step < SIDE;
  return [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ]
    .filter(([across, down]) => fits(column, across) && fits(row, down))
    .map(([across, down]) => [0, 1, 2, 3, 4].map((step) => square + step * (down * SIDE + across)));
}

const LINES = SQUARES.flatMap(linesFrom);
const LINES_THROUGH = SQUARES.map((square) => LINES.filter((line) => line.includes(square)));

const isMade = (cells, line) => line.every((square) => cells[square] === cells[line[0]]);

// A move is twice its square, plus 1 for an O.
function place(board, move) {
  const square = move >> 1;
  board.cells[square] = MARKS[move % 2];
  board.placed++;
  if (LINES_THROUGH[square].some((line) => isMade(board.cells, line))) board.outcome = ORDER;
  else if (board.placed === SQUARES.length) board.outcome = CHAOS;
}

function legalMoves({ cells }) {
  const moves = [];
  for (const square of SQUARES) if (!cells[square]) moves.push(2 * square, 2 * square + 1);
  return moves;
}

function moveName(move) {
  const [column, row] = placeOf(move >> 1);
  return `${'abcdef'[column]}${SIDE - row}${'xo'[move % 2]}`;
}

export default defineGame({
  name: 'orderchaos',
  title: 'Order and Chaos',
  goal: 'first player makes 5 alike, second stops it',
  rules: () => ({
    seats: 2,
    start: () => ({ cells: SQUARES.map(() => null), placed: 0, outcome: PLAYING }),
    copy: (board) => ({ ...board, cells: [...board.cells] }),
    turn: ({ placed }) => (placed % 2 === 0 ? ORDER : CHAOS),
    legalMoves,
    apply: place,
    outcome: (board) => board.outcome,
    moveName,
    // A string on a square is a piece that belongs to nobody.
    grid: { width: SIDE, height: SIDE, at: ({ cells }, square) => cells[square] },
    winningLines: ({ cells }) => LINES.filter((line) => cells[line[0]] && isMade(cells, line)),
  }),
});
