import { mnk, type Position } from '@inarow/engine';
import type { Look } from '../board.js';

/** Black and white tell two players apart alone. Any others need their colour and marker. */
export type StoneKind = 'black' | 'white' | 'marked';

const GOMOKU_LINE = 5;
const SMALLEST_GOBAN = 11;

/** Whether a board is large enough, and its line long enough, to be played like gomoku. */
export function usesStones(position: Position): boolean {
  if (!position.is(mnk)) return false;
  const { width, height, k } = position.details;
  return k >= GOMOKU_LINE && Math.min(width, height) >= SMALLEST_GOBAN;
}

export function stoneOf(looks: readonly Look[], seat: number): StoneKind {
  const usual = looks.length === 2 && looks.every(({ marker }) => marker === 'X' || marker === 'O');
  if (!usual) return 'marked';
  return seat === 1 ? 'black' : 'white';
}

/** The rows and columns of the dots on a goban: the fourth line from each corner, and the centre. */
export function starPoints(width: number, height: number): [row: number, column: number][] {
  const corners = [3, height - 4].flatMap((row) =>
    [3, width - 4].map((column): [number, number] => [row, column]),
  );
  const hasCentre = width % 2 === 1 && height % 2 === 1;
  return hasCentre ? [...corners, [(height - 1) / 2, (width - 1) / 2]] : corners;
}
