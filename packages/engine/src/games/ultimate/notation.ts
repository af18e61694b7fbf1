import { readSquare, squareName } from '../../squares.js';
import { quote } from '../../text.js';
import { emptyOn, forcedBoard, FREE, openBoards, type UltimateState } from './state.js';

export const SIZE = { width: 9, height: 9 };

/** What the small boards 0 to 8 are called. */
export const BOARD_NAMES: readonly string[] = Object.freeze([
  ...['top-left', 'top', 'top-right'],
  ...['left', 'centre', 'right'],
  ...['bottom-left', 'bottom', 'bottom-right'],
]);

export const boardOf = (move: number): number => Math.floor(move / 9);

/**
 * Turns a move into its square on the 9x9 grid, or back. In base 3 a move is (board row, board
 * column, row, column) and a square is (board row, row, board column, column), so either way the
 * two middle digits swap.
 */
export function swapOrder(index: number): number {
  const second = Math.floor(index / 9) % 3;
  const third = Math.floor(index / 3) % 3;
  return index + (third - second) * 9 + (second - third) * 3;
}

const NAMES = Array.from({ length: 81 }, (_, move) => squareName(SIZE, swapOrder(move)));

export const moveName = (move: number): string => NAMES[move]!;

export const moveNumber = (move: number): string => `${boardOf(move)}${move % 9}`;

export function readMove(text: string): number | string {
  const square = readSquare(SIZE, text);
  if (square !== undefined) return typeof square === 'number' ? swapOrder(square) : square;
  if (/^[0-8]{2}$/.test(text)) return Number.parseInt(text, 9);
  const problem = /^[0-8]$/.test(text) ? 'names no board' : 'is not a square';
  return `${quote(text)} ${problem}; use a1 to i9, or a board and a square from 0 to 8, as in 48`;
}

/** `4 8` and `4,8` mean `48`, and so does `8` when board 4 is forced. */
export function expandShorthand(state: UltimateState, text: string): string {
  const board = forcedBoard(state);
  if (/^[0-8]$/.test(text) && board !== FREE) return `${board}${text}`;
  return text.replace(/^(\d)[\s,]+(\d)$/, '$1$2');
}

export function whyIllegal(state: UltimateState, move: number): string | null {
  const board = boardOf(move);
  const forced = forcedBoard(state);
  if (forced !== FREE && board !== forced) {
    const corners = `${moveName(forced * 9 + 6)} to ${moveName(forced * 9 + 2)}`;
    return `you must play in the ${BOARD_NAMES[forced]} board (${corners})`;
  }
  if ((emptyOn(state, board) & (1 << (move % 9))) === 0) return `${moveName(move)} is taken`;
  if ((openBoards(state) & (1 << board)) === 0) {
    return `the ${BOARD_NAMES[board]} board is won and takes no more moves`;
  }
  return null;
}
