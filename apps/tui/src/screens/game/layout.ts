import { clamp } from '@inarow/session';
import type { Scene } from '../../boards/board.js';
import { viewOf } from '../../boards/views.js';
import { fits, type Size } from '../../draw/canvas.js';

export const NARROW = 17;
const ROOMY_WINDOW = 110;

/** The inside of the board's panel, beside a column of that width. */
export const boardRoom = (body: Size, side: number): Size => ({
  width: body.width - side - 2,
  height: body.height - 2,
});

/** The width of the column beside the board. It gives way where the board needs the room. */
export function sideWidth(scene: Scene, body: Size, hasTree: boolean): number {
  const view = viewOf(scene.position.game);
  const area = (side: number): number => {
    const room = boardRoom(body, side);
    const size = view.measure(scene, room);
    // A board that is too tall scrolls whatever stands beside it.
    return fits({ ...size, height: 0 }, room) ? size.width * size.height : 0;
  };
  const usual = clamp(Math.floor(body.width / 4), 30, 40);
  const widths = [usual, 24, NARROW].filter((side) => side < body.width / 2);
  if (hasTree) {
    const half = Math.floor(body.width / 2);
    return [half, ...widths].find((side) => area(side) > 0) ?? half;
  }
  if (body.width >= ROOMY_WINDOW && area(usual) > 0) return usual;
  const largest = Math.max(0, ...widths.map(area));
  return largest > 0 ? widths.find((side) => area(side) === largest)! : 0;
}
