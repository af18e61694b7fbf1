/** Finds the brain's move on any board, though a player can only be asked about a `Position`. */
import { mnk, playMoves, type Game, type Position } from '@inarow/engine';
import { BLACK, otherSide, WHITE, type LineRule, type Opening } from '@inarow/engine/internal';
import type { GomocupBoard } from './gomocup-board.js';
import { playingOrder } from './playing-order.js';

/** The empty board of a game's size and k, under another rule and opening. */
export const startUnder = (
  { options }: Game,
  rule: LineRule,
  opening: Opening = 'free',
): Position =>
  mnk.start(`size=${options['size']},k=${options['k']},rule=${rule},opening=${opening}`);

/** Gives the side that is short of stones as many as it lacks, where they matter least. */
function evenOut(board: GomocupBoard): { cells: Uint8Array; stones: number[] } | null {
  const cells = board.cells.slice();
  const blacks = board.stones.filter((square) => cells[square] === BLACK).length;
  const surplus = 2 * blacks - board.stones.length - (board.own === WHITE ? 1 : 0);
  if (board.stones.length + Math.abs(surplus) >= cells.length) return null;
  const added: number[] = [];
  while (added.length < Math.abs(surplus)) {
    const weights = board.weights(cells).map((weight, at) => (cells[at] ? Infinity : weight));
    const square = weights.indexOf(Math.min(...weights));
    cells[square] = surplus > 0 ? WHITE : BLACK;
    added.push(square);
  }
  return { cells, stones: [...added, ...board.stones] };
}

/**
 * The position of this board if a game can reach it, or else one as like it as can be found. A renju
 * board whose stones are forbidden in every order is taken as one of standard gomoku.
 */
function nearestPosition(board: GomocupBoard): Position | null {
  const { game, runs } = board;
  const even = evenOut(board);
  if (!even) return null;
  const { rule: given } = board.rule;
  for (const rule of given === 'renju' ? (['renju', 'standard'] as const) : [given]) {
    const order = playingOrder({ ...even, size: game.rules.grid!, rule, runs });
    const moves = order?.map((square) => game.rules.moveName(square));
    const played = moves && playMoves(startUnder(game, rule), moves);
    if (played?.ok && !played.value.outcome) return played.value;
  }
  return null;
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
  const { game, rule, cells, stones } = board;
  if (board.isWon || !cells.includes(0)) throw new Error('the game on this board is already over');
  if (!cells.some((_, square) => board.isOpen(square))) {
    throw new Error('every empty point is forbidden for Black');
  }
  const position = nearestPosition(board);
  const isExact = position?.game === game && position.moves.length === stones.length;
  if (isExact && !rule.overlineWins) return think(position);

  // The player would see another board or rule than the manager's, so it is not trusted with tactics.
  const [win] = board.winningSquares(board.own);
  if (win !== undefined) return game.rules.moveName(win);
  const choice = position && (await think(position));
  const square = game.squares.flat().findIndex(({ name }) => name === choice);
  return game.rules.moveName(soundMove(board, square));
}
