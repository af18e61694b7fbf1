import type { Canvas, Rect } from '../draw/canvas.js';
import { halfBlocks } from '../draw/large-marks.js';
import type { Theme } from '../draw/theme.js';

/**
 * A piece is seen from the side, with its letters on its foot:
 *
 *     ██████   ▄█  █▄
 *     ██████   ██████   ▄████▄   ██  ██      A round piece has no corners,
 *     █TBQD█   ▀TBCH▀   ▀SWCD▀   █SWQH█      and a hollow one has a hole in it.
 */
interface Shape {
  readonly width: number;
  /** Without the foot. */
  readonly rows: number;
  readonly round: boolean;
  readonly hollow: boolean;
}

function solidBody({ width, rows, round, hollow }: Shape): string[] {
  const large = width > 6;
  return halfBlocks(width, 2 * rows, (x, y) => {
    const inward = Math.min(x, width - 1 - x);
    if (round && inward + y < (large ? 2 : 1)) return false;
    return !(hollow && inward >= width / 2 - (large ? 2 : 1) && y < (large ? 3 : 2));
  });
}

/** Without colour or blocks: brackets give the shape, and the filling tells black from white. */
function outlinedPiece(name: string, { width, rows, round, hollow }: Shape): string[] {
  const fill = name.includes('B') ? '█' : '░';
  const line = (middle: string): string => {
    const side = fill.repeat((width - 2 - middle.length) / 2);
    return round ? `(${side}${middle}${side})` : `[${side}${middle}${side}]`;
  };
  const body = Array.from({ length: rows }, (_, row) => line(hollow && row === 0 ? '  ' : ''));
  return [...body, line(name)];
}

/** Draws a piece such as `TBQD`, standing on the bottom of a rectangle that a tall piece fills. */
export function drawPiece(canvas: Canvas, rect: Rect, name: string, theme: Theme): void {
  const tall = rect.height - 1;
  const shape: Shape = {
    width: rect.width,
    rows: name.includes('T') ? tall : tall / 2,
    round: name.includes('C'),
    hollow: name.includes('H'),
  };
  const top = rect.y + tall - shape.rows;
  const { body, foot } = theme.piece(name.includes('B'));
  if (tall === 0) return canvas.write(rect.x, rect.y, name, foot);
  if (theme.ascii || body.fg === undefined) {
    outlinedPiece(name, shape).forEach((line, row) => canvas.write(rect.x, top + row, line, body));
    return;
  }
  solidBody(shape).forEach((line, row) => canvas.write(rect.x, top + row, line, body));
  const base = { ...rect, y: rect.y + tall, height: 1 };
  const corner = Number(shape.round);
  canvas.fill({ ...base, x: base.x + corner, width: base.width - 2 * corner }, foot);
  canvas.centre(base, [name], foot);
  if (!shape.round) return;
  for (const x of [base.x, base.x + base.width - 1]) canvas.write(x, base.y, '▀', body);
}
