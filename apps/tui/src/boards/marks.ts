import { colourOfPiece, ownerOf, type Contestant } from '@inarow/session';
import type { Mark } from '@inarow/session/coach';
import { FRAMES, type Canvas, type Rect } from '../draw/canvas.js';
import { largeMark } from '../draw/large-marks.js';
import type { Style } from '../draw/style.js';
import { spaces, widthOf } from '../draw/text.js';
import type { Scene } from './board.js';
import { markerOfSide } from './stones.js';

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

/** The coach's note on a square or a piece. */
export const noteOn = ({ notes }: Scene, move: string): Mark | undefined =>
  notes?.find((note) => note.move === move);

/** As much of a note as fits in a width. */
export const noteText = ({ sign, caption }: Mark, width: number): string =>
  caption && caption.length < width ? caption : sign.slice(0, width);

/** What an empty square shows: its label, or its note, with the label above if there is room. */
export function drawEmpty(canvas: Canvas, rect: Rect, scene: Scene, look: SquareLook): void {
  const { cursor, theme } = scene;
  const note = noteOn(scene, look.name);
  const large = rect.height > 1;
  const pointed = look.name === cursor;
  const selected = pointed && !large && theme.selected;
  const style = pointed ? theme.key : (look.style ?? (look.faint ? theme.rule : theme.label));
  if (pointed) canvas.fill(rect, selected || theme.raised);
  if (!note) return canvas.centre(rect, [look.label], selected || style);
  if (large) canvas.write(rect.x + 1, rect.y, look.label.trim(), style);
  canvas.centre(rect, [noteText(note, rect.width)], selected || theme.tone[note.tone]);
}

export interface SquareLook {
  readonly name: string;
  /** Shown while the square is empty. */
  readonly label: string;
  /** Whether the last move landed here. By default, whether the square is that move. */
  readonly isLast?: boolean;
  /** Part of the winning line. */
  readonly lit?: boolean;
  /** For labels so close together that they would drown the marks. */
  readonly faint?: boolean;
  /** For a label that is a sign, in place of the usual style. */
  readonly style?: Style;
  /** Part of a line that forbids the point under the cursor. */
  readonly blamed?: boolean;
}

/** Whose mark a square holds, and what stands for it. */
export function markOf(
  { position, sides }: Scene,
  cell: number | string,
): { side: Contestant | null; marker: string } {
  if (typeof cell === 'string') return { side: null, marker: cell };
  const markers = sides.map(({ marker }) => marker);
  return { side: ownerOf(position, sides, cell), marker: markerOfSide(position, markers, cell) };
}

/** A move number with its marker. Where a colour says whose it is, a gap to the next matters more. */
function numbered(marker: string, number: number, width: number, { bg }: Style): string {
  const room = bg === undefined ? width : width - 1;
  return widthOf(`${marker}${number}`) <= room ? `${marker}${number}` : `${number}`;
}

/** The sign of a square that is taken: in a corner if it is large, and otherwise after the marker. */
function drawBeside(
  canvas: Canvas,
  rect: Rect,
  { marker, style }: { readonly marker: string; readonly style: Style },
  { sign, tone }: Mark,
  { theme }: Scene,
): void {
  const signStyle = theme.tone[tone];
  if (rect.height > 1) return canvas.write(rect.x, rect.y + rect.height - 1, sign, signStyle);
  const width = widthOf(marker);
  const shown = sign.slice(0, Math.max(0, rect.width - width));
  const x = rect.x + Math.ceil((rect.width - width - shown.length) / 2);
  canvas.write(rect.x, rect.y, spaces(rect.width), { bg: style.bg });
  canvas.write(x, rect.y, marker, style);
  canvas.write(x + width, rect.y, shown, signStyle);
}

/** One square of a game of marks: its label or its mark, the cursor, and the last move. */
export function drawSquare(canvas: Canvas, rect: Rect, scene: Scene, look: SquareLook): void {
  const { position, cursor, theme } = scene;
  const { name, lit } = look;
  const cell = position.at(name);
  if (cell === null) return drawEmpty(canvas, rect, scene, look);
  const { side, marker } = markOf(scene, cell);
  const last = look.isLast ?? name === position.lastMove;
  const large = rect.height > 1;
  const pointed = name === cursor;
  const number = scene.numbers?.get(name);
  const isNumbered = number !== undefined && !large;
  const note = noteOn(scene, name);

  const colour = side?.colour ?? colourOfPiece(position.game, cell);
  let style = colour ? theme.player(colour) : theme.strong;
  if (lit) style = colour ? theme.lit(colour) : { ...style, inverse: true };
  else if (pointed && !large) style = theme.selected;
  else if (isNumbered && side) style = { ...theme.lit(side.colour), underline: last };
  else if (look.blamed) style = { ...style, inverse: true };
  if (lit || (pointed && !large)) canvas.fill(rect, { ...style, underline: false });
  else if (pointed || last) canvas.fill(rect, theme.raised);

  const bracketed = last && widthOf(marker) + 2 <= rect.width;
  if (large && colour) drawMarker(canvas, rect, marker, style, theme.ascii);
  else if (isNumbered) canvas.centre(rect, [numbered(marker, number, rect.width, style)], style);
  else canvas.centre(rect, [bracketed && !note ? `(${marker})` : marker], style);
  if (note && !isNumbered) drawBeside(canvas, rect, { marker, style }, note, scene);
  if (large && number) canvas.write(rect.x, rect.y, `${number}`, { ...style, inverse: true });
  if (large && last) canvas.write(rect.x + rect.width - 1, rect.y, '•', style);
}
