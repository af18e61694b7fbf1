import { around, Canvas, FRAMES, type Rect, type Size } from '../draw/canvas.js';
import { widthOf } from '../draw/text.js';
import { firstToFit, type BoardView, type Scene } from './board.js';
import { cellAt, drawEdges, drawRules, labelOf, sizeOf, type Grid } from './grid.js';
import { drawSquare } from './marks.js';

interface Layout extends Size {
  readonly grid: Grid;
  /** Columns for the row numbers, or 0 for a board with no numbers and letters at its edges. */
  readonly gutter: number;
  /** Rows and columns round the grid, where the cursor's frame can close. */
  readonly margin: number;
}

const LARGE_CELLS: readonly Size[] = [
  { width: 19, height: 9 },
  { width: 15, height: 7 },
  { width: 11, height: 5 },
  { width: 7, height: 3 },
];

/** From the largest to the smallest. */
function layoutsFor({ position, sides, labels }: Scene): Layout[] {
  const { squares } = position.game;
  const [rows, columns] = [squares.length, squares[0]!.length];
  const gutter = String(rows).length + 1;
  const layout = (cell: Size, ruled: boolean, edges: boolean, margin = 0): Layout => {
    const grid = { rows, columns, cell, ruled };
    const { width, height } = sizeOf(grid);
    return {
      grid,
      margin,
      gutter: edges ? gutter : 0,
      width: width + 2 * margin + (edges ? gutter : 0),
      height: height + 2 * margin + Number(edges),
    };
  };

  // A small square has room for brackets round the widest marker.
  const marked = 2 + Math.max(...sides.map(({ marker }) => widthOf(marker)));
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
    // Numbers need no edges to be read by.
    ...(labels === 'numbers' ? [layout(dense, false, false)] : []),
  ];
}

/** A board of marks on a grid: k in a row, and any game that has no view of its own. */
export const gridBoard: BoardView = {
  stops: (position) => position.game.squares.flat(),

  // The moves are listed by name, which a board of numbers may have no room to show.
  caption({ position, cursor }) {
    const square = position.game.squares.flat().find(({ name }) => name === cursor);
    return square?.number ? `${square.name} or ${square.number}` : null;
  },

  measure: (scene, room) => firstToFit(layoutsFor(scene), room),

  draw(scene, room) {
    const { position, cursor, labels, theme } = scene;
    const layout = firstToFit(layoutsFor(scene), room);
    const { grid, gutter, margin } = layout;
    const canvas = new Canvas(layout);
    const origin = { x: gutter + margin, y: margin };
    const winning = new Set(position.winningLines.flat());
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
      });
    }
    if (gutter > 0)
      drawEdges(canvas, scene, spots, { right: gutter - 1, bottom: layout.height - 1 });
    const pointed = spots.get(cursor ?? '');
    if (pointed && pointed.height > 1) canvas.frame(around(pointed), FRAMES.heavy, theme.accent);
    return { canvas, spots };
  },
};
