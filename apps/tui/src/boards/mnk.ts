import { forbiddenAt, forbiddenIn, forbiddenText, openingAreaIn } from '@inarow/session';
import { around, Canvas, FRAMES, type Rect, type Size } from '../draw/canvas.js';
import type { Style } from '../draw/style.js';
import { widthOf } from '../draw/text.js';
import { firstToFit, type BoardView, type Drawing, type Scene } from './board.js';
import { cellAt, drawEdges, drawRules, labelOf, sizeOf, type Grid } from './grid.js';
import { drawSquare, type SquareLook } from './marks.js';

interface Layout extends Size {
  readonly grid: Grid;
  /** Columns for the row numbers. */
  readonly gutter: number;
  /** False if the column letters have no row of their own, and are set into the lowest rule. */
  readonly hasFoot: boolean;
  /** Rows and columns round the grid, where the cursor's frame can close. */
  readonly margin: number;
}

const LARGE_CELLS: readonly Size[] = [
  { width: 19, height: 9 },
  { width: 15, height: 7 },
  { width: 11, height: 5 },
  { width: 7, height: 3 },
];

/** From the largest to the smallest. All have axes, because hints speak of rows and columns. */
function layoutsFor({ position, sides, labels }: Scene): Layout[] {
  const { squares } = position.game;
  const [rows, columns] = [squares.length, squares[0]!.length];
  const gutter = String(rows).length + 1;
  const layout = (cell: Size, ruled: boolean, hasFoot: boolean, margin = 0): Layout => {
    const grid = { rows, columns, cell, ruled };
    const { width, height } = sizeOf(grid);
    return {
      grid,
      margin,
      gutter,
      hasFoot,
      width: width + 2 * margin + gutter,
      height: height + 2 * margin + Number(hasFoot),
    };
  };

  // A small square has room for brackets round the widest marker.
  const pieces = position.board.flat().filter((cell) => typeof cell === 'string');
  const marked = 2 + Math.max(...[...sides.map(({ marker }) => marker), ...pieces].map(widthOf));
  const labelled = labels === 'numbers' ? String(rows * columns).length + 1 : 0;
  const dense = { width: Math.max(marked, labelled), height: 1 };
  return [
    ...LARGE_CELLS.flatMap((cell) => [
      layout(cell, true, true, 1),
      layout(cell, true, false, 1),
      layout(cell, true, false),
    ]),
    layout({ width: Math.max(4, marked), height: 1 }, true, true),
    layout({ width: marked, height: 1 }, true, true),
    layout(dense, false, true),
  ];
}

/** How a square departs from its usual look. */
export type Sign = Partial<Pick<SquareLook, 'label' | 'style' | 'isLast'>>;

/** The signs that stand in for the labels of squares where the rules limit the next stone. */
function signsIn({ position, isOver, theme }: Scene): Map<string, Sign> {
  const { only, closed } = openingAreaIn(position);
  const signed = (squares: readonly string[], label: string, style: Style): [string, Sign][] =>
    isOver ? [] : squares.map((square) => [square, { label, style }]);
  const forbidden = forbiddenIn(position).map(({ square }) => square);
  return new Map([
    ...signed(closed, '░', theme.label),
    ...signed(only ? [only] : [], '◆', theme.key),
    ...signed(forbidden, '⊘', theme.error),
  ]);
}

export function drawGrid(scene: Scene, room: Size, signs: ReadonlyMap<string, Sign>): Drawing {
  const { position, cursor, labels, theme } = scene;
  const layout = firstToFit(layoutsFor(scene), room);
  const { grid, gutter, hasFoot, margin } = layout;
  const canvas = new Canvas(layout);
  const origin = { x: gutter + margin, y: margin };
  const winning = new Set(position.winningLines.flat());
  const blamed = new Set(forbiddenAt(position, cursor)?.lines.flat());
  const spots = new Map<string, Rect>();

  drawRules(canvas, grid, origin, theme.rule);
  for (const square of position.game.squares.flat()) {
    const { name, row, column } = square;
    const rect = cellAt(grid, origin, row, column);
    // Names side by side with no rule between them would bury the marks; the edges tell them.
    const dotted = !grid.ruled && labels === 'coordinates';
    const label = labelOf(square, scene);
    spots.set(name, rect);
    drawSquare(canvas, rect, scene, {
      name,
      label: dotted ? '·' : label.padStart(grid.ruled ? 0 : Math.min(2, rect.width - 2)),
      lit: winning.has(name),
      faint: !grid.ruled && !dotted,
      blamed: blamed.has(name),
      ...signs.get(name),
    });
  }
  const pointed = spots.get(cursor ?? '');
  if (pointed && pointed.height > 1) canvas.frame(around(pointed), FRAMES.heavy, theme.accent);
  const bottom = layout.height - 1 - (hasFoot ? 0 : margin + grid.cell.height);
  drawEdges(canvas, scene, spots, { right: gutter - 1, bottom });
  return { canvas, spots, axes: { width: gutter, height: Number(hasFoot) } };
}

/** A board of marks on a grid, on which a move is a square: k in a row. */
export const gridBoard: BoardView = {
  stops: (position) => position.game.squares.flat(),

  caption({ position, cursor }) {
    const forbidden = forbiddenAt(position, cursor);
    return forbidden ? `${cursor} is ${forbiddenText(forbidden)}` : cursor && `square ${cursor}`;
  },

  measure: (scene, room) => firstToFit(layoutsFor(scene), room),

  draw: (scene, room) => drawGrid(scene, room, signsIn(scene)),
};
