import type { Game } from '@inarow/engine';
import { centreOf, type Box, type Point, type Size } from './board.js';

/** The side of a square, in the units of a drawing. */
export const CELL = 100;

/** A board's squares, placed. */
export interface Layout {
  readonly size: Size;
  /** The room round the squares, where the coordinates stand. */
  readonly margin: number;
  readonly rows: readonly (readonly PlacedSquare[])[];
  readonly has: (square: string) => boolean;
  readonly boxOf: (square: string) => Box;
  readonly centre: (square: string) => Point;
}

export interface PlacedSquare {
  readonly name: string;
  readonly row: number;
  readonly column: number;
  readonly box: Box;
}

interface Spacing {
  readonly cellHeight?: number;
  /** Extra room after every third row and column. */
  readonly gap?: number;
}

/** As a share of the longer side, so that coordinates come out the same size on every board. */
const MARGIN = 0.05;

export function layOut(game: Game, { cellHeight = CELL, gap = 0 }: Spacing = {}): Layout {
  const margin = Math.max(game.squares.length, game.squares[0]!.length) * CELL * MARGIN;
  const offset = (index: number, side: number): number =>
    margin + index * side + Math.floor(index / 3) * gap;
  const rows = game.squares.map((squares) =>
    squares.map(({ name, row, column }) => ({
      name,
      row,
      column,
      box: { x: offset(column, CELL), y: offset(row, cellHeight), width: CELL, height: cellHeight },
    })),
  );
  const boxes = new Map(rows.flat().map(({ name, box }) => [name, box]));
  const last = rows.at(-1)!.at(-1)!.box;
  return {
    size: { width: last.x + last.width + margin, height: last.y + last.height + margin },
    margin,
    rows,
    has: (square) => boxes.has(square),
    boxOf: (square) => boxes.get(square)!,
    centre: (square) => centreOf(boxes.get(square)!),
  };
}
