import { PIECE_NAMES } from '@inarow/engine/internal';
import type { Box, Point, Size } from '../board.js';

/** Where the tray of spare pieces lies, and the size of the whole drawing with it. */
export interface TrayLayout {
  readonly size: Size;
  readonly tray: Box;
  /** A fixed place for every piece, so that none moves when another is taken. */
  readonly slots: readonly (readonly Slot[])[];
  readonly pieceScale: number;
}

export interface Slot {
  readonly piece: string;
  readonly box: Box;
}

const GAP = 6;

function slotsIn(tray: Box, columns: number, rim: number): Slot[][] {
  const rows = PIECE_NAMES.length / columns;
  const width = (tray.width - 2 * rim) / columns;
  const height = (tray.height - 2 * rim) / rows;
  return Array.from({ length: rows }, (_, row) =>
    PIECE_NAMES.slice(row * columns, (row + 1) * columns).map((piece, column) => ({
      piece,
      box: { x: tray.x + rim + column * width, y: tray.y + rim + row * height, width, height },
    })),
  );
}

export function trayBeside(board: Size): TrayLayout {
  const tray = { x: board.width + GAP, y: 0, width: 270, height: board.height };
  const size = { width: tray.x + tray.width, height: board.height };
  return { size, tray, slots: slotsIn(tray, 4, 8), pieceScale: 0.88 };
}

export function trayBelow(board: Size): TrayLayout {
  const tray = { x: 0, y: board.height + GAP, width: board.width, height: 116 };
  const size = { width: board.width, height: tray.y + tray.height };
  return { size, tray, slots: slotsIn(tray, 8, 2), pieceScale: 0.66 };
}

/** Where a piece stands in a box, leaving room above for the tall ones. */
export const footOf = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height * 0.76,
});
