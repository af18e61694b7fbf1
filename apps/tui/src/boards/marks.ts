import { FRAMES, type Canvas, type Rect } from '../draw/canvas.js';
import { largeMark } from '../draw/large-marks.js';
import type { Style } from '../draw/style.js';
import { widthOf } from '../draw/text.js';
import type { Scene } from './board.js';

/** A marker as large as the rectangle allows. One with no drawing of its own stands in a frame. */
export function drawMarker(
  canvas: Canvas,
  rect: Rect,
  marker: string,
  style: Style,
  ascii: boolean,
): void {
  if (rect.height < 3) return canvas.centre(rect, [marker], style);
  const art = largeMark(marker, rect.height, ascii);
  if (art) return canvas.centre(rect, art, style);
  const width = widthOf(marker) + (rect.height > 3 ? 6 : 4);
  const x = rect.x + Math.ceil((rect.width - width) / 2);
  const frame = { x, y: rect.y + (rect.height - 3) / 2, width, height: 3 };
  canvas.frame(frame, FRAMES.round, style);
  canvas.centre(frame, [marker], style);
}

interface SquareLook {
  readonly name: string;
  /** Shown while the square is empty. */
  readonly label: string;
  readonly lit: boolean;
  /** For labels so close together that they would drown the marks. */
  readonly faint?: boolean;
}

/** One square of a game of marks: its label or its mark, the cursor, and the last move. */
export function drawSquare(canvas: Canvas, rect: Rect, scene: Scene, look: SquareLook): void {
  const { position, sides, cursor, theme } = scene;
  const { name, label, lit } = look;
  const cell = position.at(name);
  const side = typeof cell === 'number' ? sides[cell - 1] : undefined;
  const last = name === position.lastMove;
  const large = rect.height > 1;
  const pointed = name === cursor;

  const empty = look.faint ? theme.rule : theme.label;
  let style = side ? theme.player(side.colour) : empty;
  if (lit && side) style = theme.lit(side.colour);
  else if (pointed && !large) style = theme.selected;
  else if (pointed && !side) style = theme.key;
  if (lit || (pointed && !large)) canvas.fill(rect, style);
  else if (pointed || last) canvas.fill(rect, theme.raised);

  if (!side) canvas.centre(rect, [typeof cell === 'string' ? cell : label], style);
  else if (large) drawMarker(canvas, rect, side.marker, style, theme.ascii);
  else
    canvas.centre(
      rect,
      [last && widthOf(side.marker) + 2 <= rect.width ? `(${side.marker})` : side.marker],
      style,
    );

  if (large && last) canvas.write(rect.x + rect.width - 1, rect.y, '•', style);
}
