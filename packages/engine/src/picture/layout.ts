/** What the drawings of all games share. A square is 100 units wide. */
import type { Position } from '../position.js';
import type { Cell } from '../rules.js';
import type { Size } from '../squares.js';
import { element, label, rounded, type Point } from './xml.js';

export const CELL = 100;

/** The colours of the web app's boards. */
export const COLOURS = {
  slate: '#10323a',
  tile: '#19434c',
  lit: '#28606b',
  label: '#93b7bb',
  chalk: '#fbfdf7',
  accent: '#ffcd4a',
} as const;

/** The number to show on each square that has one. */
export type Numbers = ReadonlyMap<string, number>;

export interface Drawing extends Size {
  readonly parts: readonly string[];
}

/** A square, by its centre. */
export interface Place extends Point {
  readonly name: string;
  readonly cell: Cell;
}

export interface Layout extends Size {
  readonly margin: number;
  readonly rows: readonly (readonly Place[])[];
  readonly places: ReadonlyMap<string, Place>;
}

/** `gap` comes after every third row and column. */
export function layOut({ game, board }: Position, gap = 0): Layout {
  const [columns, count] = [board[0]!.length, board.length];
  const margin = Math.min(90, 18 + 4.5 * Math.max(columns, count));
  const centre = (index: number): number =>
    margin + (index + 0.5) * CELL + Math.floor(index / 3) * gap;
  const rows = game.squares.map((squares) =>
    squares.map(({ name, row, column }) => ({
      name,
      cell: board[row]![column]!,
      x: centre(column),
      y: centre(row),
    })),
  );
  return {
    width: centre(columns - 1) + CELL / 2 + margin,
    height: centre(count - 1) + CELL / 2 + margin,
    margin,
    rows,
    places: new Map(rows.flat().map((place) => [place.name, place])),
  };
}

export const squareAround = ({ x, y }: Point, side: number): Record<string, number> => ({
  x: x - side / 2,
  y: y - side / 2,
  width: side,
  height: side,
});

/** The slab under a board, with its letters and numbers. */
export function frame(layout: Layout, fill: string, ink: string): string[] {
  const { width, height, margin, rows } = layout;
  const size = margin * 0.5;
  return [
    element('rect', { width, height, rx: margin * 0.5, fill }),
    ...rows[0]!.map(({ name, x }) => label(name[0]!, { x, y: height - margin * 0.55 }, size, ink)),
    ...rows.map(([first]) =>
      label(first!.name.slice(1), { x: margin * 0.52, y: first!.y }, size, ink),
    ),
  ];
}

/** A stroke through each winning line, which runs `overshoot` past both ends. */
export function strikes(
  { winningLines }: Position,
  { places }: Layout,
  colour: string,
  width: number,
  overshoot: number,
): string[] {
  return winningLines.flatMap((line) => {
    const [from, to] = [places.get(line[0]!), places.get(line.at(-1)!)];
    if (!from || !to || from === to) return [];
    const share = overshoot / Math.hypot(to.x - from.x, to.y - from.y);
    const [dx, dy] = [(to.x - from.x) * share, (to.y - from.y) * share];
    const d = `M${[from.x - dx, from.y - dy, to.x + dx, to.y + dy].map(rounded).join(' ')}`;
    return element('path', { d, stroke: colour, 'stroke-width': width, 'stroke-linecap': 'round' });
  });
}
