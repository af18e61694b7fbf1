/** Finds the brain's move on a manager's board. */
import { mnk, newGame, tryNewGame, type Game, type Position } from '@inarow/engine';
import { BLACK, otherSide, WHITE, type LineRule, type Opening } from '@inarow/engine/internal';
import type { GomocupBoard } from './gomocup-board.js';

/** The empty board of a game's size and k, under another rule and opening. */
export const startUnder = (
  { options }: Game,
  rule: LineRule,
  opening: Opening = 'free',
): Position =>
  mnk.start(`size=${options['size']},k=${options['k']},rule=${rule},opening=${opening}`);

/** The game in which each side played its stones in the order given, if there is such a game. */
function asPlayed({ game, own, cells, stones }: GomocupBoard): Position | null {
  const [blacks = [], whites = []] = [BLACK, WHITE].map((side) =>
    stones.filter((square) => cells[square] === side),
  );
  if (blacks.length - whites.length !== (own === WHITE ? 1 : 0)) return null;
  const moves = stones.map((_, at) => game.rules.moveName((at % 2 ? whites : blacks)[at >> 1]!));
  const played = tryNewGame(game.spec, { moves });
  return played.ok ? played.value : null;
}

function asSetUp({ game, own, cells }: GomocupBoard): Position {
  const rows = game.squares.map((squares) =>
    squares.map(({ row, column }) => '.xo'[cells[row * squares.length + column]!]).join(''),
  );
  return newGame(game.spec, { board: rows.join('/'), turn: own });
}

/** Keeps to the player's choice if that is legal and stops any win in one move that can be stopped. */
function soundMove(board: GomocupBoard, choice: number): number {
  const opponent = otherSide(board.own);
  const isThreatened = board.winningSquares(opponent).length > 0;
  const isSafe = (square: number): boolean =>
    !isThreatened ||
    board.winningSquares(opponent, board.cells.with(square, board.own)).length === 0;
  const weights = board.weights();
  const open = [...weights.keys()]
    .filter((square) => board.isOpen(square))
    .sort((one, other) => weights[other]! - weights[one]!);
  const ranked = open.includes(choice) ? [choice, ...open] : open;
  return ranked.find(isSafe) ?? ranked[0]!;
}

/** The brain's move. Throws if the game is over by the manager's rule. */
export async function moveOn(
  board: GomocupBoard,
  think: (position: Position) => Promise<string>,
): Promise<string> {
  const { game, rule, cells } = board;
  if (board.isWon || !cells.includes(0)) throw new Error('the game on this board is already over');
  if (!cells.some((_, square) => board.isOpen(square))) {
    throw new Error('every empty point is forbidden for Black');
  }
  // Moves are better than a set-up, since an outside player may know no other way to be told.
  const position = asPlayed(board) ?? asSetUp(board);
  if (!rule.overlineWins) return think(position);

  // The player knows another caro than the manager's, so it is not trusted with tactics.
  const [win] = board.winningSquares(board.own);
  if (win !== undefined) return game.rules.moveName(win);
  const choice = await think(position);
  const square = game.squares.flat().findIndex(({ name }) => name === choice);
  return game.rules.moveName(soundMove(board, square));
}
