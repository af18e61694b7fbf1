import { PIECE_NAMES } from '@inarow/engine/internal';
import type { Box, Point, Size } from '../board.js';

/**
 * Where Quarto's three parts lie:   wide:  board  hand     tall:  board
 *                                                 tray            hand
 *                                                                 tray
 */
export interface Table {
  readonly size: Size;
  readonly hand: Box;
  readonly tray: Box;
  /** A fixed place for every piece, so that none moves when another is taken. */
  readonly slots: readonly (readonly Slot[])[];
  readonly pieceScale: number;
}

export interface Slot {
  readonly piece: string;
  readonly box: Box;
}

const GAP = 8;
const SIDE_WIDTH = 244;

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

export function wideTable(board: Size): Table {
  const hand = { x: board.width + GAP, y: 0, width: SIDE_WIDTH, height: 92 };
  const tray = { ...hand, y: hand.height + GAP, height: board.height - hand.height - GAP };
  const size = { width: hand.x + hand.width, height: board.height };
  return { size, hand, tray, slots: slotsIn(tray, 4, 8), pieceScale: 0.74 };
}

export function tallTable(board: Size): Table {
  const hand = { x: 0, y: board.height + GAP / 2, width: board.width, height: 54 };
  const tray = { ...hand, y: hand.y + hand.height + GAP / 2, height: 116 };
  const size = { width: board.width, height: tray.y + tray.height };
  return { size, hand, tray, slots: slotsIn(tray, 8, 2), pieceScale: 0.66 };
}

/** Where a piece stands in a box, leaving room above for the tall ones. */
export const footOf = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height * 0.76,
});
