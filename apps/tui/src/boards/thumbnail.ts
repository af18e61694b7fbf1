import { Canvas, type Size } from '../draw/canvas.js';
import type { Drawing, Scene } from './board.js';
import { markOf } from './marks.js';

/** Any board at its very smallest: a dot, a mark or a piece's letters for each square. */
export function drawThumbnail(scene: Scene, room: Size): Drawing {
  const { theme } = scene;
  const { board } = scene.position;
  const columns = board[0]!.length;
  const pitch = Math.max(2, Math.min(columns > 4 ? 3 : 5, Math.floor(room.width / columns)));
  const spacing = pitch > 3 && 2 * board.length <= room.height ? 2 : 1;
  const canvas = new Canvas({ width: pitch * columns, height: spacing * (board.length - 1) + 1 });
  board.forEach((cells, row) =>
    cells.forEach((cell, column) => {
      const rect = { x: pitch * column, y: spacing * row, width: pitch, height: 1 };
      if (cell === null) return canvas.centre(rect, ['·'], theme.label);
      const { side, marker } = markOf(scene, cell);
      canvas.centre(rect, [marker], side ? theme.player(side.colour) : theme.strong);
    }),
  );
  return { canvas, spots: new Map() };
}
