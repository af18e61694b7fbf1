import { Canvas, type Size } from '../draw/canvas.js';
import type { Drawing, Scene } from './board.js';

/** Any board at its very smallest: a dot, a mark or a piece's letters for each square. */
export function drawThumbnail({ position, sides, theme }: Scene, room: Size): Drawing {
  const { board } = position;
  const columns = board[0]!.length;
  const pitch = Math.max(2, Math.min(columns > 4 ? 3 : 5, Math.floor(room.width / columns)));
  const spacing = pitch > 3 && 2 * board.length <= room.height ? 2 : 1;
  const canvas = new Canvas({ width: pitch * columns, height: spacing * (board.length - 1) + 1 });
  board.forEach((cells, row) =>
    cells.forEach((cell, column) => {
      const rect = { x: pitch * column, y: spacing * row, width: pitch, height: 1 };
      const side = typeof cell === 'number' ? sides[cell - 1] : undefined;
      if (side) canvas.centre(rect, [side.marker], theme.player(side.colour));
      else if (cell === null) canvas.centre(rect, ['·'], theme.label);
      else canvas.centre(rect, [String(cell)], theme.strong);
    }),
  );
  return { canvas, spots: new Map() };
}
