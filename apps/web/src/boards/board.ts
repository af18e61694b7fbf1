import type { Position } from '@inarow/engine';
import type { Mark } from '@inarow/session/coach';

/** How a seat's player appears on the board. */
export interface Look {
  readonly name: string;
  readonly marker: string;
  readonly colour: string;
}

/** What makes a board playable. A board without it is a picture. */
export interface Controls {
  /** Whether a person may move now, so that a move is worth previewing. */
  readonly active: boolean;
  /** Gets every choice, legal or not: the caller knows the reason for a refusal. */
  readonly play: (move: string) => void;
  /** Hears of the move that a touch has previewed and a second touch would confirm. */
  readonly preview?: (move: string) => void;
  /** Of several notes on one move, the first is shown. */
  readonly notes?: readonly Mark[];
  /** Whether a press sets a position up, and is no move. */
  readonly isEditing?: boolean;
}

/** What every game's board takes. */
export interface BoardProps<Details = unknown> {
  readonly position: Position<Details>;
  /** By seat. */
  readonly looks: readonly Look[];
  readonly controls?: Controls | undefined;
  /** Moves to draw the eye to. */
  readonly pointers?: readonly string[] | undefined;
  /** The number to write on each square that has one. */
  readonly numbers?: ReadonlyMap<string, number> | undefined;
  /** Whether the round is over. The position alone does not show a resignation or an agreed draw. */
  readonly ended?: boolean | undefined;
}

/** The button for one move. */
export interface Target {
  readonly move: string;
  readonly box: Box;
  /** What a screen reader says after the move's written form. */
  readonly label: string;
  readonly description?: string | undefined;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle in the units of a board's drawing. */
export interface Box extends Point, Size {}

export const centreOf = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** The box with `by` taken off every side. */
export const inset = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

export const lookOf = (looks: readonly Look[], seat: unknown): Look | undefined =>
  typeof seat === 'number' ? looks[seat - 1] : undefined;

/** "empty", or whose mark is on a square, and whether it is the last move or part of the win. */
export function squareLabel(position: Position, square: string, content: string | null): string {
  if (content === null) return 'empty';
  const won = position.winningLines.some((line) => line.includes(square));
  const last = position.lastMove === square;
  return [content, won && 'winning line', last && 'last move'].filter(Boolean).join(', ');
}

export const markLabel = (look: Look | undefined): string | null =>
  look ? [...new Set([look.marker, look.name])].join(', ') : null;
