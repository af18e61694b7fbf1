/** Which games are drawn as stones on the crossings of a board, and where its dots are. */
import type { Position } from '../../position.js';
import { mnk } from './mnk.js';
import { hasColours } from './sides.js';

const GOMOKU_LINE = 5;
const SMALLEST_GOBAN = 11;

/** Whether the rules speak of Black and White, or the board and its line are as large as gomoku's. */
export function usesStones(position: Position): boolean {
  if (!position.is(mnk)) return false;
  const { width, height, k } = position.details;
  const isLarge = k >= GOMOKU_LINE && Math.min(width, height) >= SMALLEST_GOBAN;
  return isLarge || hasColours(position.game);
}

/** The rows and columns of the dots on a goban: the fourth line from each corner, and the centre. */
export function starPoints(width: number, height: number): [row: number, column: number][] {
  const rows = Math.min(width, height) < SMALLEST_GOBAN ? [] : [3, height - 4];
  const corners = rows.flatMap((row) =>
    [3, width - 4].map((column): [number, number] => [row, column]),
  );
  const hasCentre = width % 2 === 1 && height % 2 === 1;
  return hasCentre ? [...corners, [(height - 1) / 2, (width - 1) / 2]] : corners;
}
