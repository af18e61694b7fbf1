// A new game is one set of rules. It at once has positions, records, perft and the general bots.
import { createBot } from '@inarow/ai';
import { checkGame, defineGame, DRAW, perft, playGame, PLAYING, type Rules } from '@inarow/engine';

const [WIDTH, HEIGHT] = [7, 6];
const COLUMNS = Array.from({ length: WIDTH }, (_, column) => column);

interface Board {
  /** The seat on each square, row by row from the top, or 0. */
  readonly cells: Uint8Array;
  discs: number;
  outcome: number;
}

const turn = ({ discs }: Board): number => (discs % 2) + 1;

const at = ({ cells }: Board, column: number, row: number): number =>
  column >= 0 && column < WIDTH ? (cells[row * WIDTH + column] ?? 0) : 0;

function drop(board: Board, column: number): void {
  const seat = turn(board);
  let row = HEIGHT - 1;
  while (at(board, column, row) !== 0) row--;
  board.cells[row * WIDTH + column] = seat;
  board.discs++;

  const run = (across: number, down: number, step = 1): number =>
    at(board, column + across * step, row + down * step) === seat
      ? run(across, down, step + 1)
      : step - 1;
  const wins = (across: number, down: number): boolean =>
    run(across, down) + run(-across, -down) >= 3;
  if (wins(1, 0) || wins(0, 1) || wins(1, 1) || wins(1, -1)) board.outcome = seat;
  else if (board.discs === WIDTH * HEIGHT) board.outcome = DRAW;
}

const rules: Rules<Board> = {
  seats: 2,
  start: () => ({ cells: new Uint8Array(WIDTH * HEIGHT), discs: 0, outcome: PLAYING }),
  copy: (board) => ({ ...board, cells: board.cells.slice() }),
  turn,
  legalMoves: (board) => COLUMNS.filter((column) => at(board, column, 0) === 0),
  apply: drop,
  outcome: (board) => board.outcome,
  moveName: (column) => 'abcdefg'[column]!,
  grid: { width: WIDTH, height: HEIGHT, at: ({ cells }, square) => cells[square] || null },
};

const connectFour = defineGame({ name: 'connect4', rules: () => rules });
checkGame(connectFour);
console.log(`${perft(connectFour.start(), 7)} ways to play 7 moves`);

const end = await playGame({
  position: connectFour.start(),
  players: [createBot('mcts:nodes=2000', { seed: 1 }), createBot('random', { seed: 1 })],
});
console.log(`${end}\nSeat ${end.outcome?.winner} wins after ${end.moves.join(' ')}`);
