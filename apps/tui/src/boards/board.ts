import type { Game, Position } from '@inarow/engine';
import type { Contestant } from '@inarow/session';
import type { Mark } from '@inarow/session/coach';
import { fits, type Canvas, type Rect, type Size } from '../draw/canvas.js';
import type { Theme } from '../draw/theme.js';

/** All that a board is drawn from. */
export interface Scene<Details = unknown> {
  readonly position: Position<Details>;
  /** By seat, from seat 1. */
  readonly sides: readonly Contestant[];
  /** The move under the cursor, if there is a cursor. */
  readonly cursor: string | null;
  readonly labels: 'numbers' | 'coordinates';
  /** The round has ended, perhaps by resignation or agreement, so there is no next move to show. */
  readonly isOver?: boolean;
  /** What the coach writes on squares, beside marks, or under pieces. */
  readonly notes?: readonly Mark[] | undefined;
  /** The move numbers to write on the marks, by square. */
  readonly numbers?: ReadonlyMap<string, number> | undefined;
  /** The position is being set up, so no move is about to be played and every square matters. */
  readonly isSketch?: boolean;
  readonly theme: Theme;
}

export interface Drawing {
  readonly canvas: Canvas;
  /** Where each square or piece is, by the move that it stands for. */
  readonly spots: ReadonlyMap<string, Rect>;
  /** The columns of row numbers, and the rows of letters at the foot. They stay put in scrolling. */
  readonly axes?: Size;
}

/** A place where the cursor can rest. */
export interface Stop {
  readonly name: string;
  readonly row: number;
  readonly column: number;
}

/** How one game is shown. A game of the user's own gets one that fits any. */
export interface BoardView<Details = unknown> {
  /** The largest drawing that fits the room, or else the smallest. */
  draw(scene: Scene<Details>, room: Size): Drawing;
  /** The size that `draw` would come to. */
  measure(scene: Scene<Details>, room: Size): Size;
  /** False if the drawing for this room is too small to number its squares. */
  fitsNumbers?(room: Size): boolean;
  /** True if the drawing for this room is too small for the shapes of its pieces. */
  spellsPieces?(room: Size): boolean;
  /** Where the cursor may go for the next move. */
  stops(position: Position<Details>): readonly Stop[];
  /** Where the cursor rests once a move is played, if not on the move itself. */
  restAfter?(position: Position<Details>, move: string): string;
  /** What the move under the cursor would bring about, where that is worth saying. */
  caption?(scene: Scene<Details>, width: number): string | null;
  /** A move that has no place on the board, and so needs a key of its own. */
  call?(game: Game): { readonly move: string; readonly label: string } | null;
}

/** The first layout that fits, or else the last. */
export const firstToFit = <Layout extends Size>(layouts: readonly Layout[], room: Size): Layout =>
  layouts.find((layout) => fits(layout, room)) ?? layouts.at(-1)!;
