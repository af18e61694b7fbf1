import type { Square } from '@inarow/engine';
import type { Canvas, Rect, Size } from '../draw/canvas.js';
import type { Style } from '../draw/style.js';
import type { Scene } from './board.js';

/** Equal cells in rows and columns, with or without a rule between them. */
export interface Grid {
  readonly rows: number;
  readonly columns: number;
  readonly cell: Size;
  readonly ruled: boolean;
}

export function sizeOf({ rows, columns, cell, ruled }: Grid): Size {
  const gap = Number(ruled);
  return { width: columns * (cell.width + gap) - gap, height: rows * (cell.height + gap) - gap };
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function cellAt({ cell, ruled }: Grid, origin: Point, row: number, column: number): Rect {
  const gap = Number(ruled);
  return {
    x: origin.x + column * (cell.width + gap),
    y: origin.y + row * (cell.height + gap),
    ...cell,
  };
}

/** Draws the rules between the cells. */
export function drawRules(canvas: Canvas, grid: Grid, origin: Point, style: Style): void {
  if (!grid.ruled) return;
  const { width, height } = grid.cell;
  const line = (fill: string, joint: string): string =>
    Array<string>(grid.columns).fill(fill.repeat(width)).join(joint);
  for (let y = 0; y < sizeOf(grid).height; y++) {
    const onRule = y % (height + 1) === height;
    canvas.write(origin.x, origin.y + y, onRule ? line('─', '┼') : line(' ', '│'), style);
  }
}

/** Row numbers that end at column `right`, and column letters on row `bottom`. */
export function drawEdges(
  canvas: Canvas,
  { position, cursor, theme }: Scene,
  spots: ReadonlyMap<string, Rect>,
  { right, bottom }: { readonly right: number; readonly bottom: number },
): void {
  const { squares } = position.game;
  const current = squares.flat().find(({ name }) => name === cursor);
  const styleOf = (lit: boolean): Style => (lit ? theme.key : theme.muted);
  for (const [first] of squares) {
    const { y, height } = spots.get(first!.name)!;
    const number = first!.name.slice(1);
    const style = styleOf(first!.row === current?.row);
    canvas.write(right - number.length, y + Math.floor(height / 2), number, style);
  }
  for (const { name, column } of squares[0]!) {
    const under = { ...spots.get(name)!, y: bottom, height: 1 };
    canvas.centre(under, [name[0]!], styleOf(column === current?.column));
  }
}

/** What to type for an empty square. */
export const labelOf = ({ name, number }: Square, { labels }: Scene): string =>
  (labels === 'numbers' ? number : null) ?? name;
