/** Between the engine's games and written moves, and the search's own. */
import type { Game, Position } from '@inarow/engine';
import { squareName } from '@inarow/engine/internal';

/** One of the four sets of rules. */
export interface Variant {
  readonly wonBoardsClose: boolean;
  readonly mostBoardsWin: boolean;
}

export const moveOf = (board: number, square: number): number => (board << 4) | square;
export const boardOf = (move: number): number => move >> 4;
export const squareOf = (move: number): number => move & 15;

export const variantOf = ({ options }: Game): Variant => ({
  wonBoardsClose: options.won === 'closed',
  mostBoardsWin: options.tiebreak === 'boards',
});

/** Where a move lies on the whole board, from the top left. */
export function placeOf(move: number): { row: number; column: number } {
  const board = boardOf(move);
  const square = squareOf(move);
  const row = Math.floor(board / 3) * 3 + Math.floor(square / 3);
  const column = (board % 3) * 3 + (square % 3);
  return { row, column };
}

export function writeMove(move: number): string {
  const { row, column } = placeOf(move);
  return squareName({ width: 9, height: 9 }, row * 9 + column);
}

const MOVES = new Map(
  Array.from({ length: 81 }, (_, index) => {
    const move = moveOf(Math.floor(index / 9), index % 9);
    return [writeMove(move), move];
  }),
);

export const readMove = (written: string): number => MOVES.get(written)!;

export const movesOf = (position: Position): number[] => position.moves.map(readMove);
